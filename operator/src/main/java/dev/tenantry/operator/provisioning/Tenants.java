package dev.tenantry.operator.provisioning;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import dev.tenantry.api.DeclaredNamespace;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.tenant.Fleet;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.cache.Store;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The cluster's tenants as they take effect, and their namespaces. */
public final class Tenants {
    /** For work that {@link #isConfirmed} holds back. */
    public static final Outcome UNCONFIRMED =
            Outcome.retrying(TenantReport.PROVISIONING, "the Tenant or its class has just changed");

    private final Store<ResolvedTenant> all = new Store<>();
    private final Map<String, String> confirmed = new ConcurrentHashMap<>();
    private final Store.Index<ResolvedTenant> byDeclaredNamespace;
    private final Store.Index<Namespace> namespaces;

    private final KubernetesClient client;
    private final Clock clock;
    private final Cache<Tenant> stored;
    private final Fleet fleet;
    private final Store.Index<Tenant> byClass;
    private final Store.Index<Tenant> byParent;

    public Tenants(KubernetesClient client, Caches caches, Clock clock) {
        this.client = client;
        this.clock = clock;
        stored = caches.all(Tenant.class);
        Cache<TenantClass> classes = caches.all(TenantClass.class);
        fleet = new Fleet(classes::get, stored::get);
        byClass = stored.index("class", tenant -> ResolvedTenant.classOf(tenant).stream());
        byParent = stored.index("parent", tenant -> ResolvedTenant.parentOf(tenant).stream());
        stored.onTransition(
                (before, after) -> refresh(requireNonNullElse(after, before).name()));
        classes.onTransition((before, after) -> {
            if (before == null || after == null || !Cache.specOf(before).equals(Cache.specOf(after))) {
                byClass.get(requireNonNullElse(after, before).name()).forEach(tenant -> refresh(tenant.name()));
            }
        });
        byDeclaredNamespace =
                index("declared", spec -> spec.namespaces().stream().map(DeclaredNamespace::name));
        namespaces = caches.all(Namespace.class).index("tenant", namespace -> Keys.tenantOf(namespace).stream());
    }

    public Store<ResolvedTenant> all() {
        return all;
    }

    public Optional<ResolvedTenant> get(String name) {
        return all.get(name);
    }

    /** The tenant that the object is labelled for. */
    public Optional<ResolvedTenant> of(HasMetadata object) {
        return Keys.tenantOf(object).flatMap(all::get);
    }

    public Fleet fleet() {
        return fleet;
    }

    /** For one that the cache may not have yet. */
    public ResolvedTenant resolve(Tenant tenant) {
        return ResolvedTenant.of(tenant, fleet).at(clock.instant());
    }

    /** As it asks to be, for a webhook. Its class is read afresh, as that is often applied a moment before. */
    public ResolvedTenant resolveAfresh(Tenant tenant) {
        return ResolvedTenant.withClass(tenant, afresh());
    }

    /**
     * Whether the tenant has really been like this, so that access may be given by it. Tenants and classes come by two watches.
     * If one is behind, a Tenant that has left a class meets what the class gained afterwards. It asks once for each revision.
     */
    public boolean isConfirmed(ResolvedTenant tenant) {
        if (tenant.className().isEmpty() || tenant.revision().equals(confirmed.get(tenant.name()))) {
            return true;
        }
        boolean same = Optional.ofNullable(
                        client.resources(Tenant.class).withName(tenant.name()).get())
                .map(live ->
                        ResolvedTenant.of(live, afresh()).at(clock.instant()).revision())
                .equals(Optional.of(tenant.revision()));
        if (same) {
            confirmed.put(tenant.name(), tenant.revision());
        }
        return same;
    }

    private Fleet afresh() {
        return new Fleet(
                name -> Optional.ofNullable(
                        client.resources(TenantClass.class).withName(name).get()),
                fleet.tenants());
    }

    public List<Tenant> ofClass(String name) {
        return byClass.get(name);
    }

    /** The Tenants that name this parent, as they ask to be. */
    public List<ResolvedTenant> subTenantsOf(String name) {
        return byParent.get(name).stream()
                .map(team -> ResolvedTenant.withClass(team, fleet))
                .toList();
    }

    public Store.Index<ResolvedTenant> index(String name, Function<TenantSpec, Stream<String>> keys) {
        return all.index(name, tenant -> tenant.readableSpec().stream().flatMap(keys));
    }

    /** The namespaces that carry the tenant's label. */
    public List<Namespace> namespacesOf(String tenant) {
        return namespaces.get(tenant);
    }

    /** The names of those, and of the declared ones, which may not exist or be someone else's. */
    public SortedSet<String> namespaceNames(ResolvedTenant tenant) {
        return Stream.concat(
                        namespacesOf(tenant.name()).stream().map(Cache::keyOf),
                        tenant.readableSpec().stream()
                                .flatMap(spec -> spec.namespaces().stream())
                                .map(DeclaredNamespace::name))
                .collect(toCollection(TreeSet::new));
    }

    /** Oldest first. */
    public List<ResolvedTenant> declaring(String namespace) {
        return byDeclaredNamespace.get(namespace).stream()
                .sorted(ResolvedTenant.OLDEST_FIRST)
                .toList();
    }

    /** Two watches and a timer call it. Each time it reads what is newest, so none can undo another. */
    public synchronized void refresh(String name) {
        Optional<List<Object>> before = all.get(name).map(Tenants::whatSubTenantsSee);
        Optional<ResolvedTenant> after = stored.get(name).map(this::resolve);
        all.set(name, after.orElse(null));
        if (after.isEmpty()) {
            confirmed.remove(name);
        }
        if (!before.equals(after.map(Tenants::whatSubTenantsSee))) {
            byParent.get(name).forEach(team -> all.set(team.name(), resolve(team)));
        }
    }

    private static List<Object> whatSubTenantsSee(ResolvedTenant parent) {
        return List.of(
                parent.revision(),
                parent.reported().map(TenantStatus::subTenants).orElse(List.of()));
    }
}
