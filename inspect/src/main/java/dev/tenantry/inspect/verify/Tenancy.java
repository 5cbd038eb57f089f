package dev.tenantry.inspect.verify;

import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The cluster's tenants, and whose each namespace is. A namespace may name a tenant that has no Tenant. */
final class Tenancy {
    private final NavigableMap<String, ResolvedTenant> tenants = new TreeMap<>();
    private final Map<String, Namespace> namespaces = new HashMap<>();
    private final NavigableMap<String, List<Namespace>> held = new TreeMap<>();

    Tenancy(List<ResolvedTenant> tenants, List<Namespace> namespaces) {
        tenants.forEach(tenant -> this.tenants.put(tenant.name(), tenant));
        for (Namespace namespace : namespaces) {
            this.namespaces.put(name(namespace), namespace);
            Keys.tenantOf(namespace)
                    .ifPresent(tenant -> held.computeIfAbsent(tenant, key -> new ArrayList<>())
                            .add(namespace));
        }
    }

    static String name(Namespace namespace) {
        return namespace.getMetadata().getName();
    }

    static TenantNamespace planned(ResolvedTenant tenant, Namespace namespace) {
        return tenant.place(name(namespace), namespace.getMetadata().getLabels());
    }

    static boolean isSharedService(Map<String, String> labels) {
        return "true".equals(labels.get(Keys.SHARED_SERVICE));
    }

    List<ResolvedTenant> tenants() {
        return List.copyOf(tenants.values());
    }

    Optional<ResolvedTenant> tenant(String name) {
        return Optional.ofNullable(tenants.get(name));
    }

    Optional<String> holderOf(String namespace) {
        return Optional.ofNullable(namespaces.get(namespace)).flatMap(Keys::tenantOf);
    }

    Collection<Namespace> namespaces() {
        return namespaces.values();
    }

    boolean exists(String namespace) {
        return namespaces.containsKey(namespace);
    }

    boolean isSharedService(String namespace) {
        Namespace found = namespaces.get(namespace);
        return found != null && isSharedService(found.getMetadata().getLabels());
    }

    List<Namespace> namespacesOf(String tenant) {
        return held.getOrDefault(tenant, List.of());
    }

    /** Without those that are being deleted, which take nothing new and lose their objects in any order. */
    List<Namespace> activeIn(String tenant) {
        return namespacesOf(tenant).stream()
                .filter(namespace -> !namespace.isMarkedForDeletion())
                .toList();
    }

    /** Every tenant that has a namespace. */
    Set<String> holders() {
        return held.keySet();
    }

    /** A namespace of the next tenant that is not one of these, so that each tenant is tried by another. */
    Optional<String> neighbourOf(String tenant, Collection<String> own) {
        return Stream.concat(
                        held.tailMap(tenant, false).keySet().stream(), held.headMap(tenant, false).keySet().stream())
                .filter(other -> !own.contains(other))
                .findFirst()
                .map(other -> name(namespacesOf(other).get(0)));
    }
}
