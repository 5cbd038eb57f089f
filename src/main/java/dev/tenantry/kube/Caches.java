package dev.tenantry.kube;

import dev.tenantry.api.Keys;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The operator's caches: one watch for each kind, whoever asks for it. */
public final class Caches implements AutoCloseable {
    /** Paging bounds memory, and makes the first list a fresh one. */
    public static final long PAGE = 500;

    private record Key(
            Class<?> type,
            @Nullable String namespace,
            Map<String, String> labels,
            Map<String, String> fields,
            boolean onDemand) {}

    private final KubernetesClient client;
    private final Watchdog watchdog = new Watchdog();
    private final Map<Key, Cache<?>> caches = new ConcurrentHashMap<>();

    public Caches(KubernetesClient client) {
        this.client = client;
    }

    public <T extends HasMetadata> Cache<T> all(Class<T> type) {
        return cache(type, new Key(type, null, Map.of(), Map.of(), false));
    }

    public <T extends HasMetadata> Cache<T> in(String namespace, Class<T> type) {
        return cache(type, new Key(type, namespace, Map.of(), Map.of(), false));
    }

    public <T extends HasMetadata> Cache<T> named(String namespace, String name, Class<T> type) {
        return cache(type, new Key(type, namespace, Map.of(), Map.of("metadata.name", name), false));
    }

    public Watchdog watchdog() {
        return watchdog;
    }

    /** Only the objects that the operator made for itself or for a Tenant. */
    public <T extends HasMetadata> Cache<T> owned(Class<T> type) {
        return cache(type, new Key(type, null, Map.of(Keys.MANAGED_BY, Owned.BY_OPERATOR), Map.of(), false));
    }

    /** For a kind that the cluster may not serve. Its user starts it. */
    public <T extends HasMetadata> Cache<T> onDemand(Class<T> type, String managedBy) {
        return cache(type, new Key(type, null, Map.of(Keys.MANAGED_BY, managedBy), Map.of(), true));
    }

    public Cache.Index<Namespace> namespacesByTenant() {
        return all(Namespace.class).index("tenant", namespace -> Keys.tenantOf(namespace).stream());
    }

    /** Starts every watch, and returns once all have listed. */
    public void start() {
        CompletableFuture.allOf(caches.entrySet().stream()
                        .filter(cache -> !cache.getKey().onDemand())
                        .map(cache -> cache.getValue().informer().start().toCompletableFuture())
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    @Override
    public void close() {
        watchdog.close();
        caches.values().forEach(cache -> cache.informer().stop());
    }

    @SuppressWarnings("unchecked") // The key holds the type.
    private <T extends HasMetadata> Cache<T> cache(Class<T> type, Key wanted) {
        return (Cache<T>) caches.computeIfAbsent(wanted, key -> {
            client.getKubernetesSerialization().registerKubernetesResource(type);
            var all = client.resources(type);
            var watched = key.namespace() == null
                    ? all.inAnyNamespace().withLabels(key.labels())
                    : all.inNamespace(key.namespace()).withLabels(key.labels()).withFields(key.fields());
            var informer = watched.withLimit(PAGE).runnableInformer(0);
            watchdog.monitor("the watch of " + HasMetadata.getPlural(type), new WatchProgress<>(informer, watched));
            return new Cache<>(informer);
        });
    }
}
