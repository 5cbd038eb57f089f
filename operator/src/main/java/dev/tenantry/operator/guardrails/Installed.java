package dev.tenantry.operator.guardrails;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.MetadataWatch;
import dev.tenantry.runtime.cache.MetadataWatches;
import dev.tenantry.runtime.client.Ownership;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.Resource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The objects that were installed for Gatekeeper. Each is recorded in a ConfigMap before it is made, and labelled.
 * Only what is both on record and labelled is ever changed or removed.
 */
final class Installed {
    /** Not Tenantry's own marker, which would keep Gatekeeper from writing its certificates. */
    static final String LABEL = "app.kubernetes.io/managed-by";

    static final String OURS = "tenantry-guardrails";
    private static final String RECORD = "tenantry-gatekeeper-inventory";
    private static final String HASH = "guardrails." + Keys.GROUP + "/hash";

    record Entry(String apiVersion, String kind, @Nullable String namespace, String name) {
        public static Entry of(JsonNode object) {
            return new Entry(
                    object.path("apiVersion").asText(), object.path("kind").asText(),
                    object.at("/metadata/namespace").textValue(),
                            object.at("/metadata/name").asText());
        }

        String key() {
            return namespace == null ? name : namespace + "/" + name;
        }

        @Override
        public String toString() {
            return kind + " " + key();
        }
    }

    private record Seen(@Nullable String hash, String ownedFields) {}

    private final Platform platform;
    private final Cache<ConfigMap> configMaps;
    private final MetadataWatches<Seen> watches;

    Installed(Platform platform, Cache<ConfigMap> configMaps, Runnable onChange) {
        this.platform = platform;
        this.configMaps = configMaps;
        watches = new MetadataWatches<>(
                platform.caches(),
                (type, metadata) ->
                        Optional.of(metadata).filter(Installed::isOurs).map(Installed::seen),
                type -> MetadataWatch.Listener.ofKept(onChange));
    }

    static boolean isOurs(ObjectMeta metadata) {
        return OURS.equals(metadata.getLabels().get(LABEL));
    }

    /** In the order in which they were made. */
    List<Entry> entries() {
        return stored().map(record -> Rules.lines(record.getData(), "objects")).orElse(List.of()).stream()
                .map(line -> Json.read(line, Entry.class))
                .toList();
    }

    /** Empty also if its kind is not served. */
    Optional<GenericKubernetesResource> live(Entry entry) {
        return handle(entry).map(Resource::get);
    }

    /** Applies the object unless it is as it should be, and returns it as it now is. */
    GenericKubernetesResource apply(ObjectNode object) {
        Entry entry = Entry.of(object);
        ResourceType type = typeOf(entry)
                .orElseThrow(() -> new KubernetesClientException("the cluster does not serve the kind of " + entry));
        ObjectNode marked = object.deepCopy().without("status");
        marked.withObjectProperty("metadata").remove("creationTimestamp");
        String hash = Hashes.uuidOf(marked.toString());
        marked.withObject("/metadata/labels").put(LABEL, OURS);
        marked.withObject("/metadata/annotations").put(HASH, hash);

        if (!entries().contains(entry)) {
            store(Stream.concat(entries().stream(), Stream.of(entry)).toList());
        }
        boolean current = watches.of(type)
                .watch()
                .flatMap(watch -> watch.get(entry.key()))
                .filter(seen -> hash.equals(seen.hash()) && Ownership.coversAll(seen.ownedFields(), marked))
                .isPresent();
        return live(entry)
                .filter(live -> current)
                .orElseGet(() -> type.in(platform.client())
                        .resource(Json.MAPPER.convertValue(marked, GenericKubernetesResource.class))
                        .fieldManager(Owned.MANAGER)
                        .forceConflicts()
                        .serverSideApply());
    }

    /** Deletes the object if it is still ours. */
    void delete(Entry entry) {
        live(entry)
                .filter(live -> isOurs(live.getMetadata()) && !live.isMarkedForDeletion())
                .ifPresent(live -> handle(entry).ifPresent(Resource::delete));
        forget(entry);
    }

    void forget(Entry entry) {
        store(entries().stream().filter(other -> !other.equals(entry)).toList());
    }

    private static Seen seen(ObjectMeta metadata) {
        return metadata.getManagedFields().stream()
                .filter(entry -> Owned.MANAGER.equals(entry.getManager()) && "Apply".equals(entry.getOperation()))
                .map(entry -> new Seen(metadata.getAnnotations().get(HASH), Json.write(entry.getFieldsV1())))
                .findFirst()
                .orElse(new Seen(null, "{}"));
    }

    private Optional<Resource<GenericKubernetesResource>> handle(Entry entry) {
        return typeOf(entry)
                .map(type -> type.namespaced()
                        ? type.in(platform.client())
                                .inNamespace(entry.namespace())
                                .withName(entry.name())
                        : type.in(platform.client()).withName(entry.name()));
    }

    private Optional<ResourceType> typeOf(Entry entry) {
        return platform.discovery().byKind(entry.apiVersion(), entry.kind());
    }

    private Optional<ConfigMap> stored() {
        return configMaps.get(platform.installation().namespace(), RECORD);
    }

    private void store(List<Entry> entries) {
        var record = new ConfigMap();
        record.setMetadata(Owned.named(RECORD));
        record.getMetadata().setNamespace(platform.installation().namespace());
        Rules.putLines(
                record.getData(), "objects", entries.stream().map(Json::write).toList());
        new Applier<>(configMaps, ConfigMap::getData).apply(record);
    }
}
