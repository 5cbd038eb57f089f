package dev.tenantry.api;

import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Optional;

/** The labels and annotations that people write or select on. */
public final class Keys {
    public static final String GROUP = "tenantry.dev";
    public static final String VERSION = "v1alpha1";

    public static final String TENANT = GROUP + "/tenant";
    public static final String ENVIRONMENT = GROUP + "/environment";
    public static final String SHARED_SERVICE = GROUP + "/shared-service";
    /** Marks what Tenantry made. Admission protects whatever carries it. */
    public static final String MANAGED_BY = GROUP + "/managed-by";

    /** The one key under the group that anyone may set. */
    public static final String RECONCILE_REQUESTED = GROUP + "/reconcile-requested";

    public static final String FINALIZER = GROUP + "/finalizer";
    public static final String NAMESPACE_NAME = "kubernetes.io/metadata.name";

    private Keys() {}

    public static Optional<String> tenantOf(HasMetadata object) {
        return Optional.ofNullable(object.getMetadata().getLabels().get(TENANT));
    }

    /** Whether the key is one that no tenant may set on any namespace. */
    public static boolean reservedOnNamespaces(String key) {
        return isUnder(key, GROUP) || (isUnder(key, "kubernetes.io") && !isUnder(key, "kubectl.kubernetes.io"));
    }

    private static boolean isUnder(String key, String domain) {
        return key.startsWith(domain + "/") || key.contains("." + domain + "/");
    }
}
