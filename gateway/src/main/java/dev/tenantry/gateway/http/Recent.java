package dev.tenantry.gateway.http;

import io.vertx.core.Future;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Answers that hold for a minute. Failures are not kept. */
public final class Recent<V> {
    private static final long NANOS = TimeUnit.MINUTES.toNanos(1);

    private record Kept<V>(V value, long since) {}

    private final int most;
    private final Map<String, Kept<V>> kept = new LinkedHashMap<>();

    public Recent(int most) {
        this.most = most;
    }

    public Future<V> get(String key, Supplier<Future<V>> find) {
        Kept<V> known = kept.get(key);
        if (known != null && System.nanoTime() - known.since() < NANOS) {
            return Future.succeededFuture(known.value());
        }
        return find.get().onSuccess(value -> {
            kept.remove(key);
            kept.put(key, new Kept<>(value, System.nanoTime()));
            if (kept.size() > most) {
                kept.remove(kept.keySet().iterator().next());
            }
        });
    }
}
