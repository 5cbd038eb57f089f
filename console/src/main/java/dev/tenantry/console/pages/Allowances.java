package dev.tenantry.console.pages;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Egress;
import dev.tenantry.api.Json;
import dev.tenantry.api.Limits;
import dev.tenantry.api.OptionRule;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.Toleration;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.Rule;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What may be used in a namespace, and where each rule comes from. */
public record Allowances(List<Row> rows) {
    /** {@code values} are shown after {@code verb}, each by itself. */
    public record Row(String subject, String verb, List<String> values, List<String> notes, String from) {}

    /** The options come from the Namespace, which holds the very rules that are enforced. */
    static Allowances of(Namespace namespace, Optional<ResolvedTenant> tenant, Instant now) {
        Stream<Row> options = CompiledRules.read(namespace.getMetadata().getAnnotations()).stream()
                .map(rule -> of(rule.at(now)));
        return new Allowances(Stream.concat(
                        options,
                        tenant.filter(found -> found.specProblem().isEmpty()).stream()
                                .flatMap(found -> settings(found, found.place(namespace))))
                .toList());
    }

    private static Row of(Rule rule) {
        List<String> values = Stream.concat(
                        rule.values().stream(), rule.patterns().stream().map(pattern -> "/" + pattern + "/"))
                .toList();
        String verb = switch (rule.mode()) {
            case PIN -> "Always";
            case ALLOW_LIST -> values.isEmpty() ? "None" : "Only";
            case DENY_LIST -> "All but";
            case RECOMMENDED -> "Any, preferably";
            case DEFAULT -> "Any";
        };
        var notes = new ArrayList<String>();
        if (rule.mode().restricts() && !rule.denies()) {
            notes.add(
                    rule.onTrial()
                            ? "On trial: anything else only gets a warning."
                            : "Anything else only gets a warning.");
        }
        Optional.ofNullable(rule.defaultValue())
                .filter(any -> rule.mode() != OptionRule.Mode.PIN)
                .ifPresent(value -> notes.add("Default: " + value));
        if (!rule.alwaysAllow().isEmpty()) {
            notes.add("Also: " + String.join(", ", rule.alwaysAllow()));
        }
        Optional.ofNullable(rule.unique()).ifPresent(any -> notes.add("Not one that another tenant has."));
        Optional.ofNullable(rule.reason()).ifPresent(notes::add);
        rule.waivers().stream()
                .filter(waived -> !waived.values().isEmpty())
                .forEach(waived -> notes.add("Waiver " + waived.name() + " allows " + String.join(", ", waived.values())
                        + " until " + waived.expires()));
        return new Row(
                rule.option() + (rule.provider() == null ? "" : " (" + rule.provider() + ")"),
                verb,
                values,
                notes,
                rule.policy() == null ? "No policy names it" : "TenantPolicy " + rule.policy());
    }

    private static Stream<Row> settings(ResolvedTenant tenant, TenantNamespace place) {
        BiFunction<String, Stream<String>, Row> row =
                (field, values) -> new Row(field, "", values.toList(), List.of(), sourceOf(tenant, place, field));
        return Stream.of(
                        row.apply(
                                "podSecurity",
                                Stream.of(String.valueOf(place.podSecurity().enforce()))),
                        row.apply("nodeSelector", pairs(place.nodeSelector())),
                        row.apply("tolerations", place.tolerations().stream().map(Allowances::inWords)),
                        row.apply("namespaceQuota", pairs(place.quota())),
                        row.apply("limitRange", place.limits().stream().flatMap(Allowances::inWords)),
                        row.apply(
                                "egress",
                                Stream.of(place.egress())
                                        .filter(Egress::restricts)
                                        .map(egress -> String.valueOf(egress.mode()))))
                .filter(each -> !each.values().isEmpty());
    }

    private static Stream<String> inWords(Limits.Limit limit) {
        return Json.MAPPER
                .<JsonNode>valueToTree(limit)
                .propertyStream()
                .flatMap(bound -> bound.getValue()
                        .propertyStream()
                        .map(amount -> limit.type() + " " + bound.getKey() + " " + amount.getKey() + "="
                                + amount.getValue().asText()));
    }

    private static String inWords(Toleration toleration) {
        return requireNonNullElse(toleration.key(), "any taint")
                + Optional.ofNullable(toleration.value())
                        .map(value -> "=" + value)
                        .orElse("")
                + Optional.ofNullable(toleration.effect())
                        .map(effect -> ":" + effect)
                        .orElse("");
    }

    private static Stream<String> pairs(Map<String, ?> map) {
        return map.entrySet().stream().map(Object::toString);
    }

    private static String sourceOf(ResolvedTenant tenant, TenantNamespace place, String field) {
        String environment = "environments[" + place.environment() + "]";
        boolean own = tenant.overrides().stream()
                .anyMatch(path -> path.equals(environment)
                        || path.replace(environment + ".", "")
                                .replace("networkIsolation.", "")
                                .startsWith(field));
        return tenant.className()
                .map(name -> own ? "The Tenant, over its class " + name : "TenantClass " + name)
                .orElse("The Tenant");
    }
}
