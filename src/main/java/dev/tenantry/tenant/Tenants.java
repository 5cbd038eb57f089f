package dev.tenantry.tenant;

import static java.util.stream.Collectors.toCollection;

import dev.tenantry.access.Subjects;
import dev.tenantry.api.DeclaredNamespace;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Selector;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Caches;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The Tenants of the cluster, looked up in the ways that admission and provisioning need. */
public final class Tenants {
    private final Cache<Tenant> cache;
    private final Cache.Index<Tenant> byOwner;
    private final Cache.Index<Tenant> byDeclaredNamespace;
    private final Cache.Index<Tenant> byReferredNamespace;
    private final Cache.Index<Tenant> byPrefix;
    private final Cache.Index<Tenant> byClusterRole;
    private final Cache.Index<Namespace> namespaces;

    public Tenants(Caches caches) {
        cache = caches.all(Tenant.class);
        byOwner =
                index("owner", spec -> spec.owners().stream().map(Subjects::of).map(Subjects::identity));
        byDeclaredNamespace =
                index("declared", spec -> spec.namespaces().stream().map(DeclaredNamespace::name));
        byReferredNamespace = index("referred", Tenants::referredNamespaces);
        byClusterRole = index("role", AccessPlanner::clusterRoles);
        byPrefix = cache.index("prefix", tenant -> prefixOf(tenant).stream());
        namespaces = caches.namespacesByTenant();
    }

    public Cache<Tenant> cache() {
        return cache;
    }

    /** The namespaces that carry the tenant's label. */
    public List<Namespace> namespacesOf(String tenant) {
        return namespaces.get(tenant);
    }

    /** The names of those, and of the declared ones, which may not exist or be someone else's. */
    public SortedSet<String> namespaceNames(Tenant tenant) {
        return Stream.concat(
                        namespacesOf(tenant.name()).stream()
                                .map(namespace -> namespace.getMetadata().getName()),
                        tenant.readableSpec().stream()
                                .flatMap(spec -> spec.namespaces().stream())
                                .map(DeclaredNamespace::name))
                .collect(toCollection(TreeSet::new));
    }

    /** Each once, however many of the identities own it. */
    public List<Tenant> ownedBy(Stream<String> identities) {
        var owned = new TreeMap<String, Tenant>();
        identities
                .flatMap(identity -> byOwner.get(identity).stream())
                .forEach(tenant -> owned.put(tenant.name(), tenant));
        return List.copyOf(owned.values());
    }

    /** Oldest first. */
    public List<Tenant> declaring(String namespace) {
        return byDeclaredNamespace.get(namespace).stream()
                .sorted(TenantryResource.OLDEST_FIRST)
                .toList();
    }

    public List<Tenant> using(String clusterRole) {
        return byClusterRole.get(clusterRole);
    }

    boolean anyRefersTo(String namespace) {
        return !byDeclaredNamespace.get(namespace).isEmpty()
                || !byReferredNamespace.get(namespace).isEmpty();
    }

    boolean anyHasPrefix(String prefix) {
        return !byPrefix.get(prefix).isEmpty();
    }

    static Optional<String> prefixOf(Tenant tenant) {
        return tenant.readableSpec()
                .map(TenantSpec::selfService)
                .map(selfService -> selfService.prefixFor(tenant.name()));
    }

    private Cache.Index<Tenant> index(String name, Function<TenantSpec, Stream<String>> keys) {
        return cache.index(name, tenant -> tenant.readableSpec().stream().flatMap(keys));
    }

    /** Whoever made one of these namespaces would get what the tenant gives to it. */
    private static Stream<String> referredNamespaces(TenantSpec spec) {
        Stream<String> homes =
                spec.people().map(Subjects::of).flatMap(subject -> Subjects.homeNamespace(subject).stream());
        Stream<String> peers = spec.networkIsolation().allow().stream()
                .flatMap(rule -> rule.from().stream())
                .flatMap(peer -> Stream.ofNullable(peer.namespaceSelector()))
                .flatMap(Selector::requirements)
                .filter(requirement -> requirement.key().equals(Keys.NAMESPACE_NAME) && requirement.needsTheLabel())
                .flatMap(requirement -> requirement.values().stream());
        return Stream.of(
                        homes,
                        peers,
                        spec.secrets().stream().map(secret -> secret.from().namespace()))
                .flatMap(Function.identity());
    }
}
