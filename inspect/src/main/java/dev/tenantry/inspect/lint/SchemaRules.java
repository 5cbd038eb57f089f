package dev.tenantry.inspect.lint;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.model.admission.CelExpression;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The CEL rules of a CRD. */
final class SchemaRules {
    private static final Map<String, CelExpression> COMPILED = new ConcurrentHashMap<>();

    private SchemaRules() {}

    /** What is wrong with a value. Each message continues the value's path. */
    static List<String> broken(JsonNode schema, JsonNode value) {
        JsonNode rules = schema.path("x-kubernetes-validations");
        if (rules.isEmpty()) {
            return List.of();
        }
        Map<String, Object> self = Map.of("self", CelExpression.valueOf(value));
        return rules.valueStream()
                .filter(rule -> !holds(rule.path("rule").asText(), self))
                .map(rule -> rule.path("fieldPath").asText() + ": "
                        + (rule.has("messageExpression")
                                ? compiled(rule.path("messageExpression").asText())
                                        .evaluate(self)
                                : rule.path("message").asText()))
                .toList();
    }

    private static boolean holds(String rule, Map<String, Object> self) {
        CelExpression expression = compiled(rule);
        try {
            return expression.evaluate(self).equals(true);
        } catch (CelExpression.Failed e) {
            return false; // As on the API server, such as for a pattern that does not compile.
        }
    }

    /** The API server needs this field's name escaped. */
    private static CelExpression compiled(String source) {
        return COMPILED.computeIfAbsent(source, any -> new CelExpression(source.replace("__namespace__", "namespace")));
    }
}
