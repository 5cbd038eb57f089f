package dev.tenantry.inspect.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A part of a document, with the line that it stands on. */
public sealed interface Value {
    int line();

    /** It keeps its text, so that {@code 1.10} stays that where a string is meant. */
    record Scalar(int line, String text, @Nullable Object meaning) implements Value {}

    record Sequence(int line, List<Value> items) implements Value {}

    /** A map or list that is a key's value starts on a later line than the key. */
    record Mapping(int line, SortedMap<String, Value> entries, Map<String, Integer> keyLines) implements Value {
        public int lineOf(String key) {
            return keyLines.getOrDefault(key, get(key).line());
        }
    }

    static Value absent(int line) {
        return new Scalar(line, "", null);
    }

    static Value of(JsonNode json) {
        if (json.isObject()) {
            var entries = new TreeMap<String, Value>();
            json.properties().forEach(entry -> entries.put(entry.getKey(), of(entry.getValue())));
            return new Mapping(0, entries, Map.of());
        }
        return json.isArray()
                ? new Sequence(0, json.valueStream().map(Value::of).toList())
                : new Scalar(0, json.asText(), Json.MAPPER.convertValue(json, Object.class));
    }

    default Value get(String key) {
        Value found = this instanceof Mapping mapping ? mapping.entries().get(key) : null;
        return found == null ? absent(line()) : found;
    }

    default boolean isAbsent() {
        return this instanceof Scalar scalar && scalar.meaning() == null;
    }

    /** A scalar's text, and otherwise nothing. */
    default String asText() {
        return this instanceof Scalar scalar && !isAbsent() ? scalar.text() : "";
    }

    default Collection<Value> children() {
        if (this instanceof Mapping mapping) {
            return mapping.entries().values();
        }
        return this instanceof Sequence sequence ? sequence.items() : List.of();
    }

    /** Whether it holds nothing but empty and false values, as Helm and the API server fill them in. */
    default boolean saysNothing() {
        return this instanceof Scalar scalar
                ? asText().isEmpty() || Objects.equals(scalar.meaning(), false)
                : children().stream().allMatch(Value::saysNothing);
    }

    /** With strings for all scalars that stand directly in a map or list under one of the {@code textKeys}. */
    default JsonNode toJson(Set<String> textKeys) {
        return toJson(this, textKeys, false, false);
    }

    private static JsonNode toJson(Value value, Set<String> textKeys, boolean isText, boolean holdsText) {
        if (value instanceof Scalar scalar) {
            return Json.MAPPER.valueToTree(isText && !scalar.isAbsent() ? scalar.text() : scalar.meaning());
        }
        if (value instanceof Mapping mapping) {
            ObjectNode object = Json.MAPPER.createObjectNode();
            mapping.entries()
                    .forEach((key, child) ->
                            object.set(key, toJson(child, textKeys, holdsText, textKeys.contains(key))));
            return object;
        }
        ArrayNode array = Json.MAPPER.createArrayNode();
        value.children().forEach(child -> array.add(toJson(child, textKeys, holdsText, false)));
        return array;
    }
}
