package dev.tenantry.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.console.web.Rejected;
import dev.tenantry.console.web.Tone;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request that changes something, as the caller. */
record Write(
        String method, String path, String type, @Nullable Object body) {
    private static final int TIMEOUT_SECONDS = 40;
    private static final Pattern WARNING = Pattern.compile("299 - \"(.*)\"");

    /** What the API server said. It keeps nothing of the object, which could be a Secret. */
    record Verdict(int code, String message, List<String> warnings) {
        boolean ok() {
            return code / 100 == 2;
        }

        Stream<Say> asWarnings() {
            return warnings.stream().map(warning -> new Say(Tone.warn, "Warning", warning));
        }
    }

    static Write create(ObjectKey key, JsonNode object) {
        return new Write("POST", key.type().path(key.namespace()), RawClient.JSON, object);
    }

    static Write delete(ObjectKey key) {
        return new Write("DELETE", key.path(), RawClient.JSON, null);
    }

    Verdict rehearse(KubernetesClient client) {
        return send(client, "&dryRun=All");
    }

    Verdict send(KubernetesClient client) {
        return send(client, "");
    }

    /** Throws if there is no answer, or if the login has expired, as neither says anything about the object. */
    private Verdict send(KubernetesClient client, String options) {
        HttpRequest request = client.getHttpClient()
                .newHttpRequestBuilder()
                .uri(client.getMasterUrl() + path + "?fieldManager=tenantry-console&fieldValidation=Strict"
                        + (type.contains("apply") ? "&force=true" : "") + options)
                .timeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .method(method, body == null ? null : type, body == null ? null : Json.write(body))
                .build();
        HttpResponse<String> response;
        try {
            response = client.getHttpClient().sendAsync(request, String.class).join();
        } catch (CompletionException e) {
            throw new KubernetesClientException("the API server did not answer", e);
        }
        if (response.code() == HttpURLConnection.HTTP_UNAUTHORIZED) {
            throw new Rejected(response.code(), "your login has expired");
        }
        boolean hasStatus = !response.isSuccessful()
                && response.headers("Content-Type").stream().anyMatch(given -> given.startsWith(RawClient.JSON));
        return new Verdict(
                response.code(),
                hasStatus
                        ? Json.read(response.body(), JsonNode.class)
                                .path("message")
                                .asText()
                        : "HTTP " + response.code(),
                response.headers("Warning").stream()
                        .map(header ->
                                WARNING.matcher(header).replaceFirst("$1").replaceAll("\\\\(.)", "$1"))
                        .toList());
    }
}
