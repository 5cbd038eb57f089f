package dev.tenantry.bench;

import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Times how long a change takes to reach many objects of one name, outside the namespace {@code default}. */
final class Arrivals implements AutoCloseable {
    private final Map<String, CountDownLatch> awaited = new ConcurrentHashMap<>();
    private final Caches caches;

    Arrivals(KubernetesClient client) {
        this(client, Secret.class, Secret::getData);
    }

    <T extends HasMetadata> Arrivals(KubernetesClient client, Class<T> kind, Function<T, ?> content) {
        caches = new Caches(new RawClient(client), Map.of());
        caches.all(kind).onTransition((before, after) -> {
            if (before != null
                    && after != null
                    && !content.apply(before).equals(content.apply(after))
                    && !after.getMetadata().getNamespace().equals("default")) {
                Optional.ofNullable(awaited.get(after.getMetadata().getName())).ifPresent(CountDownLatch::countDown);
            }
        });
        caches.start();
    }

    /** Each use of the result is one more round. {@code change} gets its number, from 1. */
    Supplier<Duration> rounds(String name, int count, IntConsumer change, Runnable beforeEach) {
        var round = new AtomicInteger();
        return () -> {
            beforeEach.run();
            var arrived = new CountDownLatch(count);
            awaited.put(name, arrived);
            return BareClient.time(() -> {
                change.accept(round.incrementAndGet());
                await(arrived, name);
            });
        };
    }

    Duration medianOf(int rounds, String name, int count, IntConsumer change, Runnable beforeEach) {
        return Interleaved.median(Stream.generate(rounds(name, count, change, beforeEach))
                .limit(rounds)
                .toList());
    }

    private static void await(CountDownLatch arrived, String name) {
        try {
            if (!arrived.await(5, TimeUnit.MINUTES)) {
                throw new IllegalStateException(arrived.getCount() + " objects named " + name + " did not change");
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        caches.close();
    }
}
