package dev.tenantry.api;

import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Optional;
import java.util.regex.Pattern;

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

    /** On what has stopped because a namespace changed hands. Whoever may write the object may remove it. */
    public static final String PAUSED_BY_MOVE = GROUP + "/paused-by-move";

    /** On a namespace from self-service: when it is deleted. Whoever may delete it may move the time. */
    public static final String EXPIRES_AT = GROUP + "/expires-at";

    /** On such a namespace, or one that a member made: its tenant and environment then. */
    public static final String MADE_IN = GROUP + "/made-in";

    /** On a namespace that a member made: that member. */
    public static final String MADE_BY = GROUP + "/made-by";

    /** How Capsule tells a namespace's tenant. Imported Tenants set it too. */
    public static final String CAPSULE_TENANT = "capsule.clastix.io/tenant";

    /** Names the tenant and environment that a namespace was set up for. */
    public static final String PROVISIONED = "rules." + GROUP + "/provisioned";

    /** Starts the label and the annotation that mark a replication's copy. */
    public static final String COPY_PREFIX = "copy." + GROUP + "/";

    /** On a replication: the kinds that it has ever written. */
    public static final String REPLICATED_KINDS = GROUP + "/replicated-kinds";

    /** On the ConfigMap that keeps a copy of an object in case its CRD is lost: the object's kind and name. */
    public static final String STANDBY_OF = GROUP + "/standby-of";

    /** The label of such a copy while it stands in for the object. Its value is the kind. */
    public static final String STANDS_IN = GROUP + "/stands-in";

    public static final String FINALIZER = GROUP + "/finalizer";
    public static final String NAMESPACE_NAME = "kubernetes.io/metadata.name";

    /** Kubernetes acts on keys under these domains, and may come to act on new ones. Java and CEL read it alike. */
    public static final String KUBERNETES_KEY = "(^|[.])kubernetes[.]io/|^resource[.]k8s[.]io/";

    /** Those among them that only describe, or that are for clients. */
    public static final String DESCRIBING_KEY =
            "^(app|kubectl|applyset|config|internal[.]config)[.]kubernetes[.]io/|^kubernetes[.]io/(description|change-cause)$";

    private static final Pattern KUBERNETES = Pattern.compile(KUBERNETES_KEY);
    private static final Pattern DESCRIBING = Pattern.compile(DESCRIBING_KEY);

    private Keys() {}

    public static Optional<String> tenantOf(HasMetadata object) {
        return Optional.ofNullable(object.getMetadata().getLabels().get(TENANT));
    }

    /** Whether the key is one that no tenant may set on any namespace. */
    public static boolean reservedOnNamespaces(String key) {
        return isUnder(key, GROUP)
                || (KUBERNETES.matcher(key).find() && !DESCRIBING.matcher(key).find());
    }

    private static boolean isUnder(String key, String domain) {
        return key.startsWith(domain + "/") || key.contains("." + domain + "/");
    }
}
