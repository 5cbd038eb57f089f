package dev.tenantry.inspect.lint;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.re2j.Pattern;
import dev.tenantry.api.Form;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Does to a manifest what the API server does by its CRD: drops nulls, fills in defaults, and validates. */
final class SchemaCheck {
    private static final Map<String, JsonNode> SCHEMAS = new ConcurrentHashMap<>();
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    private final Manifest manifest;
    private final List<LintFinding> findings = new ArrayList<>();
    private final JsonNode stored;

    SchemaCheck(Manifest manifest) {
        this.manifest = manifest;
        stored = check(
                "",
                manifest.root().line(),
                manifest.root(),
                SCHEMAS.computeIfAbsent(manifest.kind(), SchemaCheck::schemaOf));
    }

    List<LintFinding> findings() {
        return findings;
    }

    /** Only without findings. */
    JsonNode stored() {
        return stored;
    }

    private JsonNode check(String path, int line, Value value, JsonNode schema) {
        int before = findings.size();
        JsonNode checked = byType(path, line, value, schema);
        // The rules count on the structure.
        if (findings.size() == before) {
            SchemaRules.broken(schema, checked).forEach(rest -> {
                String message = (path + rest).replaceFirst("^([.]|: )", "");
                report(FieldLines.of(manifest.root(), message), message);
            });
        }
        return checked;
    }

    private JsonNode byType(String path, int line, Value value, JsonNode schema) {
        List<String> types = Stream.concat(
                        Stream.of(schema), schema.path("anyOf").valueStream())
                .filter(each -> each.has("type"))
                .map(each -> each.path("type").asText())
                .toList();
        String type = typeOf(value);
        if (!types.isEmpty() && !types.contains(type)) {
            String quotes = types.contains("string") && value instanceof Value.Scalar && !value.isAbsent()
                    ? "; put " + value.asText() + " in quotes"
                    : "";
            fault(
                    path,
                    line,
                    "must be " + types.stream().map(SchemaCheck::inWords).collect(joining(" or ")) + ", not "
                            + inWords(type) + quotes);
        } else if (value instanceof Value.Mapping mapping
                && (schema.has("properties") || schema.has("additionalProperties"))) {
            return map(path, line, mapping, schema);
        } else if (value instanceof Value.Sequence list && schema.has("items")) {
            return list(path, line, list, schema);
        } else if (type.equals("integer")) {
            // As JSON would give it: a port cannot be made from a long.
            JsonNode whole = Json.read(Long.toString(value.toJson(Set.of()).asLong()), JsonNode.class);
            within(path, line, whole.asLong(), schema.path("minimum"), schema.path("maximum"), "must be %s %d");
            return whole;
        } else if (type.equals("string")) {
            text(path, line, value.asText(), schema);
        }
        return value.toJson(Set.of());
    }

    private JsonNode map(String path, int line, Value.Mapping mapping, JsonNode schema) {
        ObjectNode checked = Json.MAPPER.createObjectNode();
        JsonNode fields = schema.path("properties");
        mapping.entries().forEach((key, value) -> {
            JsonNode inner = fields.has(key) ? fields.path(key) : schema.path("additionalProperties");
            String at = fields.has(key) || !inner.isObject() ? join(path, key) : path + "[" + key + "]";
            if (inner.isBoolean()) {
                fault(
                        at,
                        mapping.lineOf(key),
                        "unknown field"
                                + NearName.hint(
                                        key,
                                        fields.propertyStream()
                                                .map(Map.Entry::getKey)
                                                .toList()));
            } else if (!value.isAbsent()) {
                text("the key of " + at, mapping.lineOf(key), key, schema.path("propertyNames"));
                checked.set(key, check(at, mapping.lineOf(key), value, inner));
            }
        });
        fields.propertyStream()
                .filter(field ->
                        !checked.has(field.getKey()) && field.getValue().has("default"))
                .forEach(field -> checked.set(
                        field.getKey(),
                        check(
                                join(path, field.getKey()),
                                line,
                                Value.of(field.getValue().path("default")),
                                field.getValue())));
        schema.path("required")
                .valueStream()
                .map(JsonNode::asText)
                .filter(key -> !checked.has(key))
                .forEach(key -> fault(join(path, key), line, "is required"));
        within(
                path,
                line,
                checked.size(),
                schema.path("minProperties"),
                schema.path("maxProperties"),
                "must have %s %d entries");
        return checked;
    }

