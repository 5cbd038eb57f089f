package dev.tenantry.operator.quota;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.Owned;
import dev.tenantry.model.quota.Resize;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.Quantity;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One ConfigMap for each tenant, changed by compare-and-swap, through which replicas agree on moves. Its lock keeps
 * requests out of a move's way. Safety does not rest on the lock, which can lapse, but on the claims.
 */
final class Ledger {
    static final Duration LEASE = Duration.ofSeconds(5);
    private static final String PREFIX = "tenantry-budget-";
    private static final String KEY = "ledger";

    /**
     * @param uid that of the ConfigMap. A restore changes it, and makes the resourceVersions in here meaningless.
     * @param seen the version of the last write to a slice, which a replica's cache must have reached
     * @param claims writes that give, recorded before they are sent. The next mover completes them first.
     * @param departing the use of terminating namespaces, by UID, as their slices go before their Pods do
     */
    record Entry(
            @Nullable String uid,
            long lockedUntil,
            long movedAt,
            long seen,
            List<Resize> claims,
            Map<String, Map<String, Quantity>> departing) {
        static final Entry BLANK = new Entry(null, 0, 0, 0, List.of(), Map.of());
    }

    private final Platform platform;
    private final Cache<ConfigMap> cache;

    Ledger(Platform platform) {
        this.platform = platform;
        cache = platform.caches().in(platform.installation().namespace(), ConfigMap.class);
    }

    void onChange(Consumer<String> tenant) {
        cache.onChange(map -> Keys.tenantOf(map)
                .filter(name -> map.getMetadata().getName().equals(PREFIX + name))
                .ifPresent(tenant));
    }

    Entry read(String tenant) {
        return stored(tenant).map(Ledger::parse).orElse(Entry.BLANK);
    }

    boolean isLocked(String tenant) {
        return isLocked(read(tenant));
    }

    /** Empty while someone else has it. Throws a conflict if this replica's cache was behind. */
    Optional<Lock> lock(ResolvedTenant tenant) {
        Optional<ConfigMap> stored = stored(tenant.name());
        if (stored.map(Ledger::parse).filter(this::isLocked).isPresent()) {
            return Optional.empty();
        }
        var lock = new Lock(stored.orElseGet(() -> blank(tenant)));
        lock.claim(lock.entry.claims(), lock.entry.departing());
        return Optional.of(lock);
    }

    void forget(String tenant) {
        stored(tenant).ifPresent(map -> platform.client().resource(map).delete());
    }

    /** Each write fails if another replica has taken over. */
    final class Lock implements AutoCloseable {
        private ConfigMap stored;
        private Entry entry;

        private Lock(ConfigMap stored) {
            this.stored = stored;
            entry = parse(stored);
        }

        Entry entry() {
            return entry;
        }

        void claim(List<Resize> claims, Map<String, Map<String, Quantity>> departing) {
            entry = new Entry(entry.uid(), entry.lockedUntil(), entry.movedAt(), entry.seen(), claims, departing);
            write(platform.clock().millis() + LEASE.toMillis());
        }

        /** The claims are over, one way or the other, and no slice was written after {@code version}. */
        void settle(long version) {
            entry = new Entry(
                    entry.uid(),
                    entry.lockedUntil(),
                    entry.movedAt(),
                    Math.max(entry.seen(), version),
                    List.of(),
                    entry.departing());
        }

        @Override
        public void close() {
            write(0);
        }

        private void write(long lockedUntil) {
            entry = new Entry(
                    stored.getMetadata().getUid(),
                    lockedUntil,
                    platform.clock().millis(),
                    entry.seen(),
                    entry.claims(),
                    entry.departing());
            ConfigMap changed = new ConfigMapBuilder(stored)
                    .withData(Map.of(KEY, Json.write(entry)))
                    .build();
            stored = entry.uid() == null ? cache.create(changed) : cache.update(changed);
        }
    }

    private boolean isLocked(Entry entry) {
        return entry.lockedUntil() > platform.clock().millis();
    }

    private Optional<ConfigMap> stored(String tenant) {
        return cache.get(platform.installation().namespace(), PREFIX + tenant);
    }

    private ConfigMap blank(ResolvedTenant tenant) {
        var map = new ConfigMap();
        map.setMetadata(Owned.by(tenant.name(), PREFIX + tenant.name()));
        map.getMetadata().setNamespace(platform.installation().namespace());
        return map;
    }

    private static Entry parse(ConfigMap map) {
        String json = map.getData().get(KEY);
        Entry entry = json == null ? Entry.BLANK : Json.read(json, Entry.class);
        return entry.uid() == null || entry.uid().equals(map.getMetadata().getUid()) ? entry : Entry.BLANK;
    }
}
