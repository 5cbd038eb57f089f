package dev.tenantry.inspect.overview;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.tenantry.api.Environment;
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
import dev.tenantry.model.policy.WaiverSet;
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
        Optional<WaiverSet> waiversInForce,
        Map<String, List<Holding>> guests,
        Instant now) {

    /** Up to this many namespaces are read one by one, as a list of all takes longer the larger the fleet is. */
    private static final int FEW = 25;

    /** Has an entry, perhaps an empty one, for each namespace where the caller may list the kind. */
    record ByNamespace<T>(Map<String, List<T>> listed) {
        Stream<T> in(List<String> namespaces) {
            return namespaces.stream().flatMap(name -> listed.getOrDefault(name, List.of()).stream());
        }

        List<String> refused(List<String> namespaces) {
            return namespaces.stream().filter(name -> !listed.containsKey(name)).toList();
        }
    }

    /** One request for each kind if there are many namespaces and the caller may list it everywhere, else one for each kind and namespace. */
    static TenantObjects read(KubernetesClient client, List<ResolvedTenant> tenants) {
        List<String> names = tenants.stream()
                .flatMap(tenant -> Place.namesIn(tenant).stream())
                .toList();
        String ofTenants =
                Keys.TENANT + (tenants.size() == 1 ? "=" + tenants.get(0).name() : "");
        Map<String, Namespace> namespaces = namespaces(client, ofTenants, names);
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
                waivers(client),
                guests.stream().collect(groupingBy(Holding::tenant)),
                Instant.now());
    }

    /**
     * One list for each kind, and none of those that are as long as there are namespaces. Of the namespaces it has only those
     * that may end. What is refused is left out without a trace.
     */
    static TenantObjects skim(KubernetesClient client, List<ResolvedTenant> tenants) {
        String ending = tenants.stream()
                .flatMap(tenant -> tenant.readableSpec().stream())
                .flatMap(spec -> spec.environments().stream())
                .filter(environment -> environment.expiresAfter() != null)
                .map(Environment::name)
                .distinct()
                .collect(joining(","));
        return new TenantObjects(
                ending.isEmpty()
                        ? Map.of()
                        : byName(list(client.namespaces(), Keys.ENVIRONMENT + " in (" + ending + ")")
                                .orElse(List.of())),
                new ByNamespace<>(Map.of()),
                skim(client, TenantResource.class),
                skim(client, RegistryTarget.class),
                skim(client, Registry.class),
                skim(client, RegistryBinding.class),
                skim(client, NetworkLink.class),
                list(client.resources(GlobalTenantResource.class), null),
                list(client.resources(TenantPolicy.class), null),
                waivers(client),
                Map.of(),
                Instant.now());
    }

    private static <T extends HasMetadata> ByNamespace<T> skim(KubernetesClient client, Class<T> kind) {
        return new ByNamespace<>(list(client.resources(kind).inAnyNamespace(), null).orElse(List.of()).stream()
                .collect(groupingBy(each -> each.getMetadata().getNamespace())));
    }

    /** Of these names, those that the caller may read. The {@code selector} matches at least them. */
    static Map<String, Namespace> namespaces(KubernetesClient client, String selector, List<String> names) {
        return Optional.of(selector)
                .filter(any -> names.size() > FEW)
                .flatMap(any -> list(client.namespaces(), selector))
                .map(TenantObjects::byName)
                .orElseGet(() -> Reads.each(names, name -> Reads.namespace(client, name)));
    }

    private static Optional<WaiverSet> waivers(KubernetesClient client) {
        return list(client.resources(Waiver.class), null).map(all -> WaiverSet.of(all, Instant.now()));
    }

    private static Map<String, Namespace> byName(List<Namespace> namespaces) {
        return namespaces.stream().collect(toMap(each -> each.getMetadata().getName(), each -> each));
    }

    Optional<Namespace> namespace(String name) {
        return Optional.ofNullable(namespaces.get(name));
    }

    private static <T extends HasMetadata> ByNamespace<T> byNamespace(
            KubernetesClient client, Class<T> kind, @Nullable String selector, List<String> names) {
        Optional<List<T>> everywhere = names.size() <= FEW
                ? Optional.empty()
                : list(client.resources(kind).inAnyNamespace(), selector);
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
