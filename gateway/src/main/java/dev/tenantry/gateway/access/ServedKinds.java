package dev.tenantry.gateway.access;

import static java.util.stream.Collectors.toMap;

import dev.tenantry.common.ResourceType;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Recent;
import dev.tenantry.runtime.client.RawClient;
import io.vertx.core.Future;
import java.util.Map;
import java.util.Optional;

/** The cluster's discovery, which is the same for everyone who may read it. */
public final class ServedKinds {
    private final Recent<Map<String, ResourceType>> byVersion = new Recent<>(500);

    /** A kind that is not known is looked up again, as its CRD may be new. */
    public Future<Optional<ResourceType>> find(Call call, String apiVersion, String resource) {
        return byVersion
                .get(apiVersion, () -> read(call, apiVersion))
                .compose(known -> known.containsKey(resource) ? Future.succeededFuture(known) : read(call, apiVersion))
                .map(kinds -> Optional.ofNullable(kinds.get(resource)));
    }

    private static Future<Map<String, ResourceType>> read(Call call, String apiVersion) {
        return call.get(ApiPath.root(apiVersion), RawClient.JSON)
                .compose(Incoming::whole)
                .map(reply -> reply.isOutOfReach()
                        ? Map.of()
                        : reply.orThrow()
                                .json()
                                .path("resources")
                                .valueStream()
                                .map(each -> new ResourceType(
                                        apiVersion,
                                        each.path("kind").asText(),
                                        each.path("name").asText(),
                                        each.path("namespaced").asBoolean()))
                                .collect(toMap(ResourceType::plural, type -> type, (first, second) -> first)));
    }
}
