package dev.tenantry.runtime.client;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads from the API server in pages. Of a Pod's status it keeps only the phase. */
public record ApiReader(RawClient raw, Discovery discovery) implements ClusterReader {
    private static final Digest POD = Digest.WITHOUT_OWNERS.onlyKeys("status", "phase"::equals);

    public ApiReader(KubernetesClient client) {
        this(new RawClient(client), new Discovery(client));
    }

    @Override
    public Optional<ResourceType> byPlural(String group, String plural) {
        return discovery.byPlural(group, plural);
    }

    @Override
    public Optional<ResourceType> byKind(String apiVersion, String kind) {
        return discovery.byKind(apiVersion, kind);
    }

    @Override
    public boolean list(ResourceType type, @Nullable String namespace, Consumer<ObjectNode> each) {
        Digest digest = type.resource().equals("pods") ? POD : Digest.WITHOUT_OWNERS;
        return isAllowed(() -> raw.list(
                Query.all(type).in(namespace),
                object -> each.accept(digest.read(object, ObjectNode.class)
                        .put("apiVersion", type.apiVersion())
                        .put("kind", type.kind()))));
    }

    @Override
    public boolean listMetadata(ResourceType type, @Nullable String namespace, Consumer<ObjectMeta> each) {
        return isAllowed(() -> raw.list(
                Query.all(type).in(namespace).metadata(), object -> each.accept(RawClient.metadataOf(object))));
    }

    @Override
    public boolean get(ObjectKey key, Consumer<ObjectNode> found) {
        return isAllowed(() -> found.accept(raw.send(
                "GET",
                key.path(),
                RawClient.JSON,
                null,
                object -> Digest.WITHOUT_OWNERS.read(object, ObjectNode.class))));
    }

    @Override
    public int minorVersion() {
        return Integer.parseInt(raw.client().getKubernetesVersion().getMinor().replaceAll("\\D", ""));
    }

    private static boolean isAllowed(Runnable request) {
        try {
            request.run();
            return true;
        } catch (KubernetesClientException e) {
            if (e.getCode() != HTTP_FORBIDDEN && e.getCode() != HTTP_NOT_FOUND) {
                throw e;
            }
            return e.getCode() == HTTP_NOT_FOUND;
        }
    }
}
