package dev.tenantry.common;

import dev.tenantry.api.ServiceAccountRef;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import java.util.List;

/** Where the chart put the operator, and whom its settings trust. */
public record Installation(String namespace, String serviceAccount, List<String> cordonExempt, Preset preset) {
    /** The chart's ClusterRole for the operator. What it owns is collected when the chart is uninstalled. */
    public static final String ANCHOR = "tenantry:operator";

    /** The name of the leader's Lease. */
    public static final String LEASE = "tenantry";

    public static final String OWNERS_OF = "owners-of.";

    public Installation(String namespace, String serviceAccount) {
        this(namespace, serviceAccount, List.of(), Preset.NONE);
    }

    /** As the chart names its account. */
    public static Installation usual(String namespace, Preset preset) {
        return new Installation(namespace, "tenantry", List.of(), preset);
    }

    public String username() {
        return new ServiceAccountRef(serviceAccount, namespace).username();
    }

    public ServiceAccountRef replicator() {
        return new ServiceAccountRef("tenantry-replicator", namespace);
    }

    /** Acts for a tenant's owners. It is in the operator's namespace, where no tenant can impersonate or create it. */
    public ServiceAccountRef ownersIdentity(String tenant) {
        return new ServiceAccountRef(OWNERS_OF + tenant, namespace);
    }

    /** The namespaces that no tenant may hold and no webhook may see. */
    public List<String> systemNamespaces() {
        return List.of("kube-node-lease", "kube-public", "kube-system", namespace);
    }

    /** What tenants' people get. A status outlives the operator, and only its Lease tells whether to believe one. */
    public static PolicyRule readLease() {
        return new PolicyRule(
                List.of("coordination.k8s.io"), List.of(), List.of(LEASE), List.of("leases"), List.of("get"));
    }

    public static boolean isAnchor(ClusterRole role) {
        return role.getMetadata().getName().equals(ANCHOR);
    }
}
