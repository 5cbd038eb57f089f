package dev.tenantry.model.replication;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Placeholders;
import dev.tenantry.api.ResourceBlock;
import dev.tenantry.api.Selector;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a reference asks for at one target. */
public record SourceLookup(
        ResourceType type,
        @Nullable String namespace,
        @Nullable String name,
        Selector selector,
        boolean selectedForCopying) {
    public static final String NOT_FOUND = "SourceNotFound";
    public static final String NOT_PERMITTED = "RefNotPermitted";

    /** An object must not be changed: other passes share it. */
    public record Loaded(ObjectNode object, Item.Lineage lineage) {}

    /** {@code any} is also true if all that was found had to be passed over. */
    public record Found(List<Loaded> objects, boolean any) {}

    static SourceLookup of(
            ResourceBlock.Reference reference,
            ResourceType type,
            Placeholders placeholders,
            Optional<String> defaultNamespace) {
        // Capsule's manual also writes these placeholders with a leading dot.
        UnaryOperator<String> fill = text -> placeholders.fill(text.replace("{{.", "{{"));
        String namespace = type.namespaced()
                ? Optional.ofNullable(reference.namespace())
                        .map(fill)
                        .or(() -> defaultNamespace)
                        .orElse(null)
                : null;
        String name = reference.name() == null ? null : fill.apply(reference.name());
        if (name != null && namespace == null && type.namespaced()) {
            throw Stopped.terminal(Gate.INVALID, "an object that is named needs a namespace");
        }
        return new SourceLookup(
                type,
                namespace,
                name,
                requireNonNullElse(reference.selector(), Replication.EVERYTHING).withValues(fill),
                name == null && reference instanceof ResourceBlock.Source);
    }

    /** For a TenantResource. */
    public String confinedNamespace() {
        if (namespace == null) {
            throw Stopped.terminal(
                    NOT_PERMITTED, "a TenantResource cannot read the cluster-scoped kind " + type.kind());
        }
        return namespace;
    }

    public boolean isAllowedBy(Granted granted) {
        return name == null ? !granted.isEmpty() : granted.includes(name);
    }

    public Stopped notGranted() {
        return Stopped.terminal(
                NOT_PERMITTED,
                "namespace " + namespace + " is outside the tenant, and no ReferenceGrant there allows this "
                        + type.kind());
    }

    public boolean matches(JsonNode object) {
        return selector.matches(strings(object.at("/metadata/labels")));
    }

    public boolean passesOver(JsonNode object) {
        return selectedForCopying && NamespaceBound.test(object);
    }

    /** What a replication gets of the objects that were read. */
    public List<Loaded> select(List<ObjectNode> objects, Granted granted, Replication replication, boolean optional) {
        if (name != null && objects.isEmpty() && !optional) {
            throw Stopped.terminal(NOT_FOUND, new ObjectKey(type, namespace, name) + " does not exist");
        }
        return objects.stream()
                .filter(object -> granted.includes(object.at("/metadata/name").asText()))
                .flatMap(object -> unlessItLoops(object, replication.id()).stream())
                .toList();
    }

    public static String keyOf(JsonNode object) {
        return ObjectKey.keyOf(
                object.at("/metadata/namespace").textValue(),
                object.at("/metadata/name").asText());
    }

    /** Nothing reads what has come through itself, and a selector never picks up copies to copy again. */
    private Optional<Loaded> unlessItLoops(ObjectNode object, String replication) {
        String self = type.kind() + " " + keyOf(object);
        Map<String, Mark> marks = new HashMap<>(Mark.on(self, strings(object.at("/metadata/annotations"))));
        // A replication may read what it has adopted, as the object is not its product.
        marks.entrySet()
                .removeIf(mark -> !mark.getValue().created() && mark.getKey().equals(replication));
        Set<String> via = Stream.concat(
                        marks.keySet().stream(), marks.values().stream().flatMap(mark -> mark.via().stream()))
                .collect(toSet());
        if (via.contains(replication)
                || (selectedForCopying && marks.values().stream().anyMatch(Mark::created))) {
            return Optional.empty();
        }
        Set<String> origins = Stream.concat(
                        Stream.of(self), marks.values().stream().flatMap(mark -> mark.origins().stream()))
                .collect(toSet());
        return Optional.of(new Loaded(object, new Item.Lineage(via, origins, type.isSecret())));
    }

    private static Map<String, String> strings(JsonNode map) {
        return map.properties().stream()
                .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().asText()));
    }
}
