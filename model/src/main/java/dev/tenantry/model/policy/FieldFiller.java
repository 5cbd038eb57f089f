package dev.tenantry.model.policy;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.re2j.Pattern;
import dev.tenantry.api.Json;
import dev.tenantry.common.Caller;
import dev.tenantry.common.PatchOp;
import dev.tenantry.common.ResourceType;
import dev.tenantry.common.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Works out which fields of an object a namespace's rules fill. */
public record FieldFiller(Map<String, Option> options, Map<String, Set<String>> defaultClasses) {
    private static final Pattern ALWAYS_PULLED = Pattern.compile(Option.ALWAYS_PULLED);

    public List<PatchOp> fill(List<Rule> rules, Review review) {
        var changes = new ArrayList<PatchOp>();
        for (Rule rule : rules) {
            Option option = options.get(rule.option());
            if (option == null || rule.fill().isEmpty()) {
                continue;
            }
            String value = rule.fill().get();
            option.sites().stream()
                    .filter(site -> site.isFilled()
                            && site.isFilledIn(review.object())
                            && option.slotOf(site).equals(rule.slot()))
                    .filter(site -> site.isOn(
                            review.resource().group(), review.resource().resource()))
                    .flatMap(site -> places(option, site, review))
                    .filter(field -> !value.equals(review.object().at(field).textValue()))
                    .forEach(field -> changes.add(PatchOp.set(field.toString(), value)));
        }
        if (changes.stream().anyMatch(change -> change.path().equals("/spec/priorityClassName"))
                && review.resource().resource().equals("pods")) {
            // These came from the class that is being replaced. The API server works them out again after a change.
            Stream.of("/spec/priority", "/spec/preemptionPolicy")
                    .filter(field -> Site.isSet(review.object().at(field)))
                    .forEach(field -> changes.add(PatchOp.remove(field)));
        }
        return changes;
    }

    /** A new object as the guards would see it: with the cluster's default classes, and then with what the rules fill. */
    public JsonNode asAdmitted(List<Rule> rules, ResourceType type, JsonNode object) {
        var defaults = new ArrayList<PatchOp>();
        defaultClasses.forEach((name, classes) -> classes.stream()
                .sorted()
                .limit(1)
                .forEach(value -> requireNonNull(options.get(name)).sites().stream()
                        .filter(site -> site.isFilled()
                                && site.isOn(type.group(), type.plural())
                                && site.isUnset(object, JsonPointer.empty()))
                        .forEach(site ->
                                defaults.add(PatchOp.set(site.path().pointer().toString(), value)))));
        JsonNode defaulted = with(object, defaults);
        JsonNode none = MissingNode.getInstance();
        return with(
                defaulted,
                fill(
                        rules,
                        new Review(
                                "",
                                "CREATE",
                                new Caller("", List.of()),
                                new Review.Target(type.group(), "", type.plural()),
                                null,
                                defaulted,
                                none,
                                none,
                                true)));
    }

    private static JsonNode with(JsonNode object, List<PatchOp> changes) {
        JsonNode changed = changes.isEmpty() ? object : object.deepCopy();
        for (PatchOp change : changes) {
            JsonPointer field = JsonPointer.compile(change.path());
            changed.withObject(field.head())
                    .set(field.last().getMatchingProperty(), Json.MAPPER.valueToTree(change.value()));
        }
        return changed;
    }

    /** What an older object already left open stays open: an update is judged only on what it changes. */
    private Stream<JsonPointer> places(Option option, Site site, Review review) {
        JsonNode object = review.object();
        JsonNode old = review.oldObject();
        return site.path().holders(object).stream()
                .filter(holder -> site.isUnset(object, holder)
                        ? !site.isUnset(old, holder)
                        : isImplied(option, site, object, holder) && !Site.isSet(old.at(holder)))
                .map(holder -> FieldPath.append(holder, site.path().leaf()));
    }

    private boolean isImplied(Option option, Site site, JsonNode object, JsonPointer holder) {
        String value = object.at(FieldPath.append(holder, site.path().leaf())).asText();
        return switch (option.implied()) {
            case NOTHING -> false;
            case DEFAULT_CLASS ->
                defaultClasses.getOrDefault(option.name(), Set.of()).contains(value) && !site.hasLegacy(object, holder);
            case PULL_POLICY -> {
                String image = object.at(FieldPath.append(
                                holder, Option.imageBeside(site.path().leaf())))
                        .asText();
                yield value.equals(ALWAYS_PULLED.matcher(image).find() ? "Always" : "IfNotPresent");
            }
        };
    }
}
