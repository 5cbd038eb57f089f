package dev.tenantry.runtime.cache;

import com.github.benmanes.caffeine.cache.Interner;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.LimitRange;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lets cached objects share their equal parts. Each namespace has seven objects or more, most of them alike but for their names. */
final class Sharing {
    private static final Interner<Object> PARTS = Interner.newWeakInterner();

    private Sharing() {}

    /** The object stays equal to what it was, and must not be changed afterwards. */
    static void shareParts(HasMetadata object) {
        ObjectMeta metadata = object.getMetadata();
        share(Collections.unmodifiableMap(metadata.getLabels()), metadata::setLabels);
        share(Collections.unmodifiableMap(metadata.getAnnotations()), metadata::setAnnotations);
        share(List.copyOf(metadata.getFinalizers()), metadata::setFinalizers);
        share(List.copyOf(metadata.getOwnerReferences()), metadata::setOwnerReferences);
        share(List.copyOf(metadata.getManagedFields()), metadata::setManagedFields);
        share(Collections.unmodifiableMap(metadata.getAdditionalProperties()), metadata::setAdditionalProperties);
        if (object instanceof Namespace namespace) {
            share(namespace.getSpec(), namespace::setSpec);
            share(namespace.getStatus(), namespace::setStatus);
        } else if (object instanceof ResourceQuota quota) {
            share(quota.getSpec(), quota::setSpec);
            share(quota.getStatus(), quota::setStatus);
        } else if (object instanceof LimitRange limits) {
            share(limits.getSpec(), limits::setSpec);
        } else if (object instanceof NetworkPolicy policy) {
            share(policy.getSpec(), policy::setSpec);
        } else if (object instanceof RoleBinding binding) {
            share(binding.getRoleRef(), binding::setRoleRef);
            share(List.copyOf(binding.getSubjects()), binding::setSubjects);
        }
    }

    @SuppressWarnings("unchecked") // What equals a part can stand in for it.
    private static <T> void share(@Nullable T part, Consumer<T> setter) {
        if (part != null) {
            setter.accept((T) PARTS.intern(part));
        }
    }
}
