package dev.tenantry.model.tenant;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Field;
import dev.tenantry.api.Json;
import dev.tenantry.api.Placeholders;
import dev.tenantry.api.TenantSpec;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays a Tenant's spec over its class's, and notes where the two differ. */
final class ClassMerge {
    /** The schema stores these, so a Tenant that has one has not chosen it. */
    private static final Map<String, String> STORED_DEFAULTS =
            Map.of("podSecurity.enforce", "baseline", "networkIsolation.mode", "Tenant", "deletionPolicy", "Retain");

    private static final Set<String> ONLY_TENANTS = Stream.of(TenantSpec.class.getRecordComponents())
            .filter(field -> field.getAnnotation(Field.class).notInClasses())
            .map(RecordComponent::getName)
            .collect(toSet());

    /** Lists of named things in which an absent field means something, so that the Tenant's entry counts whole. */
    private static final Set<String> WHOLE_ENTRIES = Set.of("owners", "members", "serviceAccounts", "secrets");

    /** Lists of named things whose entries merge, so that a Tenant cannot drop a restriction by leaving it out. */
    private static final Set<String> MERGED_ENTRIES = Set.of("environments", "namespaces", "limits");

    private static final Set<String> ADDING_UP =
            Set.of("forbiddenKeys", "forbiddenKeyPatterns", "allow", "tolerations", "objectMetadata");

    private final List<String> overrides = new ArrayList<>();
    private final List<String> collisions = new ArrayList<>();
    private final ObjectNode merged;

    ClassMerge(TenantSpec ofClass, TenantSpec own, String tenant) {
        // A name needs no escaping, so it can be put into the JSON itself.
        JsonNode filled = Json.read(
                new Placeholders(tenant, "{{namespace}}")
                        .fill(Json.MAPPER.valueToTree(ofClass).toString()),
                JsonNode.class);
        merged = maps("", filled, Json.MAPPER.valueToTree(own));
    }

    ObjectNode merged() {
        return merged;
    }

    List<String> overrides() {
        return overrides.stream().sorted().toList();
    }

    /** Entries of the class that have become one and the same for this tenant. */
    List<String> collisions() {
        return collisions;
    }

    private JsonNode merge(String path, String key, JsonNode ofClass, JsonNode own) {
        boolean free = path.equals("data") || path.startsWith("data.");
        if (own.isMissingNode() || (!free && saysNothing(path, own) && !ofClass.isMissingNode())) {
            return ofClass;
        }
        if (own.isObject() && ofClass.isObject()) {
            return maps(path + ".", ofClass, own);
        }
        if (!free
                && own.isArray()
                && own.path(0).isObject()
                && (WHOLE_ENTRIES.contains(key) || MERGED_ENTRIES.contains(key))) {
            return named(path, key, ofClass, own);
        }
        JsonNode result = !free && ADDING_UP.contains(key) && own.isArray()
                ? Json.MAPPER
                        .createArrayNode()
                        .addAll(Stream.concat(ofClass.valueStream(), own.valueStream())
                                .distinct()
                                .toList())
                : own;
        if (!result.equals(ofClass) && !ONLY_TENANTS.contains(path) && (free || !saysNothing(path, own))) {
            overrides.add(path);
        }
        return result;
    }

    private ObjectNode maps(String prefix, JsonNode ofClass, JsonNode own) {
        ObjectNode result = Json.MAPPER.createObjectNode();
        Stream.concat(ofClass.propertyStream(), own.propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .forEach(key -> {
                    if (prefix.isEmpty() && (WHOLE_ENTRIES.contains(key) || MERGED_ENTRIES.contains(key))) {
                        checkDistinct(key, ofClass.path(key));
                    }
                    result.set(key, merge(prefix + key, key, ofClass.path(key), own.path(key)));
                });
        return result;
    }

    private ArrayNode named(String path, String key, JsonNode ofClass, JsonNode own) {
        Map<String, List<JsonNode>> entries =
                ofClass.valueStream().collect(groupingBy(ClassMerge::nameOf, LinkedHashMap::new, Collectors.toList()));
        own.valueStream()
                .collect(groupingBy(ClassMerge::nameOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, given) -> {
                    List<JsonNode> inherited = entries.getOrDefault(name, List.of());
                    if (MERGED_ENTRIES.contains(key) && !inherited.isEmpty()) {
                        entries.put(name, List.of(maps(path + "[" + name + "].", inherited.get(0), given.get(0))));
                    } else if (!given.equals(entries.put(name, given))) {
                        overrides.add(path + "[" + name + "]");
                    }
                });
        return Json.MAPPER
                .createArrayNode()
                .addAll(entries.values().stream().flatMap(List::stream).toList());
    }

    /** A person may be listed twice, as for two environments. */
    private void checkDistinct(String key, JsonNode entries) {
        var seen = new HashSet<String>();
        entries.valueStream()
                .filter(entry -> !entry.has("kind") && !seen.add(nameOf(entry)))
                .forEach(entry -> collisions.add("spec." + key + " has \"" + nameOf(entry) + "\" twice"));
    }

    private static String nameOf(JsonNode entry) {
        return Stream.of("kind", "type", "namespace", "name")
                .filter(entry::has)
                .map(field -> entry.path(field).asText())
                .collect(joining("/"));
    }

    /** The records give an absent list or map as an empty one, and an absent flag as false. */
    private static boolean saysNothing(String path, JsonNode value) {
        return (value.isArray() && value.isEmpty() && !path.equals("subTenants.clusterRoles"))
                || (value.isBoolean() && !value.asBoolean())
                || value.asText().equals(STORED_DEFAULTS.get(path));
    }
}
