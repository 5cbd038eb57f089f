package dev.tenantry.gateway.helpers;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import dev.tenantry.gateway.access.Callers;
import dev.tenantry.gateway.access.SelfReviews;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.FanOut;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Reply;
import dev.tenantry.runtime.client.RawClient;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import java.util.Optional;
import java.util.Set;

/** k9s and others ask whether they may list everywhere before they try. Through the gateway they may, if they may anywhere. */
public record CanI(Callers callers) {
    public static final String RESOURCE = "selfsubjectaccessreviews";

    /** The answer repeats the question, so a question in protobuf need not be read. */
    public Future<Reply> answer(Call call) {
        String type = requireNonNullElse(call.request().getHeader("Content-Type"), RawClient.JSON);
        return call.body()
                .compose(body -> call.send(HttpMethod.POST, call.request().uri(), RawClient.JSON, type, body))
                .compose(Incoming::whole)
                .compose(reply -> {
                    if (reply.isOk()
                            && reply.json() instanceof ObjectNode review
                            && !review.at("/status/allowed").asBoolean()
                            && review.at("/spec/resourceAttributes") instanceof ObjectNode question
                            && isAcrossNamespaces(question)) {
                        review.putObject("status")
                                .put("allowed", true)
                                .put("reason", "in your own namespaces, through Tenantry's gateway");
                        return isAllowedAnywhere(call, question)
                                .map(allowed -> allowed
                                        ? new Reply(reply.code(), reply.headers(), Buffer.buffer(review.toString()))
                                        : reply)
                                .otherwise(reply);
                    }
                    return Future.succeededFuture(reply);
                });
    }

    /** kubectl sends its context's namespace even with a question about Namespaces. */
    private static boolean isAcrossNamespaces(ObjectNode question) {
        return Set.of("list", "watch").contains(question.path("verb").asText())
                && !question.has("name")
                && !question.has("subresource")
                && (!question.has("namespace") || isAboutNamespaces(question));
    }

    private static boolean isAboutNamespaces(ObjectNode question) {
        return !question.has("group") && question.path("resource").asText().equals("namespaces");
    }

    private Future<Boolean> isAllowedAnywhere(Call call, ObjectNode question) {
        return callers.reachOf(call)
                .compose(reach -> {
                    call.portion(call.limits().lists).take(1);
                    return FanOut.first(reach.namespaces(), namespace -> {
                        ObjectNode there = question.deepCopy().put("namespace", namespace);
                        return SelfReviews.may(
                                        call,
                                        isAboutNamespaces(question)
                                                ? there.put("verb", "get").put("name", namespace)
                                                : there)
                                .map(may -> Optional.of(namespace).filter(any -> may));
                    });
                })
                .compose(anywhere -> anywhere.isPresent() || !isAboutNamespaces(question)
                        ? Future.succeededFuture(anywhere.isPresent())
                        : SelfReviews.may(call, "self-service", Keys.GROUP, "tenants"));
    }
}
