package dev.tenantry.model.policy;

import static java.util.stream.Collectors.toSet;

import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.networking.v1.IngressClass;
import io.fabric8.kubernetes.api.model.scheduling.v1.PriorityClass;
import io.fabric8.kubernetes.api.model.storage.StorageClass;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The classes that the cluster itself fills in. */
public final class ClusterDefaults {
    private ClusterDefaults() {}

    /** By option. */
    public static Map<String, Set<String>> among(
            List<StorageClass> storage, List<IngressClass> ingress, List<PriorityClass> priority) {
        return Map.of(
                "storage-class",
                names(storage, each -> isMarked(each, "storageclass") || isMarked(each, "storageclass.beta")),
                "ingress-class",
                names(ingress, each -> isMarked(each, "ingressclass")),
                "priority-class",
                names(priority, each -> Boolean.TRUE.equals(each.getGlobalDefault())));
    }

    private static boolean isMarked(HasMetadata each, String kind) {
        return "true".equals(each.getMetadata().getAnnotations().get(kind + ".kubernetes.io/is-default-class"));
    }

    private static <T extends HasMetadata> Set<String> names(List<T> classes, Predicate<T> isDefault) {
        return classes.stream()
                .filter(isDefault)
                .map(each -> each.getMetadata().getName())
                .collect(toSet());
    }
}
