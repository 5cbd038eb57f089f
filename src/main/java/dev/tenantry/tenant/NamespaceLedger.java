package dev.tenantry.tenant;

import static java.net.HttpURLConnection.HTTP_CONFLICT;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Owned;
import dev.tenantry.kube.Platform;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Counts a tenant's namespaces, including those that were admitted but are not in this replica's cache yet. Each
 * admission is written to a ConfigMap by compare-and-swap, so replicas cannot give the same place away twice.
 */
public final class NamespaceLedger {
    /** The API server gives up on a create after 34 s. What does not exist by then never will. */
    private static final Duration PENDING = Duration.ofSeconds(40);

    private static final int LOCKS = 64;

    private record Entry(String uid, long admittedAt) {}

    private final Platform platform;
    private final Tenants tenants;
    private final Cache<Namespace> namespaces;
    private final Map<String, Instant> recentlyDeleted = new ConcurrentHashMap<>();
    /** Requests on one replica take turns, so that conflicts are left to the rare race between replicas. */
    private final List<Object> locks = Stream.generate(Object::new).limit(LOCKS).toList();

    public NamespaceLedger(Platform platform, Tenants tenants) {
        this.platform = platform;
        this.tenants = tenants;
        this.namespaces = platform.caches().all(Namespace.class);
        namespaces.onTransition((before, after) -> {
            if (before != null && after == null) {
                recentlyDeleted.values().removeIf(deletedAt -> !isRecent(deletedAt));
                recentlyDeleted.put(
                        before.getMetadata().getUid(), platform.clock().instant());
            }
        });
    }

    /** Whether the tenant has room for the namespace. Unless it is a dry run, the place is then taken. */
    boolean reserve(TenantNamespace namespace, String uid, int limit, boolean dryRun) {
        synchronized (locks.get(Math.floorMod(namespace.tenant().name().hashCode(), LOCKS))) {
            while (true) {
                try {
                    return tryToReserve(namespace, uid, limit, dryRun);
                } catch (KubernetesClientException e) {
                    if (e.getCode() != HTTP_CONFLICT) {
                        throw e;
                    }
                }
            }
        }
    }

    public void forget(Tenant tenant) {
        platform.client().resource(blank(tenant)).delete();
    }

    private boolean tryToReserve(TenantNamespace namespace, String uid, int limit, boolean dryRun) {
        Tenant tenant = namespace.tenant();
        ConfigMap stored = platform.client().resource(blank(tenant)).get();
        ConfigMap ledger = stored == null ? blank(tenant) : stored;
        Map<String, String> entries = ledger.getData();
        entries.entrySet().removeIf(entry -> !counts(tenant, entry.getKey(), Json.read(entry.getValue(), Entry.class)));
        entries.put(
                namespace.name(),
                Json.write(new Entry(uid, platform.clock().instant().getEpochSecond())));

        Set<String> counted = tenants.namespaceNames(tenant);
        counted.removeIf(name ->
                namespaces.get(name).filter(live -> !belongs(live, tenant)).isPresent());
        counted.addAll(entries.keySet());
        if (counted.size() > limit) {
            return false;
        }
        if (dryRun) {
            return true;
        }
        if (stored == null) {
            platform.client().resource(ledger).create();
        } else {
            platform.client().resource(ledger).update();
        }
        return true;
    }

    private boolean counts(Tenant tenant, String name, Entry entry) {
        var cached =
                namespaces.get(name).filter(live -> live.getMetadata().getUid().equals(entry.uid()));
        if (cached.isPresent()) {
            return belongs(cached.get(), tenant);
        }
        if (recentlyDeleted.containsKey(entry.uid())) {
            return false;
        }
        if (isRecent(Instant.ofEpochSecond(entry.admittedAt()))) {
            return true;
        }
        Namespace live = platform.client().namespaces().withName(name).get();
        return live != null && belongs(live, tenant);
    }

    private boolean isRecent(Instant moment) {
        return moment.plus(PENDING).isAfter(platform.clock().instant());
    }

    private static boolean belongs(Namespace namespace, Tenant tenant) {
        return Keys.tenantOf(namespace).equals(Optional.of(tenant.name()));
    }

    private ConfigMap blank(Tenant tenant) {
        var ledger = new ConfigMap();
        ledger.setMetadata(Owned.by(tenant, "tenantry-namespaces-" + tenant.name()));
        ledger.getMetadata().setNamespace(platform.installation().namespace());
        return ledger;
    }
}
