package dev.tenantry.inspect.verify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.runtime.client.Discovery;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Valid objects to start a dry run from, as the API server validates an object before any policy sees it. */
final class Samples {
    private static final JsonNode BUILT_IN = Cel.parse(Samples.class, "samples.yaml");

    private final ClusterApi api;
    private final Discovery discovery;
    private final Map<String, Optional<ResourceType>> types = new ConcurrentHashMap<>();
    private final Map<ResourceType, JsonNode> specs = new ConcurrentHashMap<>();
    private final Map<String, List<String>> names = new ConcurrentHashMap<>();

    Samples(ClusterApi api, Discovery discovery) {
        this.api = api;
        this.discovery = discovery;
    }

    Optional<ResourceType> type(String group, String plural) {
        return types.computeIfAbsent(
                ResourceType.resource(group, plural),
                key -> discovery.byPlural(group, plural).filter(ResourceType::namespaced));
    }

    List<String> names(String collection) {
        return names.computeIfAbsent(
                collection,
                path -> api.list(path, item -> item.at("/metadata/name").asText()));
    }

    ObjectNode of(ResourceType type) {
        ObjectNode object = Json.MAPPER
                .createObjectNode()
                .put("apiVersion", type.apiVersion())
                .put("kind", type.kind());
        object.putObject("metadata").put("generateName", Actor.MADE_UP + "-");
        JsonNode spec = BUILT_IN.has(type.resource())
                ? BUILT_IN.get(type.resource())
                : specs.computeIfAbsent(type, this::borrowedSpec);
        if (spec.isObject()) {
            object.set("spec", spec.deepCopy());
        }
        return object;
    }

    /** Only an object that exists shows what someone else's kind needs to be valid. */
    private JsonNode borrowedSpec(ResourceType type) {
        return type.isSecret()
                ? MissingNode.getInstance()
                : api.get(ClusterApi.path(type, null) + "?limit=1").body().at("/items/0/spec");
    }
}
