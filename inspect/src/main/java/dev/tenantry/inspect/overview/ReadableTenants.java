package dev.tenantry.inspect.overview;

import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.model.tenant.Fleet;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads Tenants, and resolves them with as much of their classes and departments as the caller may read. */
public final class ReadableTenants {
    private ReadableTenants() {}

    /** Every Tenant, if the caller may list them. */
    public static Optional<List<ResolvedTenant>> all(KubernetesClient client) {
        return LeanLists.whole(client, Tenant.class).map(tenants -> resolve(client, tenants));
    }

    public static ResolvedTenant one(KubernetesClient client, String name) {
        return Optional.ofNullable(client.resources(Tenant.class).withName(name).get())
                .map(found -> resolve(client, List.of(found)).get(0))
                .orElseThrow(() -> new IllegalArgumentException("tenant \"" + name + "\" does not exist"));
    }

    /** A team's people may not read its department. They then see the team as it asks to be, and its status says the rest. */
    public static List<ResolvedTenant> resolve(KubernetesClient client, Collection<Tenant> tenants) {
        var known = new HashMap<String, Tenant>();
        tenants.forEach(tenant -> known.put(tenant.name(), tenant));
        known.putAll(named(
                client,
                Tenant.class,
                tenants.stream()
                        .flatMap(tenant -> ResolvedTenant.parentOf(tenant).stream())
                        .filter(name -> !known.containsKey(name))));
        Fleet fleet = Fleet.of(
                named(
                                client,
                                TenantClass.class,
                                known.values().stream().flatMap(tenant -> ResolvedTenant.classOf(tenant).stream()))
                        .values(),
                known.values());
        return tenants.stream()
                .map(tenant -> ResolvedTenant.parentOf(tenant)
                                .map(known::get)
                                .filter(parent -> ResolvedTenant.withClass(parent, fleet)
                                        .specProblem()
                                        .isEmpty())
                                .isPresent()
                        ? ResolvedTenant.of(tenant, fleet)
                        : ResolvedTenant.withClass(tenant, fleet))
                .map(tenant -> tenant.at(Instant.now()))
                .toList();
    }

    static <T extends HasMetadata> Map<String, T> named(KubernetesClient client, Class<T> kind, Stream<String> names) {
        return Reads.each(
                names.distinct().sorted().toList(),
                name -> Reads.ifAllowed(
                        () -> client.resources(kind).withName(name).get()));
    }
}
