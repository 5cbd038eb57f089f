package dev.tenantry.runtime;

import dev.tenantry.common.Installation;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.cache.Crds;
import dev.tenantry.runtime.client.Discovery;
import dev.tenantry.runtime.client.Events;
import dev.tenantry.runtime.client.RawClient;
import dev.tenantry.runtime.controller.Controllers;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.OwnerReferenceBuilder;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.function.Function;

/** What every feature is given to work with. */
public record Platform(
        KubernetesClient client,
        RawClient raw,
        Discovery discovery,
        Caches caches,
        Crds crds,
        Controllers controllers,
        Installation installation,
        Events events,
        MeterRegistry meters,
        Clock clock) {

    /** An applier over a cache of the operator's own objects of the kind. */
    public <T extends HasMetadata> Applier<T> applier(Class<T> kind, Function<T, Object> content) {
        return new Applier<>(caches.owned(kind), content);
    }

    /** The same for a kind that the cluster may not serve. Its user starts the cache. */
    public <T extends HasMetadata> Applier<T> applierOnDemand(Class<T> kind, Function<T, Object> content) {
        return new Applier<>(caches.onDemand(kind), content);
    }

    /** Ties a cluster-scoped object's life to the chart's. */
    public ObjectMeta anchored(ObjectMeta metadata) {
        ClusterRole anchor = caches.all(ClusterRole.class)
                .get(Installation.ANCHOR)
                .orElseThrow(() -> new KubernetesClientException(
                        "the chart's ClusterRole " + Installation.ANCHOR + " is missing"));
        metadata.getOwnerReferences()
                .add(new OwnerReferenceBuilder()
                        .withApiVersion(anchor.getApiVersion())
                        .withKind(anchor.getKind())
                        .withName(Installation.ANCHOR)
                        .withUid(anchor.getMetadata().getUid())
                        .build());
        return metadata;
    }
}
