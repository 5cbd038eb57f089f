package dev.tenantry.cli.overview;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantResource;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.Owned;
import dev.tenantry.model.access.AccessList;
import dev.tenantry.model.access.Holding;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.KubernetesResourceList;
import io.fabric8.kubernetes.api.model.ListOptionsBuilder;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.Listable;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the caller may read of the objects around some tenants. */
record TenantObjects(
        Map<String, Namespace> namespaces,
        ByNamespace<ResourceQuota> quotas,
        ByNamespace<TenantResource> replications,
        ByNamespace<RegistryTarget> registryTargets,
        ByNamespace<Registry> registries,
        ByNamespace<RegistryBinding> registryBindings,
        ByNamespace<NetworkLink> links,
        Optional<List<GlobalTenantResource>> globalReplications,
        Optional<List<TenantPolicy>> policies,
        Optional<List<Waiver>> waivers,
        Map<String, List<Holding>> guests,
        Instant now) {

    /** Has an entry, perhaps an empty one, for each namespace where the caller may list the kind. */
    record ByNamespace<T>(Map<String, List<T>> listed) {
        Stream<T> in(List<String> namespaces) {
            return namespaces.stream().flatMap(name -> listed.getOrDefault(name, List.of()).stream());
        }

        List<String> refused(List<String> namespaces) {
            return namespaces.stream().filter(name -> !listed.containsKey(name)).toList();
        }
    }

    /** One request for each kind if the caller may list it everywhere, else one for each kind and namespace. */
    static TenantObjects read(KubernetesClient client, List<ResolvedTenant> tenants) {
        List<String> names = tenants.stream()
                .flatMap(tenant -> Place.namesIn(tenant).stream())
                .toList();
        String ofTenants =
                Keys.TENANT + (tenants.size() == 1 ? "=" + tenants.get(0).name() : "");
        Map<String, Namespace> namespaces = list(client.namespaces(), ofTenants)
                .map(all ->
                        all.stream().collect(toMap(each -> each.getMetadata().getName(), each -> each)))
                .orElseGet(() -> Reads.each(names, name -> Reads.namespace(client, name)));
        List<Holding> guests = AccessList.outsiders(
                byNamespace(client, RoleBinding.class, Keys.MANAGED_BY + "!=" + Owned.BY_OPERATOR, names)
                        .in(names),
                tenants,
                namespaces);
        return new TenantObjects(
                namespaces,
                byNamespace(client, ResourceQuota.class, ofTenants, names),
                byNamespace(client, TenantResource.class, null, names),
                byNamespace(client, RegistryTarget.class, null, names),
                byNamespace(client, Registry.class, null, names),
                byNamespace(client, RegistryBinding.class, null, names),
                byNamespace(client, NetworkLink.class, null, names),
                list(client.resources(GlobalTenantResource.class), null),
                list(client.resources(TenantPolicy.class), null),
                list(client.resources(Waiver.class), null),
                guests.stream().collect(groupingBy(Holding::tenant)),
                Instant.now());
    }

    Optional<Namespace> namespace(String name) {
        return Optional.ofNullable(namespaces.get(name));
    }

    private static <T extends HasMetadata> ByNamespace<T> byNamespace(
            KubernetesClient client, Class<T> kind, @Nullable String selector, List<String> names) {
        Optional<List<T>> everywhere = list(client.resources(kind).inAnyNamespace(), selector);
        if (everywhere.isEmpty()) {
            return new ByNamespace<>(
                    Reads.each(names, name -> list(client.resources(kind).inNamespace(name), selector)));
        }
        var listed = new HashMap<>(everywhere.get().stream()
                .collect(groupingBy(each -> each.getMetadata().getNamespace())));
        names.forEach(name -> listed.putIfAbsent(name, List.of()));
        return new ByNamespace<>(listed);
    }

    private static <T extends HasMetadata> Optional<List<T>> list(
            Listable<? extends KubernetesResourceList<T>> objects, @Nullable String selector) {
        return Reads.ifAllowed(() -> objects.list(
                        new ListOptionsBuilder().withLabelSelector(selector).build())
                .getItems());
    }
}
