package dev.tenantry.kube;

import dev.tenantry.api.Keys;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** The operator's caches: one watch for each kind, whoever asks for it. */
public final class Caches implements AutoCloseable {
    /** Paging bounds memory, and makes the first list a fresh one. */
    public static final long PAGE = 500;

    private final KubernetesClient client;
    private final Map<List<Object>, Cache<?>> caches = new ConcurrentHashMap<>();

    public Caches(KubernetesClient client) {
        this.client = client;
    }

    public <T extends HasMetadata> Cache<T> all(Class<T> type) {
        return matching(type, Map.of());
    }

    /** Only the objects that the operator made for itself or for a Tenant. */
    public <T extends HasMetadata> Cache<T> owned(Class<T> type) {
        return matching(type, Map.of(Keys.MANAGED_BY, Owned.BY_OPERATOR));
    }

    public Cache.Index<Namespace> namespacesByTenant() {
        return all(Namespace.class).index("tenant", namespace -> Keys.tenantOf(namespace).stream());
    }

    /** Starts every watch, and returns once all have listed. */
    public void start() {
        CompletableFuture.allOf(caches.values().stream()
                        .map(cache -> cache.informer().start().toCompletableFuture())
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    @Override
    public void close() {
        caches.values().forEach(cache -> cache.informer().stop());
    }

    @SuppressWarnings("unchecked") // The key holds the type.
    private <T extends HasMetadata> Cache<T> matching(Class<T> type, Map<String, String> labels) {
        return (Cache<T>) caches.computeIfAbsent(List.of(type, labels), key -> {
            client.getKubernetesSerialization().registerKubernetesResource(type);
            return new Cache<>(client.resources(type)
                    .inAnyNamespace()
                    .withLabels(labels)
                    .withLimit(PAGE)
                    .runnableInformer(0));
        });
    }
}
