package dev.tenantry.common;

import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantNamespace;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;

/** The metadata of what the operator makes. */
public final class Owned {
    public static final String BY_OPERATOR = "operator";

    /** The operator's field manager and user agent. */
    public static final String MANAGER = "tenantry";

    private Owned() {}

    public static ObjectMeta in(TenantNamespace namespace, String name) {
        ObjectMeta metadata = by(namespace.tenant().name(), name);
        metadata.setNamespace(namespace.name());
        return metadata;
    }

    public static ObjectMeta by(String tenant, String name) {
        ObjectMeta metadata = named(name);
        metadata.getLabels().put(Keys.TENANT, tenant);
        return metadata;
    }

    public static ObjectMeta named(String name) {
        var metadata = new ObjectMeta();
        metadata.setName(name);
        metadata.getLabels().put(Keys.MANAGED_BY, BY_OPERATOR);
        return metadata;
    }

    public static ObjectMeta named(String namespace, String name) {
        ObjectMeta metadata = named(name);
        metadata.setNamespace(namespace);
        return metadata;
    }

    public static boolean isMarked(HasMetadata object) {
        return BY_OPERATOR.equals(object.getMetadata().getLabels().get(Keys.MANAGED_BY));
    }
}
