package dev.tenantry.runtime.cache;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The operator's caches: one watch for each kind, whoever asks for it. */
public final class Caches implements AutoCloseable {
    private final RawClient raw;
    private final Map<Class<?>, Digest> digests;
    private final Watchdog watchdog = new Watchdog();
    private final MetadataFeeds feeds;
    private final List<ReducedWatch<?>> reduced = new CopyOnWriteArrayList<>();
    private final Map<Query, Cache<?>> caches = new ConcurrentHashMap<>();
    private final Set<Cache<?>> onDemand = ConcurrentHashMap.newKeySet();

    /** {@code digests} are for the kinds of which less than the whole object is kept. */
    public Caches(RawClient raw, Map<Class<?>, Digest> digests) {
        this.raw = raw;
        this.digests = digests;
        feeds = new MetadataFeeds(raw, watchdog);
    }

    public <T extends HasMetadata> Cache<T> all(Class<T> kind) {
        return cache(kind, query -> query);
    }

    public <T extends HasMetadata> Cache<T> in(String namespace, Class<T> kind) {
        return cache(kind, query -> query.in(namespace));
    }

    public <T extends HasMetadata> Cache<T> named(String namespace, String name, Class<T> kind) {
        return cache(kind, query -> query.in(namespace).named(name));
    }

    public <T extends HasMetadata> Cache<T> labelled(String namespace, String selector, Class<T> kind) {
        return cache(kind, query -> query.in(namespace).labelled(selector));
    }

    /** Its user starts it. */
    public <K> ReducedWatch<K> reduced(ResourceType type, Digest digest, Function<JsonNode, K> reduce) {
        var made = new ReducedWatch<>(raw, type, digest, reduce);
        reduced.removeIf(earlier -> !earlier.isRunning());
        reduced.add(made);
        watchdog.monitor(
                "the watch of " + type.plural(),
                () -> made.isRunning() ? made.watch().outstanding() : Optional.empty());
        return made;
    }

    /** Only the objects that the operator made for itself or for a Tenant. */
    public <T extends HasMetadata> Cache<T> owned(Class<T> kind) {
        return cache(kind, query -> query.labelled(Keys.MANAGED_BY + "=" + Owned.BY_OPERATOR));
    }

    /** The objects that {@link #owned} leaves out, by a digest of their own. */
    public <T extends HasMetadata> Cache<T> notOwned(Class<T> kind, Digest digest) {
        return cache(kind, query -> query.labelled(Keys.MANAGED_BY + "!=" + Owned.BY_OPERATOR), digest);
    }

    /** All that Tenantry manages of a kind which the cluster may not serve. Its user starts it. */
    public <T extends HasMetadata> Cache<T> onDemand(Class<T> kind) {
        Cache<T> cache = cache(kind, query -> query.labelled(Keys.MANAGED_BY));
        onDemand.add(cache);
        return cache;
    }

    public Watchdog watchdog() {
        return watchdog;
    }

    /** Starts every watch, and returns once all have listed and their listeners have heard of it. */
    public void start() {
        caches.values().stream()
                .filter(cache -> !onDemand.contains(cache))
                .map(cache -> cache.watch().start())
                .toList()
                .forEach(CompletableFuture::join);
    }

    @Override
    public void close() {
        watchdog.close();
        feeds.close();
        reduced.forEach(each -> each.watch().close());
        caches.values().forEach(cache -> cache.watch().close());
    }

    MetadataFeeds feeds() {
        return feeds;
    }

    private <T extends HasMetadata> Cache<T> cache(Class<T> kind, UnaryOperator<Query> narrow) {
        return cache(kind, narrow, digests.getOrDefault(kind, Digest.WITHOUT_OWNERS));
    }

    @SuppressWarnings("unchecked") // The query holds the kind.
    private <T extends HasMetadata> Cache<T> cache(Class<T> kind, UnaryOperator<Query> narrow, Digest digest) {
        return (Cache<T>) caches.computeIfAbsent(narrow.apply(Query.all(ResourceType.of(kind))), query -> {
            var cache = new Cache<>(new Remote<>(raw, kind, digest), query);
            watchdog.monitor("the watch of " + query.type().plural(), cache.watch());
            return cache;
        });
    }
}
