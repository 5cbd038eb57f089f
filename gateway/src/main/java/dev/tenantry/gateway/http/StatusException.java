package dev.tenantry.gateway.http;

import static dev.tenantry.runtime.client.RetryAfter.TOO_MANY_REQUESTS;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.Failures;
import dev.tenantry.runtime.kubeconfig.KubeconfigException;
import java.net.HttpURLConnection;

/** Ends a request with this answer: the API server's own, or a Status as it would write one. */
public final class StatusException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Reply reply;

    public StatusException(Reply reply) {
        super("HTTP " + reply.code(), null, false, false);
        this.reply = reply;
    }

    private StatusException(int code, String reason, String message) {
        this(Reply.json(code, status(code, reason, message)));
    }

    public static StatusException badRequest(String message) {
        return new StatusException(HttpURLConnection.HTTP_BAD_REQUEST, "BadRequest", message);
    }

    public static StatusException unauthorized(String message) {
        return new StatusException(HttpURLConnection.HTTP_UNAUTHORIZED, "Unauthorized", message);
    }

    /** Clients answer it by listing again. */
    public static StatusException expired(String message) {
        return new StatusException(HttpURLConnection.HTTP_GONE, "Expired", message);
    }

    public static StatusException tooLarge(String message) {
        return new StatusException(HttpURLConnection.HTTP_ENTITY_TOO_LARGE, "RequestEntityTooLarge", message);
    }

    static StatusException tooMany(String message) {
        var failure = new StatusException(TOO_MANY_REQUESTS, "TooManyRequests", message);
        failure.reply.headers().set("Retry-After", "1");
        return failure;
    }

    public static Reply notFound(String resource, String name) {
        ObjectNode status =
                status(HttpURLConnection.HTTP_NOT_FOUND, "NotFound", resource + " \"" + name + "\" not found");
        status.putObject("details").put("name", name).put("kind", resource);
        return Reply.json(HttpURLConnection.HTTP_NOT_FOUND, status);
    }

    public static Reply replyTo(Throwable failure) {
        if (failure instanceof StatusException known) {
            return known.reply;
        }
        return failure instanceof KubeconfigException
                ? unauthorized(Failures.describe(failure)).reply
                : new StatusException(
                                HttpURLConnection.HTTP_UNAVAILABLE,
                                "ServiceUnavailable",
                                "Tenantry's gateway got no whole answer from the API server: "
                                        + Failures.describe(failure))
                        .reply;
    }

    static ObjectNode status(int code, String reason, String message) {
        ObjectNode status = Json.MAPPER.createObjectNode().put("kind", "Status").put("apiVersion", "v1");
        status.putObject("metadata");
        return status.put("status", "Failure")
                .put("message", message)
                .put("reason", reason)
                .put("code", code);
    }
}
