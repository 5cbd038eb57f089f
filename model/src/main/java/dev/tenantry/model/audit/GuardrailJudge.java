package dev.tenantry.model.audit;

import com.fasterxml.jackson.databind.node.NullNode;
import dev.tenantry.api.GuardrailEntry;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.admission.CelExpression;
import dev.tenantry.model.guardrails.Guardrail;
import dev.tenantry.model.guardrails.GuardrailPlanner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Evaluates one guardrail's own expressions, for a create by someone who is not exempt. */
final class GuardrailJudge {
    private final Guardrail guardrail;
    private final Map<String, CelExpression> compiled = new HashMap<>();

    GuardrailJudge(Guardrail guardrail) {
        this.guardrail = guardrail;
    }

    Guardrail guardrail() {
        return guardrail;
    }

    /** As {@code plural} or {@code plural.group}, where either part may be a star. */
    Stream<String> resources() {
        return onCreation()
                .flatMap(rule -> rule.apiGroups().stream()
                        .flatMap(group -> rule.resources().stream()
                                .filter(resource -> !resource.contains("/") || resource.equals("*/*"))
                                .map(resource -> ResourceType.resource(group, resource))));
    }

    /** Throws {@link CelExpression.Failed} if an expression cannot be evaluated here. */
    List<Breach> judge(Examined examined) {
        ResourceType type = examined.type();
        if (onCreation()
                .noneMatch(rule -> names(rule.apiGroups(), type.group()) && names(rule.resources(), type.plural()))) {
            return List.of();
        }
        String version = type.apiVersion().replaceFirst(".*/", "");
        Map<String, Object> variables = Map.of(
                "object",
                CelExpression.valueOf(examined.object()),
                "oldObject",
                CelExpression.valueOf(NullNode.getInstance()),
                "variables",
                Map.of("params", CelExpression.valueOf(guardrail.parameters())),
                "request",
                Map.of(
                        "operation",
                        "CREATE",
                        "name",
                        examined.object().at("/metadata/name").asText(),
                        "namespace",
                        examined.namespace(),
                        "userInfo",
                        Map.of("username", "\n"),
                        "resource",
                        Map.of("group", type.group(), "version", version, "resource", type.plural()),
                        "kind",
                        Map.of("group", type.group(), "version", version, "kind", type.kind())));
        Function<String, Object> evaluate =
                source -> compiled.computeIfAbsent(source, CelExpression::new).evaluate(variables);
        if (!guardrail.conditions().stream()
                .allMatch(condition -> evaluate.apply(condition.getExpression()).equals(true))) {
            return List.of();
        }
        return guardrail.validations().stream()
                .filter(check -> !evaluate.apply(check.getExpression()).equals(true))
                .map(check -> new Breach(
                        Breach.Source.guardrail,
                        guardrail.name(),
                        guardrail.name(),
                        Integer.toString(guardrail.validations().indexOf(check)),
                        guardrail.enforcement() == GuardrailEntry.Enforcement.Deny,
                        // A message could quote a Secret.
                        GuardrailPlanner.withoutRemedy(
                                check.getMessageExpression() == null || type.isSecret()
                                        ? check.getMessage()
                                        : evaluate.apply(check.getMessageExpression())
                                                .toString())))
                .toList();
    }

    private Stream<GuardrailEntry.Rule> onCreation() {
        return guardrail.rules().stream()
                .filter(rule -> !rule.equals(GuardrailPlanner.PROBED)
                        && (rule.operations().contains(GuardrailEntry.Operation.CREATE)
                                || rule.operations().contains(GuardrailEntry.Operation.ALL)));
    }

    private static boolean names(List<String> listed, String name) {
        return listed.contains(name) || listed.contains("*") || listed.contains("*/*");
    }
}
