package dev.tenantry.operator.policy;

import dev.tenantry.model.policy.ClusterDefaults;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import io.fabric8.kubernetes.api.model.networking.v1.IngressClass;
import io.fabric8.kubernetes.api.model.scheduling.v1.PriorityClass;
import io.fabric8.kubernetes.api.model.storage.StorageClass;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The classes that the cluster itself fills in, by option. */
final class DefaultClasses {
    private final Cache<StorageClass> storage;
    private final Cache<IngressClass> ingress;
    private final Cache<PriorityClass> priority;

    DefaultClasses(Caches caches) {
        storage = caches.all(StorageClass.class);
        ingress = caches.all(IngressClass.class);
        priority = caches.all(PriorityClass.class);
    }

    void onChange(Runnable listener) {
        Stream.of(storage, ingress, priority).forEach(classes -> classes.onChange(changed -> listener.run()));
    }

    Map<String, Set<String>> current() {
        return ClusterDefaults.among(storage.list(), ingress.list(), priority.list());
    }
}
