package dev.tenantry.gateway.helpers;

import static java.net.HttpURLConnection.HTTP_CONFLICT;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.gateway.access.ServedKinds;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.Reply;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.gateway.list.Shape;
import dev.tenantry.model.tenant.SelfServiceRules;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import java.net.HttpURLConnection;

/**
 * Tools look before they create, and RBAC refuses the look in a namespace that is not there yet. A dry run shows that
 * the caller could create it, and so that it does not exist. They then hear what a cluster of their own would say.
 */
public record AbsentNamespaces(ServedKinds kinds) {
    public Future<Reply> reconsider(Call call, ApiPath path, String namespace, Reply refusal) {
        ObjectNode object =
                Json.MAPPER.createObjectNode().put("apiVersion", "v1").put("kind", "Namespace");
        object.putObject("metadata").put("name", namespace);
        return call.post(
                        Parameters.NONE
                                .with("dryRun", "All")
                                .with("fieldManager", SelfServiceRules.ANY_LABELS)
                                .on(ApiPath.NAMESPACES),
                        object)
                .compose(trial -> trial.isOk()
                        ? absent(call, path, namespace, refusal)
                        : Future.succeededFuture(explained(refusal, trial, path)))
                .otherwise(refusal);
    }

    private Future<Reply> absent(Call call, ApiPath path, String namespace, Reply refusal) {
        if (!call.request().method().equals(HttpMethod.GET) || path.isNamespaces() || path.name() != null) {
            return Future.succeededFuture(StatusException.notFound("namespaces", namespace));
        }
        return kinds.find(call, path.apiVersion(), path.resource())
                .map(found -> found.map(type -> Reply.json(
                                HttpURLConnection.HTTP_OK,
                                Shape.preferred(Shape.acceptOne(call.request().getHeader("Accept")), type)
                                        .emptyList()))
                        .orElse(refusal));
    }

    /** For a Namespace in a manifest, why it cannot be made says more than that it cannot be read. */
    private static Reply explained(Reply refusal, Reply trial, ApiPath path) {
        return !path.isNamespaces() || trial.lacksPermission() || trial.code() == HTTP_CONFLICT
                ? refusal
                : refusal.warning("you cannot create this namespace either: "
                        + trial.status().path("message").asText().replaceFirst("^.* denied (the )?request: ", ""));
    }
}
