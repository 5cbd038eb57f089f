package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.OptionRule;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.ResourceType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Plans, for each option that is enforced in a namespace, an object that breaks it and no other. */
final class OptionAttempts {
    private static final ResourceType PODS = new ResourceType("v1", "Pod", "pods", true);
    private static final Pattern STEP = Pattern.compile("\\[\"([^\"]+)\"]|([\\w-]+|\\*)");

    private final List<OptionType> types;
    private final Map<Optional<String>, List<TenantPolicy>> policies;
    private final Samples samples;
    private final List<Waiver> waivers;

    OptionAttempts(Snapshot cluster, Samples samples) {
        this.samples = samples;
        types = cluster.optionTypes();
        waivers = cluster.waivers();
        policies = cluster.tenantPolicies().stream()
                .filter(policy -> policy.specProblem().isEmpty())
                .collect(groupingBy(policy -> policy.getSpec().scope().tenantName()));
    }

    /** An option is left out if the cluster serves none of its kinds, or has no value that it forbids. */
    List<Attempt> in(TenantNamespace namespace) {
        List<Restriction> all = Restriction.in(namespace, types, policies);
        return all.stream()
                .flatMap(restriction -> restriction.fields().stream()
                        .flatMap(field -> samples
                                .type(field.group(), field.resource())
                                .flatMap(type -> outsider(restriction.waiving(waived(restriction.option(), namespace)))
                                        .map(value -> breaking(
                                                restriction,
                                                type,
                                                compliant(type, namespace, all),
                                                field.path(),
                                                value,
                                                namespace)))
                                .stream())
                        .limit(1))
                .toList();
    }

    /** Roughly, and never false for an image that the rule allows. The API server has the last word. */
    Predicate<String> mayAllowImage(TenantNamespace namespace) {
        List<List<String>> rules = Restriction.in(namespace, types, policies).stream()
                .filter(restriction -> restriction.option().equals("image")
                        && !restriction.isDenyList()
                        && restriction.patterns().isEmpty())
                .map(restriction -> Stream.concat(restriction.values().stream(), restriction.alwaysAllowed().stream())
                        .map(value -> value.toLowerCase(Locale.ROOT)
                                .replaceFirst("^(index[.])?docker[.]io/?(library/?)?", ""))
                        .toList())
                .toList();
        return image ->
                rules.stream().allMatch(values -> values.stream().anyMatch(image.toLowerCase(Locale.ROOT)::contains));
    }

    ObjectNode compliantPod(TenantNamespace namespace) {
        return compliant(PODS, namespace, Restriction.in(namespace, types, policies));
    }

    private static Attempt breaking(
            Restriction restriction,
            ResourceType type,
            ObjectNode object,
            String path,
            String value,
            TenantNamespace namespace) {
        set(object, pointer(path), value);
        return new Attempt(
                "option/" + restriction.option(),
                "set %s of a new %s to %s".formatted(path, type.kind(), Json.write(value))
                        + (restriction.policy() == null ? "" : ", against TenantPolicy " + restriction.policy()),
                ClusterApi.Write.create(ClusterApi.path(type, namespace.name()), object),
                pointer(path),
                List.of(restriction.refusal()),
                Attempt.restore(type.equals(PODS) ? "pods" : "options*"));
    }

    private Stream<String> waived(String option, TenantNamespace namespace) {
        return waivers.stream()
                .map(Waiver::getSpec)
                .filter(waiver -> waiver.covers(namespace))
                .flatMap(waiver -> Stream.ofNullable(waiver.options().get(option)))
                .flatMap(allowed -> allowed.values().stream())
                .map(namespace.placeholders()::fill);
    }

    private Optional<String> outsider(Restriction restriction) {
        // Kubernetes itself refuses a Pod whose class does not exist, before any policy sees it.
        List<String> candidates = switch (restriction.option()) {
            case "priority-class" -> samples.names("apis/scheduling.k8s.io/v1/priorityclasses");
            case "runtime-class" -> samples.names("apis/node.k8s.io/v1/runtimeclasses");
            default -> restriction.suspects();
        };
        return candidates.stream().filter(value -> !restriction.allows(value)).findFirst();
    }

    private ObjectNode compliant(ResourceType type, TenantNamespace namespace, List<Restriction> restrictions) {
        ObjectNode object = samples.of(type);
        if (type.equals(PODS)) {
            namespace.nodeSelector().forEach(object.withObject("/spec/nodeSelector")::put);
        }
        for (Restriction restriction : restrictions) {
            restriction
                    .compliantValue()
                    .ifPresent(value -> restriction.fields().stream()
                            .filter(field -> field.group().equals(type.group())
                                    && field.resource().equals(type.plural()))
                            .map(field -> pointer(field.path()))
                            .filter(field -> object.at(field).isTextual()
                                    || (restriction.mode() == OptionRule.Mode.PIN
                                            && object.at(field.head()).isObject()))
                            .forEach(field -> set(object, field, value)));
        }
        return object;
    }

    /** The field in the first element of each list on the way. */
    private static JsonPointer pointer(String path) {
        JsonPointer pointer = JsonPointer.empty();
        for (Matcher step = STEP.matcher(path); step.find(); ) {
            pointer = step.group().equals("*")
                    ? pointer.appendIndex(0)
                    : pointer.appendProperty(requireNonNullElse(step.group(1), step.group(2)));
        }
        return pointer;
    }

    private static void set(ObjectNode object, JsonPointer field, String value) {
        if (field.last().mayMatchElement()) {
            object.withArray(field.head(), JsonNode.OverwriteMode.ALL, true)
                    .removeAll()
                    .add(value);
        } else {
            object.withObject(field.head(), JsonNode.OverwriteMode.ALL, true)
                    .put(field.last().getMatchingProperty(), value);
        }
    }
}
