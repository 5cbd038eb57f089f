package dev.tenantry.kube;

import io.fabric8.kubernetes.api.model.ListOptionsBuilder;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One {@link MetadataWatch} for each kind, started when it is first needed. */
public final class MetadataWatches<K> {
    /** How soon a watch that was refused is tried again. */
    public static final Duration RETRY = Duration.ofSeconds(10);

    /** Either a running watch, or why there is none. */
    public record Attempt<K>(Optional<MetadataWatch<K>> watch, String problem, Instant at) {}

    private final Platform platform;
    private final BiFunction<ResourceType, ObjectMeta, Optional<K>> reduce;
    private final Function<ResourceType, MetadataWatch.Listener<K>> listeners;
    private final Map<String, AtomicReference<@Nullable Attempt<K>>> attempts = new ConcurrentHashMap<>();

    public MetadataWatches(
            Platform platform,
            BiFunction<ResourceType, ObjectMeta, Optional<K>> reduce,
            Function<ResourceType, MetadataWatch.Listener<K>> listeners) {
        this.platform = platform;
        this.reduce = reduce;
        this.listeners = listeners;
    }

    public Attempt<K> of(ResourceType type) {
        var latest = attempts.computeIfAbsent(type.resource(), key -> new AtomicReference<>());
        synchronized (latest) {
            Attempt<K> attempt = latest.get();
            Instant now = platform.clock().instant();
            if (attempt == null
                    || !attempt.watch()
                            .map(MetadataWatch::isRunning)
                            .orElse(now.isBefore(attempt.at().plus(RETRY)))) {
                attempt = start(type, now);
                latest.set(attempt);
            }
            return attempt;
        }
    }

    private Attempt<K> start(ResourceType type, Instant now) {
        try {
            // Asked first, as the informer would log a refusal, which is to be expected here, as an error.
            type.in(platform.metadataClient())
                    .inAnyNamespace()
                    .list(new ListOptionsBuilder().withLimit(1L).build());
            var watch = new MetadataWatch<>(
                    platform, type, metadata -> reduce.apply(type, metadata), listeners.apply(type));
            return new Attempt<>(Optional.of(watch), "", now);
        } catch (KubernetesClientException e) {
            return new Attempt<>(Optional.empty(), "cannot watch " + type.resource() + ": " + Clients.describe(e), now);
        }
    }
}
