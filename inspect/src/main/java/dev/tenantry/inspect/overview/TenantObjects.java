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
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the caller may read of the objects around some tenants. */
record TenantObjects(
        Map<String, Namespace> namespaces,
        ByNamespace<ResourceQuota> quotas,
        ByNamespace<TenantResource> replications,
        ByNamespace<RegistryTarget> registryTargets,
        ByNamespace<Registry> registries,
        ByNamespace<RegistryBinding> registryBindings,
        ByNamespace<NetworkLink> links,
        ByNamespace<RoleBinding> handMade,
        Optional<List<GlobalTenantResource>> globalReplications,
        Optional<List<TenantPolicy>> policies,
        Optional<WaiverSet> waiversInForce,
        Instant now) {

    /** Up to this many namespaces are read one by one, as a list of all takes longer the larger the fleet is. */
    static final int FEW = 25;

    /** Has an entry, perhaps an empty one, for each namespace where the caller may list the kind. */
    record ByNamespace<T>(Map<String, List<T>> listed) {
        Stream<T> in(List<String> namespaces) {
            return namespaces.stream().flatMap(name -> listed.getOrDefault(name, List.of()).stream());
        }

        List<String> refused(List<String> namespaces) {
            return namespaces.stream().filter(name -> !listed.containsKey(name)).toList();
        }
    }

    /** One list for each kind if there are many namespaces and the caller may list it everywhere, else one for each kind and namespace. */
    static TenantObjects read(KubernetesClient client, List<ResolvedTenant> tenants) {
        List<String> names = tenants.stream()
                .flatMap(tenant -> Place.namesIn(tenant).stream())
                .toList();
        String ofTenants =
                Keys.TENANT + (tenants.size() == 1 ? "=" + tenants.get(0).name() : "");
        return new TenantObjects(
                ifMany(names, () -> LeanLists.list(client, Namespace.class, null, ofTenants))
                        .map(TenantObjects::byName)
                        .orElseGet(() -> Reads.each(names, name -> Reads.namespace(client, name))),
                byNamespace(client, ResourceQuota.class, ofTenants, names),
                byNamespace(client, TenantResource.class, "", names),
                byNamespace(client, RegistryTarget.class, "", names),
                byNamespace(client, Registry.class, "", names),
                byNamespace(client, RegistryBinding.class, "", names),
                byNamespace(client, NetworkLink.class, "", names),
                byNamespace(client, RoleBinding.class, Keys.MANAGED_BY + "!=" + Owned.BY_OPERATOR, names),
                LeanLists.all(client, GlobalTenantResource.class),
                LeanLists.all(client, TenantPolicy.class),
                waivers(client),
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
                        : byName(
                                LeanLists.list(client, Namespace.class, null, Keys.ENVIRONMENT + " in (" + ending + ")")
                                        .orElse(List.of())),
                new ByNamespace<>(Map.of()),
                skim(client, TenantResource.class),
                skim(client, RegistryTarget.class),
                skim(client, Registry.class),
                skim(client, RegistryBinding.class),
                skim(client, NetworkLink.class),
                new ByNamespace<>(Map.of()),
                LeanLists.all(client, GlobalTenantResource.class),
                LeanLists.all(client, TenantPolicy.class),
                waivers(client),
                Instant.now());
    }

    Optional<Namespace> namespace(String name) {
        return Optional.ofNullable(namespaces.get(name));
    }

    List<Holding> guestsOf(ResolvedTenant tenant) {
        return AccessList.outsiders(handMade.in(Place.namesIn(tenant)), List.of(tenant), namespaces).stream()
                .filter(guest -> guest.tenant().equals(tenant.name()))
                .toList();
    }

    private static <T> Optional<T> ifMany(List<String> names, Supplier<Optional<T>> listOfAll) {
        return names.size() > FEW ? listOfAll.get() : Optional.empty();
    }

    private static <T extends HasMetadata> ByNamespace<T> skim(KubernetesClient client, Class<T> kind) {
        return new ByNamespace<>(grouped(LeanLists.all(client, kind).orElse(List.of())));
    }

    private static Optional<WaiverSet> waivers(KubernetesClient client) {
        return LeanLists.all(client, Waiver.class).map(all -> WaiverSet.of(all, Instant.now()));
    }

    private static Map<String, Namespace> byName(List<Namespace> namespaces) {
        return namespaces.stream().collect(toMap(each -> each.getMetadata().getName(), each -> each));
    }

    private static <T extends HasMetadata> Map<String, List<T>> grouped(List<T> objects) {
        return objects.stream()
                .collect(groupingBy(each -> each.getMetadata().getNamespace(), HashMap::new, Collectors.toList()));
    }

    private static <T extends HasMetadata> ByNamespace<T> byNamespace(
            KubernetesClient client, Class<T> kind, String selector, List<String> names) {
        Optional<Map<String, List<T>>> everywhere = ifMany(names, () -> LeanLists.list(client, kind, null, selector))
                .map(TenantObjects::grouped);
        everywhere.ifPresent(listed -> names.forEach(name -> listed.putIfAbsent(name, List.of())));
        return new ByNamespace<>(
                everywhere.orElseGet(() -> Reads.each(names, name -> LeanLists.list(client, kind, name, selector))));
    }
}
