package dev.tenantry.inspect.overview;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.common.Few;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The tenants that a command is about, and their namespaces, as far as the caller may read them.
 *
 * @param whole whether these are all of the cluster's
 * @param unread what the caller may not read of them
 */
public record ReadableFleet(
        List<ResolvedTenant> tenants, List<Namespace> namespaces, boolean whole, List<String> unread) {
    /** Without a name, all that the caller may list, or else their own. */
    public static ReadableFleet read(KubernetesClient client, @Nullable String name) {
        Optional<List<ResolvedTenant>> all = name == null ? ReadableTenants.all(client) : Optional.empty();
        List<ResolvedTenant> tenants = all.orElseGet(
                () -> name == null ? new Self(client).namedTenants() : List.of(ReadableTenants.one(client, name)));
        Set<String> names = tenants.stream().map(ResolvedTenant::name).collect(toSet());
        Optional<List<Namespace>> listed = Reads.ifAllowed(() -> client.namespaces()
                .withLabelSelector(Keys.TENANT + (name == null ? "" : "=" + name))
                .list()
                .getItems());
        if (listed.isPresent()) {
            return new ReadableFleet(
                    tenants,
                    listed.get().stream()
                            .filter(namespace -> all.isPresent()
                                    || Keys.tenantOf(namespace)
                                            .filter(names::contains)
                                            .isPresent())
                            .toList(),
                    all.isPresent(),
                    List.of());
        }
        return byName(tenants, Reads.each(namesIn(tenants), namespace -> Reads.namespace(client, namespace)));
    }

    /** Unless the tenant has many namespaces, this takes no longer in a large fleet. */
    public static ReadableFleet of(KubernetesClient client, ResolvedTenant tenant) {
        List<String> names = Place.namesIn(tenant);
        return names.size() > TenantObjects.FEW
                ? read(client, tenant.name())
                : byName(List.of(tenant), Reads.each(names, name -> Reads.namespace(client, name)));
    }

    private static ReadableFleet byName(List<ResolvedTenant> tenants, Map<String, Namespace> found) {
        return new ReadableFleet(
                tenants,
                List.copyOf(found.values()),
                false,
                namesIn(tenants).stream()
                        .filter(namespace -> !found.containsKey(namespace))
                        .toList());
    }

    private static List<String> namesIn(List<ResolvedTenant> tenants) {
        return tenants.stream()
                .flatMap(tenant -> Place.namesIn(tenant).stream())
                .toList();
    }

    /** What to say of those. */
    public Optional<String> gap() {
        return Optional.of("namespaces that may not be read: " + Few.of(unread)).filter(any -> !unread.isEmpty());
    }
}
