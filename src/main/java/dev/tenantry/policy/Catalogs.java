package dev.tenantry.policy;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.OptionTypeSpec;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Caches;
import dev.tenantry.kube.Clients;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.ResourceType;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import io.fabric8.kubernetes.client.informers.cache.ReducedStateItemStore;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The names in the options' catalogs. A catalog is watched from the first time that a policy needs it. */
final class Catalogs {
    /** Either the names, or why they are not known. */
    record Listing(Predicate<String> holds, Optional<String> problem) {
        static Listing unavailable(String why) {
            return new Listing(value -> true, Optional.of(why));
        }
    }

    private final Platform platform;
    private final Runnable onChange;
    private final Map<OptionTypeSpec.Catalog, SharedIndexInformer<GenericKubernetesResource>> watches = new HashMap<>();

    Catalogs(Platform platform, Runnable onChange) {
        this.platform = platform;
        this.onChange = onChange;
    }

    synchronized Listing list(OptionTypeSpec.Catalog catalog) {
        String name = catalog.resource() + (catalog.group().isEmpty() ? "" : "." + catalog.group());
        var watch = watches.get(catalog);
        if (watch == null || !watch.isRunning()) {
            try {
                Optional<ResourceType> type = platform.discovery().byPlural(catalog.group(), catalog.resource());
                if (type.isEmpty()) {
                    return Listing.unavailable("the cluster does not serve " + name);
                }
                watch = watch(type.get());
                watches.put(catalog, watch);
            } catch (KubernetesClientException e) {
                return Listing.unavailable("cannot watch " + name + ": " + Clients.describe(e));
            }
        }
        // A namespaced object counts by its name, and as namespace/name.
        Set<String> names = watch.getStore().listKeys().stream()
                .flatMap(key -> Stream.of(key, key.substring(key.indexOf('/') + 1)))
                .collect(toSet());
        return new Listing(names::contains, Optional.empty());
    }

    private SharedIndexInformer<GenericKubernetesResource> watch(ResourceType type) {
        var informer = type.in(platform.metadataClient())
                .inAnyNamespace()
                .withLimit(Caches.PAGE)
                .runnableInformer(0);
        informer.itemStore(new ReducedStateItemStore<>(
                ReducedStateItemStore.NAME_KEY_STATE,
                GenericKubernetesResource.class,
                platform.client().getKubernetesSerialization()));
        // A watch that fails ends, so that the next look at the catalog starts afresh and can say why.
        informer.exceptionHandler((started, failure) -> false);
        informer.run();
        Cache.listen(informer, (before, after) -> {
            if (before == null || after == null) {
                onChange.run();
            }
        });
        informer.stopped().whenComplete((done, failure) -> onChange.run());
        return informer;
    }
}
