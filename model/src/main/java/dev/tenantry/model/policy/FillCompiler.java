package dev.tenantry.model.policy;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import dev.tenantry.api.Json;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Fill;
import dev.tenantry.model.admission.Snippets;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.LabelSelectorRequirement;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingAdmissionPolicySpecBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.NamedRuleWithOperations;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Compiles options into mutating policies that do inside the API server what {@link FieldFiller} does in the webhook. */
public record FillCompiler(Cel cel, Map<String, Set<String>> defaultClasses) {

    public List<Fill> plan(Collection<Option> options) {
        var snippets = Snippets.load(cel, FillCompiler.class, "option.yaml");
        return options.stream()
                .filter(Option::isFilled)
                .map(option -> fill(snippets, option))
                .toList();
    }

    /** It has no match condition, so that it gets another turn after a webhook has added a container. */
    private Fill fill(Snippets snippets, Option option) {
        List<FieldCel> fields = FieldCel.filled(snippets, option);
        var namespaces = new LabelSelector(
                List.of(new LabelSelectorRequirement(Slot.fillLabel(option.name()), "Exists", List.of())), Map.of());
        return new Fill(
                option.name(),
                new MutatingAdmissionPolicySpecBuilder()
                        .withNewMatchConstraints()
                        .withNamespaceSelector(namespaces)
                        .withResourceRules(fields.stream()
                                .flatMap(field -> FillPlanner.rules(option, field.site(), true))
                                .distinct()
                                .map(rule -> Json.MAPPER.convertValue(rule, NamedRuleWithOperations.class))
                                .toList())
                        .endMatchConstraints()
                        .addNewVariable(snippets.get("rules"), "rules")
                        .addAllToVariables(GuardPlanner.providerVariables(option.sites()))
                        .addNewMutation()
                        .withPatchType("JSONPatch")
                        .withNewJsonPatch(fields.stream().map(this::patches).collect(joining("\n+ ")))
                        .endMutation()
                        .build());
    }

    private String patches(FieldCel field) {
        boolean priority =
                field.site().isOn("", "pods") && field.site().path().text().equals("spec.priorityClassName");
        return field.snippets()
                .with("applies", GuardPlanner.isOn(field.site()) + field.isFilled())
                .with("key", field.key(CompiledRules.DEFAULT))
                .with(
                        "pointers",
                        pointers(
                                field,
                                0,
                                new Place(
                                        "object",
                                        "(oldObject == null ? dyn({}) : dyn(oldObject))",
                                        "oldObject != null",
                                        "''")))
                .define("patches")
                .get(priority ? "priorityPatches" : "patches");
    }

    /** One element of a list, as expressions: itself, the same in the old object, whether that had it, and its pointer. */
    private record Place(String node, String old, String existed, String pointer) {}

    /** The pointers of the fields to fill, one to a line. CEL has no way to flatten lists here. */
    private String pointers(FieldCel field, int run, Place place) {
        String pointer = place.pointer() + " + "
                + Cel.literal(FieldPath.append(
                                JsonPointer.empty(), field.site().path().runs().get(run))
                        .toString());
        if (field.isLast(run)) {
            return field.snippets()
                    .with("isUnset", field.isUnset(place.node()))
                    .with("wasUnset", field.isUnset(place.old()))
                    .with("existed", place.existed())
                    .with("isImplied", isImplied(field, place.node()))
                    .with("field", field.field(place.node()))
                    .with("key", field.key(CompiledRules.DEFAULT))
                    .with("pointer", pointer)
                    .get("pointerToFill");
        }
        String index = "i" + run;
        String oldList = field.list(place.old(), run);
        var element = new Place(
                "e" + run,
                "%s[?%s].orValue(dyn({}))".formatted(oldList, index),
                "size(%s) > %s".formatted(oldList, index),
                "%s + '/' + string(%s)".formatted(pointer, index));
        return "%s.transformList(%s, %s, %s).join('')"
                .formatted(field.list(place.node(), run), index, element.node(), pointers(field, run + 1, element));
    }

    private String isImplied(FieldCel field, String holder) {
        FieldPath legacy = field.site().legacy();
        return switch (field.option().implied()) {
            case NOTHING -> "false";
            case PULL_POLICY -> field.field(holder) + " == " + field.impliedPullPolicy(holder);
            case DEFAULT_CLASS ->
                field.field(holder) + " in "
                        + Cel.literal(new TreeSet<>(
                                defaultClasses.getOrDefault(field.option().name(), Set.of())))
                        + (legacy == null ? "" : " && " + FieldCel.at(holder, legacy.leaf(), "null") + " == null");
        };
    }
}