    private JsonNode list(String path, int line, Value.Sequence list, JsonNode schema) {
        ArrayNode checked = Json.MAPPER.createArrayNode();
        var seen = new HashSet<List<JsonNode>>();
        for (Value item : list.items()) {
            String at = path + "[" + checked.size() + "]";
            JsonNode entry = check(at, item.line(), item, schema.path("items"));
            List<JsonNode> identity = schema.path("x-kubernetes-list-map-keys")
                    .valueStream()
                    .map(key -> entry.path(key.asText()))
                    .toList();
            if (!identity.isEmpty() && !seen.add(identity)) {
                fault(at, item.line(), identity.get(0) + " is listed twice");
            }
            checked.add(entry);
        }
        within(path, line, checked.size(), schema.path("minItems"), schema.path("maxItems"), "must have %s %d entries");
        return checked;
    }

    private void text(String path, int line, String text, JsonNode schema) {
        int before = findings.size();
        within(
                path,
                line,
                text.codePointCount(0, text.length()),
                schema.path("minLength"),
                schema.path("maxLength"),
                "must have %s %d characters");
        if (findings.size() > before) {
            return;
        }
        List<String> choices =
                schema.path("enum").valueStream().map(JsonNode::asText).toList();
        String pattern = schema.path("pattern").asText();
        if (!choices.isEmpty() && !choices.contains(text)) {
            fault(
                    path,
                    line,
                    Json.write(text) + " is not one of " + String.join(", ", choices) + NearName.hint(text, choices));
        } else if (!pattern.isEmpty()
                && !PATTERNS.computeIfAbsent(pattern, Pattern::compile)
                        .matcher(text)
                        .find()) {
            fault(
                    path,
                    line,
                    Json.write(text) + " is not "
                            + Stream.of(Form.values())
                                    .filter(form -> form.pattern().equals(Optional.of(pattern)))
                                    .findFirst()
                                    .map(Form::inWords)
                                    .orElse("of the form " + pattern));
        }
    }

    private void within(String path, int line, long amount, JsonNode least, JsonNode most, String message) {
        if (amount < least.asLong(Long.MIN_VALUE)) {
            fault(path, line, message.formatted("at least", least.asLong()));
        } else if (amount > most.asLong(Long.MAX_VALUE)) {
            fault(path, line, message.formatted("at most", most.asLong()));
        }
    }

    private void fault(String path, int line, String problem) {
        report(line, path + ": " + problem);
    }

    private void report(int line, String message) {
        findings.add(LintFinding.in(manifest, line, LintFinding.Severity.error, message));
    }

    private static String join(String path, String key) {
        return path.isEmpty() ? key : path + "." + key;
    }

    private static String typeOf(Value value) {
        if (!(value instanceof Value.Scalar scalar)) {
            return value instanceof Value.Mapping ? "object" : "array";
        }
        if (scalar.meaning() instanceof Number number) {
            return number.doubleValue() == Math.rint(number.doubleValue()) ? "integer" : "number";
        }
        return scalar.isAbsent() ? "null" : scalar.meaning() instanceof Boolean ? "boolean" : "string";
    }

    private static String inWords(String type) {
        return switch (type) {
            case "object" -> "a map";
            case "array" -> "a list";
            case "integer" -> "a whole number";
            case "number" -> "a fraction";
            case "boolean" -> "true or false";
            case "null" -> "empty";
            default -> "a " + type;
        };
    }

    private static JsonNode schemaOf(String kind) {
        String file = "/schemas/%s/%s_%s.json".formatted(Keys.GROUP, kind.toLowerCase(Locale.ROOT), Keys.VERSION);
        try (InputStream in = requireNonNull(SchemaCheck.class.getResourceAsStream(file), file)) {
            return Json.MAPPER.readTree(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
