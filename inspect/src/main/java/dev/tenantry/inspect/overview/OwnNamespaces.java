package dev.tenantry.inspect.overview;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Member;
import dev.tenantry.api.Owner;
import dev.tenantry.api.Principal;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * The tenants' namespaces in which the caller is bound to a role. Their Tenants supply the candidates, and RBAC decides.
 *
 * @param tenants those that the caller may read and that name them as an owner or a member
 * @param pending namespaces that such a Tenant promises the caller, and to which they have no access yet
 */
public record OwnNamespaces(String user, List<String> tenants, List<Entry> namespaces, List<Entry> pending) {
    public enum Access {
        owner,
        member,
        /** Through a RoleBinding that the Tenant's owners and members do not explain. */
        other
    }

    public record Entry(@JsonUnwrapped Place place, String tenant, Access access, List<String> clusterRoles) {}

    /** The client's own namespace is a candidate too, which serves those who may read no Tenant. */
    public static OwnNamespaces find(KubernetesClient client, Self self, List<ResolvedTenant> readable) {
        List<ResolvedTenant> own = readable.stream()
                .filter(tenant -> tenant.readableSpec().stream()
                        .flatMap(TenantSpec::people)
                        .anyMatch(self::is))
                .toList();
        var tenantOf = new TreeMap<String, ResolvedTenant>();
        own.forEach(tenant -> Place.namesIn(tenant).forEach(name -> tenantOf.put(name, tenant)));
        var names = new TreeSet<>(tenantOf.keySet());
        names.add(client.getNamespace());

        Map<String, Entry> candidates = Reads.each(names, name -> {
            Optional<Namespace> live = Reads.namespace(client, name);
            ResolvedTenant tenant = tenantOf.get(name);
            return tenant == null
                    ? live.flatMap(OwnNamespaces::unexplained)
                    : Optional.of(promised(tenant, Place.of(tenant, name, live), self::is));
        });
        Map<String, Entry> bound = Reads.each(
                candidates.keySet(),
                name -> Optional.ofNullable(candidates.get(name)).filter(entry -> self.isBoundIn(name)));
        return new OwnNamespaces(
                self.name(),
                own.stream().map(ResolvedTenant::name).toList(),
                bound.values().stream().sorted(comparing(Entry::tenant)).toList(),
                candidates.values().stream()
                        .filter(entry -> !bound.containsKey(entry.place().name())
                                && !entry.clusterRoles().isEmpty()
                                && entry.place().state() != Place.State.Terminating)
                        .toList());
    }

    private static Entry promised(ResolvedTenant tenant, Place place, Predicate<Principal> isCaller) {
        var namespace = tenant.in(place.name(), place.environment());
        List<Principal> held = tenant.spec()
                .people()
                .filter(isCaller)
                .filter(principal -> !(principal instanceof Member member) || namespace.inAnyOf(member.environments()))
                .toList();
        Access access = held.stream().anyMatch(Owner.class::isInstance) ? Access.owner : Access.member;
        return new Entry(
                place,
                tenant.name(),
                held.isEmpty() ? Access.other : access,
                held.stream()
                        .flatMap(principal -> principal.clusterRoles().stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    private static Optional<Entry> unexplained(Namespace namespace) {
        return Keys.tenantOf(namespace).map(tenant -> new Entry(Place.of(namespace), tenant, Access.other, List.of()));
    }
}
