package dev.tenantry.bench;

import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntConsumer;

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

    /** {@code change} gets the round's number, from 1. */
    Duration medianOf(int rounds, String name, int count, IntConsumer change, Runnable beforeEach)
            throws InterruptedException {
        var times = new ArrayList<Duration>();
        for (int round = 1; round <= rounds; round++) {
            beforeEach.run();
            var arrived = new CountDownLatch(count);
            awaited.put(name, arrived);
            long start = System.nanoTime();
            change.accept(round);
            if (!arrived.await(5, TimeUnit.MINUTES)) {
                throw new IllegalStateException(arrived.getCount() + " objects named " + name + " did not change");
            }
            times.add(Duration.ofNanos(System.nanoTime() - start));
        }
        return times.stream().sorted().toList().get(rounds / 2);
    }

    @Override
    public void close() {
        caches.close();
    }
}
