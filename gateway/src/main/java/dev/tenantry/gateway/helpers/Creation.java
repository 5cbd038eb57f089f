package dev.tenantry.gateway.helpers;

import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.PatchOp;
import dev.tenantry.gateway.access.Callers;
import dev.tenantry.gateway.access.SelfReviews;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.Reply;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.runtime.client.RawClient;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Makes a new namespace, or a department's new sub-tenant, usable by the very next request, however the client asks for it. */
public record Creation(Callers callers) {

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);
    private static final long FIRST_POLL_MILLIS = 20;
    private static final long SLOWEST_POLL_MILLIS = 500;

    public Future<Reply> create(Call call, ApiPath path) {
        String type = requireNonNullElse(call.request().getHeader("Content-Type"), RawClient.JSON);
        return call.body().compose(body -> create(call, path, call.parameters(), type, body));
    }

    /** RBAC takes an apply for a patch, which an owner may do only to what exists. So it is sent as a create. */
    public Future<Reply> apply(Call call, ApiPath path, String name) {
        return call.body()
                .compose(body -> patch(call, call.request().uri(), RawClient.APPLY_PATCH, body)
                        .compose(reply -> reply.lacksPermission()
                                        && !call.parameters()
                                                .get("fieldManager")
                                                .isEmpty()
                                ? createInstead(call, path, name, body, reply)
                                : Future.succeededFuture(reply)));
    }

    private Future<Reply> createInstead(Call call, ApiPath path, String name, Buffer body, Reply refusal) {
        checkName(body, name);
        Parameters query = call.parameters().only("dryRun", "fieldManager", "fieldValidation");
        return create(call, path, query, "application/yaml", body).compose(created -> {
            if (created.lacksPermission() || created.code() == HTTP_CONFLICT) {
                return Future.succeededFuture(refusal);
            }
            return isStored(created, query)
                    ? handOver(call, path.in(null) + "/" + name, body, created)
                    : Future.succeededFuture(created);
        });
    }

    private Future<Reply> create(Call call, ApiPath path, Parameters query, String type, Buffer body) {
        return call.send(HttpMethod.POST, query.on(path.in(null)), RawClient.JSON, type, body)
                .compose(Incoming::whole)
                .compose(reply ->
                        isStored(reply, query) ? holdUntilUsable(call, path, reply) : Future.succeededFuture(reply));
    }

    private static boolean isStored(Reply reply, Parameters query) {
        return reply.isOk() && query.get("dryRun").isEmpty();
    }

    private Future<Reply> holdUntilUsable(Call call, ApiPath path, Reply created) {
        JsonNode made = created.json();
        boolean operatorGivesAccess = path.isNamespaces()
                ? made.at("/metadata/labels").has(Keys.TENANT)
                : made.path("spec").has("parent");
        if (!operatorGivesAccess) {
            return Future.succeededFuture(created);
        }
        String name = made.at("/metadata/name").asText();
        String late = "the " + (path.isNamespaces() ? "namespace" : "Tenant")
                + " was created, but your access to it is not in place yet; see: tenantry status";
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        return SelfReviews.may(call, "list", path.group(), path.resource())
                .compose(admin -> admin
                        ? Future.succeededFuture(true)
                        : awaitAccess(call, path, name, deadline, FIRST_POLL_MILLIS))
                .otherwise(false)
                .map(ready -> ready ? created : created.warning(late));
    }

    /** The right to delete it is the last that an owner gets. */
    private Future<Boolean> awaitAccess(Call call, ApiPath path, String name, long deadline, long pause) {
        return call.vertx()
                .timer(pause)
                .compose(waited -> SelfReviews.may(
                        call,
                        SelfReviews.attributes("delete", path.group(), path.resource())
                                .put("namespace", path.isNamespaces() ? name : "")
                                .put("name", name)))
                .compose(may -> may && path.isNamespaces() ? callers.knows(call, name) : Future.succeededFuture(may))
                .compose(ready -> ready || System.nanoTime() - deadline > 0
                        ? Future.succeededFuture(ready)
                        : awaitAccess(call, path, name, deadline, Math.min(pause + pause / 4, SLOWEST_POLL_MILLIS)));
    }

    /** A create's fields belong to an Update manager, with which the client's next apply would conflict. */
    private Future<Reply> handOver(Call call, String uri, Buffer body, Reply created) {
        String manager = call.parameters().get("fieldManager");
        return call.send(HttpMethod.PATCH, call.request().uri(), RawClient.JSON, RawClient.APPLY_PATCH, body)
                .compose(Incoming::whole)
                .compose(applied -> patch(
                        call,
                        uri,
                        RawClient.JSON_PATCH,
                        dropUpdates(applied.orThrow().json(), manager)))
                .map(handed -> {
                    handed.orThrow().headers().set("Warning", created.headers().getAll("Warning"));
                    return new Reply(created.code(), handed.headers(), handed.body());
                })
                .otherwise(failure ->
                        created.warning("the next server-side apply that changes it needs --force-conflicts"));
    }

    private static Buffer dropUpdates(JsonNode object, String manager) {
        JsonNode entries = object.at("/metadata/managedFields");
        var patch = new ArrayList<PatchOp>();
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.path(i).path("manager").asText().equals(manager)
                    && entries.path(i).path("operation").asText().equals("Update")) {
                patch.add(PatchOp.test("/metadata/managedFields/" + i, entries.path(i)));
                patch.add(PatchOp.remove("/metadata/managedFields/" + i));
            }
        }
        return Buffer.buffer(Json.write(patch));
    }

    private static Future<Reply> patch(Call call, String uri, String type, Buffer body) {
        return call.send(
                        HttpMethod.PATCH,
                        uri,
                        requireNonNullElse(call.request().getHeader("Accept"), RawClient.JSON),
                        type,
                        body)
                .compose(Incoming::whole);
    }

    /** A create goes by the name in the body, which the API server would have held against the path's. */
    private static void checkName(Buffer body, String name) {
        try {
            if (new Load(LoadSettings.builder().build()).loadFromString(body.toString()) instanceof Map<?, ?> object
                    && object.get("metadata") instanceof Map<?, ?> metadata
                    && name.equals(metadata.get("name"))) {
                return;
            }
        } catch (YamlEngineException | StackOverflowError e) {
            throw StatusException.badRequest("the body is not YAML or JSON");
        }
        throw StatusException.badRequest("the name of the object does not match the name on the URL (" + name + ")");
    }
}
