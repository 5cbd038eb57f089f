package dev.tenantry.model.network;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Owned;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyPeer;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicySpec;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The parts of NetworkPolicies that several planners use. */
final class NetworkPeers {
    private NetworkPeers() {}

    /** The namespaces of its own tenant that the mode allows, and shared services. */
    static Stream<NetworkPolicyPeer> ownAndShared(TenantNamespace namespace) {
        NetworkPolicyPeer shared = namespaces(Map.of(Keys.SHARED_SERVICE, "true"));
        // OVN-Kubernetes counts a namespace's Pods on the host network only beside a podSelector.
        return Stream.of(
                namespaces(neighbours(namespace)),
                shared,
                new NetworkPolicyPeer(null, shared.getNamespaceSelector(), new LabelSelector()));
    }

    static NetworkPolicyPeer namespaces(Map<String, String> labels) {
        return new NetworkPolicyPeer(null, new LabelSelector(List.of(), labels), null);
    }

    /** The API's rules and selectors have NetworkPolicy's own shape. */
    static <T> T filled(Object written, TenantNamespace namespace, Class<T> type) {
        return Json.read(namespace.placeholders().fill(Json.write(written)), type);
    }

    static NetworkPolicy policy(TenantNamespace namespace, String name, NetworkPolicySpec spec) {
        var policy = new NetworkPolicy();
        policy.setMetadata(Owned.in(namespace, name));
        policy.setSpec(spec);
        return policy;
    }

    private static Map<String, String> neighbours(TenantNamespace namespace) {
        NetworkIsolation.Mode mode = namespace.spec().networkIsolation().mode();
        if (mode == NetworkIsolation.Mode.Namespace) {
            return Map.of(Keys.NAMESPACE_NAME, namespace.name());
        }
        String tenant = namespace.tenant().name();
        return mode == NetworkIsolation.Mode.Environment && namespace.environment() != null
                ? Map.of(Keys.TENANT, tenant, Keys.ENVIRONMENT, namespace.environment())
                : Map.of(Keys.TENANT, tenant);
    }
}
