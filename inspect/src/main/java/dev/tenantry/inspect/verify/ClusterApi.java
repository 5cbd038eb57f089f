package dev.tenantry.inspect.verify;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.ResourceType;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.StatusBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every request that verification makes: lists, access reviews and dry runs. None of them stores anything. */
final class ClusterApi {
    private static final String JSON = "application/json";
    private static final int TIMEOUT_SECONDS = 60;

    record Answer(int code, JsonNode body) {
        boolean ok() {
            return code / 100 == 2;
        }

        String message() {
            return body.path("message").asText("HTTP " + code);
        }
    }

    /** {@code body} is a merge patch for PATCH. DELETE takes none, as its options would override the dry run. */
    record Write(String method, String path, @Nullable JsonNode body) {
        static Write create(String collection, JsonNode object) {
            return new Write("POST", collection, object);
        }

        static Write label(String namespace, String key, @Nullable String value) {
            ObjectNode patch = Json.MAPPER.createObjectNode();
            patch.putObject("metadata").putObject("labels").put(key, value);
            return new Write("PATCH", "api/v1/namespaces/" + namespace, patch);
        }

        static Write delete(String path) {
            return new Write("DELETE", path, null);
        }
    }

    private final KubernetesClient client;

    ClusterApi(KubernetesClient client) {
        this.client = client;
    }

    static String path(ResourceType type, @Nullable String namespace) {
        return (type.group().isEmpty() ? "api/" : "apis/") + type.apiVersion()
                + (namespace == null ? "" : "/namespaces/" + namespace) + "/" + type.plural();
    }

    /** Keeps only what {@code read} makes of each object, so that a large cluster's Pods fit in memory. */
    <T> List<T> list(String path, Function<JsonNode, T> read) {
        var items = new ArrayList<T>();
        String next = "";
        do {
            Answer page = get(path + "?limit=" + RawClient.PAGE + "&continue=" + URLEncoder.encode(next, UTF_8));
            if (!page.ok()) {
                throw new KubernetesClientException(new StatusBuilder()
                        .withCode(page.code())
                        .withMessage(
                                switch (page.code()) {
                                    case HTTP_FORBIDDEN ->
                                        "verify reads the whole cluster, as a platform admin or an auditor may: "
                                                + page.message();
                                    case HTTP_NOT_FOUND ->
                                        "the cluster does not serve " + path + "; is Tenantry installed?";
                                    default -> page.message();
                                })
                        .build());
            }
            page.body().path("items").forEach(item -> items.add(read.apply(item)));
            next = page.body().at("/metadata/continue").asText();
        } while (!next.isEmpty());
        return items;
    }

    <T> List<T> list(String path, Class<T> type) {
        return list(path, item -> client.getKubernetesSerialization().convertValue(item, type));
    }

    Answer get(String path) {
        return send(request(path));
    }

    Authorizer.Decision review(Actor actor, Right right, @Nullable String namespace) {
        ObjectNode review = Json.MAPPER.createObjectNode();
        ObjectNode spec = review.putObject("spec").put("user", actor.user());
        actor.groups().forEach(spec.putArray("groups")::add);
        String[] resource = right.resource().split("/", 2);
        spec.putObject("resourceAttributes")
                .put("namespace", namespace)
                .put("verb", right.verb())
                .put("group", right.group())
                .put("resource", resource[0])
                .put("subresource", resource.length > 1 ? resource[1] : null)
                .put("name", right.name());
        Answer answer = send(
                request("apis/authorization.k8s.io/v1/subjectaccessreviews").post(JSON, review.toString()));
        JsonNode status = answer.body().path("status");
        return answer.ok()
                ? new Authorizer.Decision(
                        status.path("allowed").asBoolean() ? Judgement.FAILED : Judgement.PASSED,
                        status.path("reason").asText())
                : new Authorizer.Decision(Judgement.NOT_PROVEN, answer.message());
    }

    /** A request carries one impersonation, so a caller who already has one cannot act as an owner. */
    boolean isImpersonating() {
        return !requireNonNullElse(client.getConfiguration().getImpersonateUsername(), "")
                .isEmpty();
    }

    Answer dryRun(Actor actor, Write write) {
        HttpRequest.Builder request = request(write.path() + "?dryRun=All")
                .method(
                        write.method(),
                        write.method().equals("PATCH") ? "application/merge-patch+json" : JSON,
                        write.body() == null ? null : write.body().toString())
                .header("Impersonate-User", asHeader(actor.user()));
        actor.groups().forEach(group -> request.header("Impersonate-Group", asHeader(group)));
        return send(request);
    }

    /** The API server reads a header's bytes as UTF-8, and the client writes one byte for each character. */
    private static String asHeader(String name) {
        return new String(name.getBytes(UTF_8), StandardCharsets.ISO_8859_1);
    }

    private HttpRequest.Builder request(String path) {
        return client.getHttpClient()
                .newHttpRequestBuilder()
                .uri(client.getMasterUrl() + path)
                .timeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .header("Accept", JSON);
    }

    private Answer send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = client.getHttpClient()
                    .sendAsync(request.build(), String.class)
                    .join();
            boolean json = response.headers("Content-Type").stream().anyMatch(type -> type.startsWith(JSON));
            return new Answer(
                    response.code(), json ? Json.read(response.body(), JsonNode.class) : MissingNode.getInstance());
        } catch (CompletionException e) {
            throw new KubernetesClientException("the API server did not answer", e);
        }
    }
}
