package dev.tenantry.kube;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Status;
import io.fabric8.kubernetes.api.model.StatusBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Requests that are made as someone else. It is only a set of headers over a client's connections, so it is free to
 * make, needs no closing, and holds no token that could outlive a ServiceAccount.
 */
public record Impersonated(KubernetesClient client, String username, Map<String, String> extras) {
    private static final String JSON = "application/json";
    private static final String MERGE_PATCH = "application/merge-patch+json";
    private static final String METADATA = JSON + ";as=PartialObjectMetadata;g=meta.k8s.io;v=v1";
    private static final String METADATA_LIST = JSON + ";as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    public Optional<ObjectNode> get(ObjectKey key) {
        return unlessAbsent(() -> send("GET", path(key), JSON, null, null));
    }

    public Optional<ObjectMeta> getMetadata(ObjectKey key) {
        return unlessAbsent(() -> metadata(send("GET", path(key), METADATA, null, null)));
    }

    /** Hands the objects over as they arrive, in pages so small that even the largest objects fit in memory. */
    public void list(
            ResourceType type,
            @Nullable String namespace,
            String labelSelector,
            int pageSize,
            Consumer<ObjectNode> each) {
        pages(
                path(type, namespace),
                labelSelector,
                pageSize,
                JSON,
                item -> each.accept(item.put("apiVersion", type.apiVersion()).put("kind", type.kind())));
    }

    public List<ObjectMeta> listMetadata(ResourceType type, @Nullable String namespace, String labelSelector) {
        var found = new ArrayList<ObjectMeta>();
        pages(path(type, namespace), labelSelector, Caches.PAGE, METADATA_LIST, item -> found.add(metadata(item)));
        return found;
    }

    public ObjectMeta apply(ObjectKey key, JsonNode object, String manager, boolean force) {
        String query = "?fieldManager=" + encode(manager) + "&force=" + force;
        return metadata(send("PATCH", path(key) + query, METADATA, "application/apply-patch+yaml", object));
    }

    public ObjectMeta merge(ObjectKey key, JsonNode patch, String manager) {
        return metadata(send("PATCH", path(key) + "?fieldManager=" + encode(manager), METADATA, MERGE_PATCH, patch));
    }

    /** Fails with a conflict if the object has changed since that version. */
    public void delete(ObjectKey key, String resourceVersion) {
        ObjectNode options = Json.MAPPER.createObjectNode().put("propagationPolicy", "Background");
        options.putObject("preconditions").put("resourceVersion", resourceVersion);
        unlessAbsent(() -> send("DELETE", path(key), JSON, JSON, options));
    }

    private void pages(String path, String labelSelector, long size, String accept, Consumer<ObjectNode> each) {
        String next = "";
        do {
            String query = "?limit=" + size + "&labelSelector=" + encode(labelSelector) + "&continue=" + encode(next);
            JsonNode page = send("GET", path + query, accept, null, null);
            page.path("items").forEach(item -> each.accept((ObjectNode) item));
            next = page.at("/metadata/continue").asText();
        } while (!next.isEmpty());
    }

    private ObjectNode send(
            String method, String path, String accept, @Nullable String contentType, @Nullable JsonNode body) {
        HttpRequest.Builder request = client.getHttpClient()
                .newHttpRequestBuilder()
                .uri(client.getMasterUrl() + path)
                .timeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .method(method, contentType, body == null ? null : Json.write(body))
                .header("Accept", accept)
                .header("Impersonate-User", username);
        extras.forEach((key, value) -> request.header("Impersonate-Extra-" + encode(key), value));
        try {
            HttpResponse<byte[]> response = client.getHttpClient()
                    .sendAsync(request.build(), byte[].class)
                    .join();
            if (!response.isSuccessful()) {
                throw new KubernetesClientException(status(response));
            }
            return Json.MAPPER.readValue(response.body(), ObjectNode.class);
        } catch (CompletionException e) {
            throw new KubernetesClientException("the API server did not answer", e);
        } catch (IOException e) {
            throw new KubernetesClientException("the API server's answer is not JSON"); // The cause would quote it.
        }
    }

    private static Status status(HttpResponse<byte[]> response) throws IOException {
        return response.headers("Content-Type").stream().anyMatch(type -> type.startsWith(JSON))
                ? Json.MAPPER.readValue(response.body(), Status.class)
                : new StatusBuilder()
                        .withCode(response.code())
                        .withMessage("HTTP " + response.code())
                        .build();
    }

    private static <T> Optional<T> unlessAbsent(Supplier<T> request) {
        try {
            return Optional.of(request.get());
        } catch (KubernetesClientException e) {
            // A proxy's 404, or that for a kind which is no longer served, says nothing about the object.
            if (e.getCode() == HTTP_NOT_FOUND
                    && e.getStatus().getDetails() != null
                    && e.getStatus().getDetails().getName() != null) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private static ObjectMeta metadata(JsonNode object) {
        return Json.MAPPER.convertValue(object.get("metadata"), ObjectMeta.class);
    }

    private static String path(ObjectKey key) {
        return path(key.type(), key.namespace()) + "/" + encode(key.name());
    }

    private static String path(ResourceType type, @Nullable String namespace) {
        ObjectKey.checkNamespace(namespace);
        return (type.group().isEmpty() ? "api/" : "apis/") + type.apiVersion()
                + (namespace == null ? "" : "/namespaces/" + namespace) + "/" + type.plural();
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }
}
