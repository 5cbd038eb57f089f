package dev.tenantry.model.network;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Egress;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.NetworkLinkSpec;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.OwnerReference;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyIngressRule;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyPort;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a NetworkLink opens.
 *
 * @param open those of its callers that it is open to
 * @param policy none if there are none, or if the namespace is open anyway: a policy would then close the Pods to all others
 */
public record LinkPlan(List<NetworkLinkSpec.From> open, Optional<NetworkPolicy> policy, Outcome outcome) {
    private static final String PREFIX = "tenantry-link-";

    public static LinkPlan closed(Outcome why) {
        return new LinkPlan(List.of(), Optional.empty(), why);
    }

    public static LinkPlan of(
            NetworkLink link, TenantNamespace namespace, Function<String, Optional<ResolvedTenant>> tenants) {
        NetworkLinkSpec spec = link.getSpec();
        var open = new ArrayList<NetworkLinkSpec.From>();
        var faults = new ArrayList<Outcome>();
        for (int i = 0; i < spec.from().size(); i++) {
            NetworkLinkSpec.From from = spec.from().get(i);
            String path = "spec.from[" + i + "]";
            Optional<ResolvedTenant> caller = tenants.apply(from.tenant());
            if (caller.isEmpty()) {
                faults.add(Outcome.terminal(
                        "TenantNotFound", path + ".tenant: no Tenant is named \"" + from.tenant() + "\""));
            } else if (namespace.isSealed() && !namespace.peers().contains(from.tenant())) {
                faults.add(Outcome.terminal(
                        "NotAPeer",
                        path + ".tenant: this namespace is sealed, and \"" + from.tenant()
                                + "\" is not among its peers; a platform admin can add it to networkIsolation.peers"));
            } else {
                open.add(from);
                from.environments().stream()
                        .filter(name -> caller.get()
                                .readableSpec()
                                .filter(found -> found.environment(name).isEmpty())
                                .isPresent())
                        .forEach(name -> faults.add(Outcome.terminal(
                                "EnvironmentNotFound",
                                path + ".environments: the tenant has no environment \"" + name + "\"")));
            }
        }
        boolean needed = !open.isEmpty() && namespace.spec().networkIsolation().mode() != NetworkIsolation.Mode.None;
        return new LinkPlan(
                open,
                needed ? Optional.of(policy(link, namespace, open)) : Optional.empty(),
                Outcome.worst(faults.stream())
                        .orReady("Linked", describe(spec, open) + heldBack(open, namespace, tenants)));
    }

    public static String describe(NetworkLinkSpec spec, List<NetworkLinkSpec.From> callers) {
        return callers.stream().map(NetworkLinkSpec.From::inWords).collect(joining(", ")) + " may reach "
                + spec.targetInWords();
    }

    public static String policyOf(String link) {
        return PREFIX + link;
    }

    /** The name of the link that a policy is for, if it is for one. */
    public static Optional<String> linkOf(HasMetadata policy) {
        return Optional.of(policy.getMetadata().getName())
                .filter(name -> name.startsWith(PREFIX))
                .map(name -> name.substring(PREFIX.length()));
    }

    private static NetworkPolicy policy(NetworkLink link, TenantNamespace namespace, List<NetworkLinkSpec.From> open) {
        NetworkLinkSpec spec = link.getSpec();
        var rule = new NetworkPolicyIngressRule(
                open.stream()
                        .flatMap(from -> from.environments().isEmpty()
                                ? Stream.of(Map.of(Keys.TENANT, from.tenant()))
                                : from.environments().stream()
                                        .map(environment ->
                                                Map.of(Keys.TENANT, from.tenant(), Keys.ENVIRONMENT, environment)))
                        .map(NetworkPeers::namespaces)
                        .toList(),
                spec.ports().stream()
                        .map(port -> NetworkPeers.filled(port, namespace, NetworkPolicyPort.class))
                        .toList());
        LabelSelector pods = spec.podSelector() == null
                ? new LabelSelector()
                : NetworkPeers.filled(spec.podSelector(), namespace, LabelSelector.class);
        NetworkPolicy policy = NetworkPeers.policy(
                namespace,
                policyOf(link.name()),
                new NetworkPolicySpec(List.of(), List.of(rule), pods, List.of("Ingress")));
        // So Kubernetes closes a deleted link also while no operator runs.
        Optional.ofNullable(link.getMetadata().getUid())
                .ifPresent(uid -> policy.getMetadata()
                        .setOwnerReferences(List.of(new OwnerReference(
                                link.getApiVersion(), null, null, link.getKind(), link.name(), uid))));
        return policy;
    }

    /** A link opens only the way in. */
    private static String heldBack(
            List<NetworkLinkSpec.From> open,
            TenantNamespace called,
            Function<String, Optional<ResolvedTenant>> tenants) {
        List<String> callers = open.stream()
                .filter(from -> !from.tenant().equals(called.tenant().name())
                        && tenants
                                .apply(from.tenant())
                                .filter(caller -> caller.specProblem().isEmpty())
                                .stream()
                                .flatMap(caller -> caller.inEachEnvironment(called.name()).stream())
                                .anyMatch(place -> place.inAnyOf(from.environments())
                                        && place.egress().mode() == Egress.Mode.Tenant
                                        && !place.peers()
                                                .contains(called.tenant().name())))
                .map(NetworkLinkSpec.From::tenant)
                .toList();
        return callers.isEmpty()
                ? ""
                : "; but the egress of " + String.join(", ", callers)
                        + " is restricted, and lacks this tenant among its peers";
    }
}
