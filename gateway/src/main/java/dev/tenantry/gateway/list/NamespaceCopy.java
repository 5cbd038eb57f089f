package dev.tenantry.gateway.list;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.FanOut;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.Ration;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;

/** A Namespace as the API server wrote it for one client: whole, as metadata, or as a Table with one row. */
public record NamespaceCopy(JsonNode object) {
    /** Empty if the caller may not get it, or it is gone. */
    public static Future<Optional<NamespaceCopy>> get(
            Call call, String name, Parameters query, String accept, LongConsumer size) {
        return call.get(query.only("includeObject", "pretty").on(ApiPath.NAMESPACES + "/" + name), accept)
                .compose(Incoming::whole)
                .map(reply -> {
                    if (reply.isOutOfReach()) {
                        return Optional.empty();
                    }
                    size.accept(reply.body().length());
                    return Optional.of(new NamespaceCopy(reply.orThrow().json()));
                });
    }

    /** Those of these that the caller may get, in the same order. */
    public static Future<List<NamespaceCopy>> getAll(Call call, List<String> names, Parameters query, String accept) {
        var found = new ArrayList<NamespaceCopy>();
        Ration.Portion held = call.portion(call.limits().bytes);
        return FanOut.inOrder(names, name -> get(call, name, query, accept, held::take), (name, copy) -> {
                    copy.ifPresent(found::add);
                    return Future.succeededFuture(true);
                })
                .andThen(end -> held.giveBack(Long.MAX_VALUE))
                .map(found);
    }

    public Head head() {
        return Head.of(object);
    }

    public Map<String, String> labels() {
        return texts("labels");
    }

    public Map<String, String> annotations() {
        return texts("annotations");
    }

    String phase() {
        return Head.metadataOf(object).has("deletionTimestamp") ? "Terminating" : "Active";
    }

    public Buffer alone() {
        return Buffer.buffer(object.toString());
    }

    Buffer asItem() {
        return object.has("rows") ? Buffer.buffer(object.path("rows").path(0).toString()) : alone();
    }

    private Map<String, String> texts(String field) {
        return Head.metadataOf(object)
                .path(field)
                .propertyStream()
                .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().asText()));
    }
}
