package dev.tenantry.common;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a cluster with somebody's rights, one object at a time. It cannot write. */
public interface ClusterReader {
    Optional<ResourceType> byPlural(String group, String plural);

    Optional<ResourceType> byKind(String apiVersion, String kind);

    /** In one namespace, or with none in all. Returns false if that is forbidden. A kind that is not served has no objects. */
    boolean list(ResourceType type, @Nullable String namespace, Consumer<ObjectNode> each);

    /** The same, with no Secret's data. */
    boolean listMetadata(ResourceType type, @Nullable String namespace, Consumer<ObjectMeta> each);

    /** Gives the object if it exists. Returns false if that is forbidden. */
    boolean get(ObjectKey key, Consumer<ObjectNode> found);

    /** The 34 of Kubernetes 1.34. */
    int minorVersion();

    /** For {@code plural} or {@code plural.group}. */
    default Optional<ResourceType> byResource(String resource) {
        String[] parts = resource.split("[.]", 2);
        return byPlural(parts.length == 1 ? "" : parts[1], parts[0]);
    }

    /** Empty if it is forbidden. */
    default <T extends HasMetadata> Optional<List<T>> all(Class<T> kind) {
        var found = new ArrayList<T>();
        return list(ResourceType.of(kind), null, object -> found.add(Json.MAPPER.convertValue(object, kind)))
                ? Optional.of(found)
                : Optional.empty();
    }

    /** Empty if it is forbidden, or does not exist. */
    default <T extends HasMetadata> Optional<T> one(Class<T> kind, String name) {
        var found = new ArrayList<T>();
        get(
                new ObjectKey(ResourceType.of(kind), null, name),
                object -> found.add(Json.MAPPER.convertValue(object, kind)));
        return found.stream().findFirst();
    }
}
