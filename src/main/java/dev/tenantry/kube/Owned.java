package dev.tenantry.kube;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantNamespace;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;

/** The metadata of what the operator makes. */
public final class Owned {
    public static final String BY_OPERATOR = "operator";

    private Owned() {}

    public static ObjectMeta in(TenantNamespace namespace, String name) {
        ObjectMeta metadata = by(namespace.tenant(), name);
        metadata.setNamespace(namespace.name());
        return metadata;
    }

    public static ObjectMeta by(Tenant tenant, String name) {
        ObjectMeta metadata = named(name);
        metadata.getLabels().put(Keys.TENANT, tenant.name());
        return metadata;
    }

    public static ObjectMeta named(String name) {
        var metadata = new ObjectMeta();
        metadata.setName(name);
        metadata.getLabels().put(Keys.MANAGED_BY, BY_OPERATOR);
        return metadata;
    }

    public static boolean isMarked(HasMetadata object) {
        return BY_OPERATOR.equals(object.getMetadata().getLabels().get(Keys.MANAGED_BY));
    }
}
