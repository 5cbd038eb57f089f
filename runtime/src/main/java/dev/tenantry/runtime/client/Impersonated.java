package dev.tenantry.runtime.client;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.common.ObjectKey;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Requests that are made as someone else. It is only a set of headers over a client's connections, so it is free to
 * make, needs no closing, and holds no token that could outlive a ServiceAccount.
 */
public final class Impersonated {
    /** Reading an object with more throws {@link Digest.TooLarge}. */
    private static final Digest BOUNDED = Digest.WITHOUT_OWNERS.atMost(200_000);

    private static final int PAGE = 50;

    private final RawClient raw;

    public Impersonated(KubernetesClient client, String username, Map<String, String> extras) {
        var headers = new HashMap<>(Map.of("Impersonate-User", username));
        extras.forEach((key, value) -> headers.put("Impersonate-Extra-" + encode(key), value));
        raw = new RawClient(client, headers);
    }

    public Optional<ObjectNode> get(ObjectKey key) {
        return unlessAbsent(() ->
                raw.send("GET", key.path(), RawClient.JSON, null, object -> BOUNDED.read(object, ObjectNode.class)));
    }

    public Optional<ObjectMeta> getMetadata(ObjectKey key) {
        return unlessAbsent(() -> raw.send("GET", key.path(), RawClient.METADATA, null, RawClient::metadataOf));
    }

    public void list(Query query, Consumer<ObjectNode> each) {
        raw.list(
                query,
                PAGE,
                object -> each.accept(BOUNDED.read(object, ObjectNode.class)
                        .put("apiVersion", query.type().apiVersion())
                        .put("kind", query.type().kind())));
    }

    public void listMetadata(Query query, Consumer<ObjectMeta> each) {
        raw.list(query.metadata(), object -> each.accept(RawClient.metadataOf(object)));
    }

    public ObjectMeta apply(ObjectKey key, JsonNode object, String manager, boolean force) {
        return patch(
                key,
                "?fieldManager=" + encode(manager) + "&force=" + force,
                new RawClient.Body(RawClient.APPLY_PATCH, object));
    }

    public ObjectMeta merge(ObjectKey key, JsonNode patch, String manager) {
        return patch(key, "?fieldManager=" + encode(manager), new RawClient.Body(RawClient.MERGE_PATCH, patch));
    }

    /** Fails with a conflict if the object has changed since that version. */
    public void delete(ObjectKey key, String resourceVersion) {
        var options =
                Map.of("propagationPolicy", "Background", "preconditions", Map.of("resourceVersion", resourceVersion));
        unlessAbsent(() -> raw.send(
                "DELETE",
                key.path(),
                RawClient.JSON,
                new RawClient.Body(RawClient.JSON, options),
                JsonParser::skipChildren));
    }

    private ObjectMeta patch(ObjectKey key, String query, RawClient.Body body) {
        return raw.send("PATCH", key.path() + query, RawClient.METADATA, body, RawClient::metadataOf);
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

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }
}
