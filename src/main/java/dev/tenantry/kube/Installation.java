package dev.tenantry.kube;

import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.OwnerReferenceBuilder;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;

/** Where the chart put the operator, and whom its settings trust. */
public record Installation(String namespace, String serviceAccount, List<String> cordonExempt) {
    /** The chart's ClusterRole for the operator. What it owns is collected when the chart is uninstalled. */
    private static final String ANCHOR = "tenantry:operator";

    public String username() {
        return "system:serviceaccount:" + namespace + ":" + serviceAccount;
    }

    /** The namespaces that no tenant may hold and no webhook may see. */
    public List<String> systemNamespaces() {
        return List.of("kube-node-lease", "kube-public", "kube-system", namespace);
    }

    /** Ties a cluster-scoped object's life to the chart's. */
    public static ObjectMeta anchored(ObjectMeta metadata, Cache<ClusterRole> roles) {
        ClusterRole anchor = roles.get(ANCHOR)
                .orElseThrow(() -> new KubernetesClientException("the chart's ClusterRole " + ANCHOR + " is missing"));
        metadata.getOwnerReferences()
                .add(new OwnerReferenceBuilder()
                        .withApiVersion(anchor.getApiVersion())
                        .withKind(anchor.getKind())
                        .withName(ANCHOR)
                        .withUid(anchor.getMetadata().getUid())
                        .build());
        return metadata;
    }

    public static boolean isAnchor(ClusterRole role) {
        return role.getMetadata().getName().equals(ANCHOR);
    }
}
