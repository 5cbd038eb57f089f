package dev.tenantry.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.PatchOp;
import dev.tenantry.inspect.overview.Reads;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An object as someone wants it, beside its namesake in the cluster. {@code stored} is a missing node if there is none.
 *
 * @param isOldExport the manifest says which generation it was copied from, and the cluster has another
 */
record Draft(ObjectKey key, ObjectNode wanted, JsonNode stored, boolean isOldExport) {
    private static final List<String> MAPS = List.of("labels", "annotations");

    /** Unless {@code whole}, labels and annotations that the manifest leaves out stay. */
    static Draft of(KubernetesClient client, ObjectKey key, JsonNode manifest, boolean whole) {
        JsonNode stored = read(client, key);
        ObjectNode wanted = editable(manifest);
        for (String map : MAPS) {
            ObjectNode kept =
                    whole ? Json.MAPPER.createObjectNode() : editable(stored).withObject("/metadata/" + map);
            Typed.put(wanted, "/metadata/" + map, kept.setAll(editable(manifest).withObject("/metadata/" + map)));
        }
        return new Draft(
                key,
                wanted,
                stored,
                !stored.isMissingNode()
                        && Stream.of("/metadata/uid", "/metadata/generation")
                                .anyMatch(field -> !manifest.at(field).isMissingNode()
                                        && !manifest.at(field)
                                                .asText()
                                                .equals(stored.at(field).asText())));
    }

    /** A missing node if it does not exist, or may not be read. A lead may create a team, and not look for one. */
    static JsonNode read(KubernetesClient client, ObjectKey key) {
        return Reads.<JsonNode>ifAllowed(() -> new RawClient(client)
                        .send(
                                "GET",
                                key.path(),
                                RawClient.JSON,
                                null,
                                object -> Digest.EVERYTHING.read(object, JsonNode.class)))
                .orElse(MissingNode.getInstance());
    }

    /** What people write of an object. */
    static ObjectNode editable(JsonNode object) {
        ObjectNode editable = object.isObject() ? object.deepCopy() : Json.MAPPER.createObjectNode();
        editable.retain("apiVersion", "kind", "metadata", "spec");
        ObjectNode metadata =
                editable.withObjectProperty("metadata").retain("name", "namespace", "labels", "annotations");
        if (metadata.path("annotations") instanceof ObjectNode annotations) {
            annotations.properties().removeIf(annotation -> isKeptByTools(annotation.getKey()));
        }
        metadata.properties()
                .removeIf(field -> field.getValue().isNull()
                        || (field.getValue().isObject() && field.getValue().isEmpty()));
        return editable;
    }

    /** Changes with whatever people write, and not with the status, which the operator writes all the time. */
    static String versionOf(JsonNode stored) {
        return stored.isMissingNode()
                ? "absent"
                : Hashes.of(stored.at("/metadata/uid").asText() + editable(stored));
    }

    /** A preview leaves these out, as they have no effect that it knows of. */
    List<String> changedAnnotations() {
        JsonNode before = editable(stored).at("/metadata/annotations");
        JsonNode after = wanted.at("/metadata/annotations");
        return Stream.concat(before.propertyStream(), after.propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .filter(name -> !stored.isMissingNode() && !before.path(name).equals(after.path(name)))
                .toList();
    }

    /** It fails if anyone has changed the object since it was read. */
    Write write() {
        if (stored.isMissingNode()) {
            return Write.create(key, wanted);
        }
        var patch = new ArrayList<>(Stream.of(
                        "/metadata/uid", "/metadata/generation", "/metadata/labels", "/metadata/annotations")
                .map(pointer -> PatchOp.test(pointer, stored.at(pointer).isMissingNode() ? null : stored.at(pointer)))
                .toList());
        patch.add(PatchOp.set("/spec", wanted.path("spec")));
        ObjectNode metadata = wanted.withObjectProperty("metadata").deepCopy();
        stored.at("/metadata/annotations")
                .propertyStream()
                .filter(annotation -> isKeptByTools(annotation.getKey()))
                .forEach(annotation ->
                        metadata.withObjectProperty("annotations").set(annotation.getKey(), annotation.getValue()));
        MAPS.forEach(map -> patch.add(PatchOp.set("/metadata/" + map, metadata.withObjectProperty(map))));
        return new Write("PATCH", key.path(), RawClient.JSON_PATCH, patch);
    }

    private static boolean isKeptByTools(String annotation) {
        return annotation.equals("kubectl.kubernetes.io/last-applied-configuration")
                || annotation.equals(Keys.REPLICATED_KINDS);
    }
}
