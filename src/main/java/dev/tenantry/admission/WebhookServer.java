package dev.tenantry.admission;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.kube.Clients;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.PemKeyCertOptions;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers the API server's AdmissionReviews over HTTPS. */
public final class WebhookServer {
    private static final Logger LOG = LoggerFactory.getLogger(WebhookServer.class);
    /** The API server takes objects of up to 3 MiB, and a review holds two. */
    private static final int MAX_BODY = 7 << 20;

    private final Vertx vertx;
    private final Function<String, Optional<Webhook.Deferred>> handlers;

    public WebhookServer(Vertx vertx, Function<String, Optional<Webhook.Deferred>> handlers) {
        this.vertx = vertx;
        this.handlers = handlers;
    }

    public void listen(String address, int port, ServingCertificate certificate) {
        var keys = new PemKeyCertOptions()
                .setCertValue(Buffer.buffer(certificate.certificate()))
                .setKeyValue(Buffer.buffer(certificate.key()));
        vertx.createHttpServer(new HttpServerOptions()
                        .setSsl(true)
                        .setKeyCertOptions(keys)
                        .setTcpNoDelay(true))
                .requestHandler(this::receive)
                .listen(port, address)
                .await();
    }

    private void receive(HttpServerRequest request) {
        Optional<Webhook.Deferred> handler = handlers.apply(request.path());
        if (handler.isEmpty()) {
            fail(request, HTTP_NOT_FOUND, "no such webhook");
            return;
        }
        Buffer body = Buffer.buffer();
        request.handler(chunk -> {
            if (body.length() + chunk.length() <= MAX_BODY) {
                body.appendBuffer(chunk);
            } else if (!request.response().ended()) {
                fail(request, HTTP_ENTITY_TOO_LARGE, "a review has at most " + MAX_BODY + " bytes");
            }
        });
        request.endHandler(end -> {
            if (!request.response().ended()) {
                answer(request, handler.get(), body);
            }
        });
    }

    private void answer(HttpServerRequest request, Webhook.Deferred handler, Buffer body) {
        vertx.executeBlocking(() -> judge(handler, body), false)
                .compose(answer -> Future.fromCompletionStage(answer, vertx.getOrCreateContext()))
                .onSuccess(json -> request.response()
                        .putHeader("Content-Type", "application/json")
                        .end(json))
                .onFailure(failure -> {
                    if (failure instanceof JsonProcessingException) {
                        fail(request, HTTP_BAD_REQUEST, "the body is not an AdmissionReview");
                        return;
                    }
                    LOG.atError()
                            .addKeyValue("path", request.path())
                            .setCause(failure)
                            .log("A webhook failed");
                    fail(request, HTTP_INTERNAL_ERROR, Clients.describe(failure));
                });
    }

    private record Envelope(
            @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL)
            Review request) {}

    private static CompletableFuture<String> judge(Webhook.Deferred handler, Buffer body) throws IOException {
        Review review = Json.MAPPER.readValue(body.getBytes(), Envelope.class).request();
        return handler.answer(review).thenApply(verdict -> respond(review, verdict));
    }

    private static String respond(Review review, Verdict verdict) {

        ObjectNode envelope = Json.MAPPER
                .createObjectNode()
                .put("apiVersion", "admission.k8s.io/v1")
                .put("kind", "AdmissionReview");
        ObjectNode response =
                envelope.putObject("response").put("uid", review.uid()).put("allowed", verdict.refusal() == null);
        verdict.warnings().forEach(response.putArray("warnings")::add);
        if (verdict.refusal() != null) {
            response.set("status", Json.MAPPER.valueToTree(verdict.refusal()));
        }
        if (!verdict.changes().isEmpty()) {
            response.put("patchType", "JSONPatch")
                    .put("patch", Json.write(verdict.changes()).getBytes(UTF_8));
        }
        return envelope.toString();
    }

    private static void fail(HttpServerRequest request, int status, String message) {
        request.response()
                .setStatusCode(status)
                .putHeader("Connection", "close")
                .end(message + "\n");
    }
}
