package dev.tenantry.model.network;

import dev.tenantry.api.Egress;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Preset;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.admission.Rules;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyEgressRule;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyIngressRule;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyPeer;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plans the NetworkPolicies that close a namespace to all but its own and the allowed, inward and outward. */
public final class IsolationPlanner {
    private IsolationPlanner() {}

    public static List<NetworkPolicy> policies(TenantNamespace namespace, Preset preset, Destinations destinations) {
        return Stream.concat(ingress(namespace, preset).stream(), egress(namespace, destinations).stream())
                .toList();
    }

    public static Optional<NetworkPolicy> ingress(TenantNamespace namespace, Preset preset) {
        NetworkIsolation isolation = namespace.spec().networkIsolation();
        if (isolation.mode() == NetworkIsolation.Mode.None) {
            return Optional.empty();
        }
        var rules = new ArrayList<NetworkPolicyIngressRule>();
        rules.add(new NetworkPolicyIngressRule(
                Stream.concat(NetworkPeers.ownAndShared(namespace), preset.peers().stream())
                        .toList(),
                List.of()));
        isolation
                .allow()
                .forEach(rule -> rules.add(NetworkPeers.filled(rule, namespace, NetworkPolicyIngressRule.class)));
        return Optional.of(NetworkPeers.policy(
                namespace,
                "tenantry-isolation",
                new NetworkPolicySpec(List.of(), rules, new LabelSelector(), List.of("Ingress"))));
    }

    public static Optional<NetworkPolicy> egress(TenantNamespace namespace, Destinations destinations) {
        Egress egress = namespace.egress();
        if (!egress.restricts()) {
            return Optional.empty();
        }
        // The namespaces that a deleted tenant left behind still have its label.
        Stream<NetworkPolicyPeer> pods = egress.mode() == Egress.Mode.Cluster
                ? Stream.of(NetworkPeers.namespaces(Map.of()))
                : Stream.concat(
                        NetworkPeers.ownAndShared(namespace),
                        namespace.peers().stream()
                                .distinct()
                                .filter(destinations.isTenant())
                                .map(peer -> NetworkPeers.namespaces(Map.of(Keys.TENANT, peer))));
        var rules = new ArrayList<NetworkPolicyEgressRule>();
        rules.add(new NetworkPolicyEgressRule(List.of(), pods.toList()));
        rules.addAll(destinations.services().dns());
        rules.addAll(destinations.services().apiServer());
        egress.rules().forEach(rule -> rules.add(NetworkPeers.filled(rule, namespace, NetworkPolicyEgressRule.class)));
        return Optional.of(NetworkPeers.policy(
                namespace,
                "tenantry-egress",
                new NetworkPolicySpec(rules, List.of(), new LabelSelector(), List.of("Egress"))));
    }

    /** Marks a namespace that the Tenant opens to no address outside the cluster. */
    public static Metadata rules(TenantNamespace namespace) {
        NetworkIsolation isolation = namespace.spec().networkIsolation();
        Metadata rules = Metadata.empty();
        if (isolation.mode() != NetworkIsolation.Mode.None
                && isolation.allow().stream()
                        .noneMatch(rule -> rule.from().isEmpty()
                                || rule.from().stream().anyMatch(peer -> peer.ipBlock() != null))) {
            rules.annotations().put(Rules.PREFIX + "isolated", "true");
        }
        return rules;
    }
}
