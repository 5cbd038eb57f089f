package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.Waiver;
import dev.tenantry.model.tenant.Fleet;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import io.fabric8.kubernetes.api.model.rbac.Role;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.RoleRef;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the checks go by. It takes a fixed number of lists to read, whatever the number of tenants. */
record Snapshot(
        Tenancy tenancy,
        List<Grant> grants,
        Map<String, List<TrafficPolicy>> trafficPolicies,
        Map<String, List<Endpoint>> pods,
        Map<String, ResourceQuota> slices,
        List<TenantPolicy> tenantPolicies,
        List<OptionType> optionTypes,
        List<Waiver> waivers,
        List<NetworkLink> links,
        Map<String, List<ImageCacheCheck.Pulled>> pulled) {
    static final String SLICE = "tenantry-quota";

    private static final String OWN = "apis/" + Keys.GROUP + "/" + Keys.VERSION + "/";
    private static final String RBAC = "apis/" + Subjects.RBAC + "/v1/";

    static Tenancy readTenancy(ClusterApi api) {
        List<Tenant> tenants = api.list(OWN + "tenants", Tenant.class);
        // Whoever may verify a cluster without classes need not be able to read them.
        boolean anyClass = tenants.stream()
                .anyMatch(tenant -> ResolvedTenant.classOf(tenant).isPresent());
        Fleet fleet = Fleet.of(anyClass ? api.list(OWN + "tenantclasses", TenantClass.class) : List.of(), tenants);
        return new Tenancy(
                tenants.stream().map(tenant -> ResolvedTenant.of(tenant, fleet)).toList(),
                api.list("api/v1/namespaces", Namespace.class));
    }

    static Snapshot read(ClusterApi api, Tenancy tenancy, Instant now) {
        List<PodFacts> pods = api.list(
                "api/v1/pods",
                pod -> new PodFacts(
                        Endpoint.of(pod), ImageCacheCheck.Pulled.by(pod).toList()));
        return new Snapshot(
                tenancy,
                readGrants(api),
                api.list("apis/networking.k8s.io/v1/networkpolicies", TrafficPolicy::of).stream()
                        .collect(groupingBy(TrafficPolicy::namespace)),
                pods.stream().flatMap(pod -> pod.endpoint().stream()).collect(groupingBy(Endpoint::namespace)),
                api.list("api/v1/resourcequotas", ResourceQuota.class).stream()
                        .filter(quota -> quota.getMetadata().getName().equals(SLICE))
                        .collect(toMap(quota -> quota.getMetadata().getNamespace(), quota -> quota)),
                api.list(OWN + "tenantpolicies", TenantPolicy.class),
                api.list(OWN + "optiontypes", OptionType.class),
                ifAllowed(api, "waivers", Waiver.class).stream()
                        .filter(waiver -> waiver.readableSpec()
                                .filter(spec -> spec.end().isAfter(now))
                                .isPresent())
                        .toList(),
                ifAllowed(api, "networklinks", NetworkLink.class).stream()
                        .filter(link -> link.specProblem().isEmpty() && !link.isMarkedForDeletion())
                        .toList(),
                pulledByTenant(tenancy, pods));
    }

    /** Empty outside tenants. */
    Optional<Zone> zoneOf(String namespace) {
        return tenancy.holderOf(namespace)
                .flatMap(tenant -> tenancy.namespacesOf(tenant).stream()
                        .filter(found -> Tenancy.name(found).equals(namespace))
                        .findFirst()
                        .map(found -> zoneOf(tenant, found)));
    }

    Zone zoneOf(String tenant, Namespace namespace) {
        String name = Tenancy.name(namespace);
        return new Zone(
                tenant,
                name,
                namespace.getMetadata().getLabels(),
                trafficPolicies.getOrDefault(name, List.of()),
                pods.getOrDefault(name, List.of()));
    }

    /** A role for verifying may be older than the kind. */
    private static <T> List<T> ifAllowed(ClusterApi api, String plural, Class<T> kind) {
        return api.get(OWN + plural + "?limit=1").ok() ? api.list(OWN + plural, kind) : List.of();
    }

    private record PodFacts(Optional<Endpoint> endpoint, List<ImageCacheCheck.Pulled> pulled) {}

    private static Map<String, List<ImageCacheCheck.Pulled>> pulledByTenant(Tenancy tenancy, List<PodFacts> pods) {
        var byNamespace = pods.stream()
                .flatMap(pod -> pod.pulled().stream())
                .distinct()
                .collect(groupingBy(ImageCacheCheck.Pulled::namespace));
        var byTenant = new TreeMap<String, List<ImageCacheCheck.Pulled>>();
        tenancy.holders()
                .forEach(tenant -> byTenant.put(
                        tenant,
                        tenancy.activeIn(tenant).stream()
                                .flatMap(namespace ->
                                        byNamespace.getOrDefault(Tenancy.name(namespace), List.of()).stream())
                                .toList()));
        return byTenant;
    }

    private static List<Grant> readGrants(ClusterApi api) {
        var rules = new HashMap<String, List<PolicyRule>>();
        api.list(RBAC + "clusterroles", ClusterRole.class)
                .forEach(role -> rules.put(role.getMetadata().getName(), role.getRules()));
        api.list(RBAC + "roles", Role.class)
                .forEach(role -> rules.put(
                        role.getMetadata().getNamespace() + "/"
                                + role.getMetadata().getName(),
                        role.getRules()));
        // A ClusterRoleBinding has a RoleBinding's fields.
        return Stream.of("clusterrolebindings", "rolebindings")
                .flatMap(kind -> api.list(RBAC + kind, RoleBinding.class).stream())
                .map(binding -> {
                    RoleRef role = binding.getRoleRef();
                    String key = (role.getKind().equals("Role")
                                    ? binding.getMetadata().getNamespace() + "/"
                                    : "")
                            + role.getName();
                    return Grant.of(
                            binding.getMetadata(),
                            role,
                            requireNonNullElse(rules.get(key), List.of()),
                            binding.getSubjects());
                })
                .toList();
    }
}
