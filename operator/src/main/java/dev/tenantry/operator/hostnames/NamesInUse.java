package dev.tenantry.operator.hostnames;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.hostnames.HostnameRule;
import dev.tenantry.model.hostnames.HostnameUses;
import dev.tenantry.model.hostnames.HostnameUses.Use;
import dev.tenantry.model.hostnames.Promises;
import dev.tenantry.model.policy.Hostnames;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.ReducedWatch;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Discovery;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the hostnames of all objects in the cluster, from the first time that it is asked to. */
final class NamesInUse {
    /** Of an object that no limit was applied to. */
    private static final int MOST_KEPT = 4 * Hostnames.MOST;

    private static final Digest SPEC = Digest.EVERYTHING
            .onlyKeys("", Set.of("metadata", "spec")::contains)
            .onlyKeys("metadata", Set.of("name", "namespace", "uid", "generation", "resourceVersion")::contains);

    private record Holder(String uid, Promises.Sighting sighting, List<Use> uses) {}

    private final Platform platform;
    private final HostnameUses uses = new HostnameUses();
    private final HostnameRule rule;
    private final Runnable onSharing;
    private final Map<String, ReducedWatch<Holder>> watches = new ConcurrentHashMap<>();
    private final Map<String, Promises.Sighting> sightings = Caffeine.newBuilder()
            .expireAfterWrite(Promises.LONGEST.multipliedBy(2))
            .<String, Promises.Sighting>build()
            .asMap();

    private volatile boolean followed;

    /** {@code onSharing} hears when a name comes or goes that is shared. */
    NamesInUse(Platform platform, Runnable onSharing) {
        this.platform = platform;
        this.onSharing = onSharing;
        Cache<Namespace> namespaces = platform.caches().all(Namespace.class);
        rule = new HostnameRule(
                uses,
                name -> namespaces
                        .get(name)
                        .map(namespace -> namespace.getMetadata().getLabels())
                        .orElse(Map.of()));
    }

    /** Starts the watch of each kind that is served and has none. */
    void follow() {
        synchronized (watches) {
            followed = isComplete();
            watches.values().removeIf(watch -> !watch.isRunning());
            // The shared one remembers a version that may just have gone.
            var discovery = new Discovery(platform.client());
            Hostnames.KINDS.stream()
                    .filter(kind -> seen(kind.plural()).isEmpty())
                    .forEach(kind ->
                            discovery.byPlural(kind.group(), kind.plural()).ifPresent(type -> watch(kind, type)));
            followed = true;
        }
    }

    /** Whether every kind that was served at the last look is being watched. */
    boolean isComplete() {
        return followed && watches.values().stream().allMatch(ReducedWatch::isRunning);
    }

    /** How far the watch of a kind has come, if it has one. */
    Optional<Long> seen(String plural) {
        return Optional.ofNullable(watches.get(plural))
                .filter(ReducedWatch::isRunning)
                .map(ReducedWatch::seen);
    }

    Optional<Promises.Sighting> sighting(String uid) {
        return Optional.ofNullable(sightings.get(uid));
    }

    synchronized <T> T ask(Function<HostnameRule, T> question) {
        return question.apply(rule);
    }

    private void watch(Hostnames.Kind kind, ResourceType type) {
        ReducedWatch<Holder> watch = platform.caches().reduced(type, SPEC, object -> {
            JsonNode metadata = object.path("metadata");
            String namespace = metadata.path("namespace").asText().intern();
            return new Holder(
                    metadata.path("uid").asText(),
                    new Promises.Sighting(
                            metadata.path("generation").asLong(),
                            metadata.path("resourceVersion").asLong()),
                    kind.namesIn(object).stream()
                            .limit(MOST_KEPT)
                            .map(name -> new Use(name, namespace, kind.listens()))
                            .toList());
        });
        watch.onTransition(this::changed);
        try {
            watch.start();
        } catch (KubernetesClientException e) {
            watch.stop();
            throw e;
        }
        watches.put(kind.plural(), watch);
    }

    private synchronized void changed(@Nullable Holder before, @Nullable Holder after) {
        List<Use> old = before == null ? List.of() : before.uses();
        List<Use> now = after == null ? List.of() : after.uses();
        if (!old.equals(now)) {
            old.forEach(uses::remove);
            now.forEach(uses::add);
            if (Stream.concat(old.stream(), now.stream()).anyMatch(rule::isShared)) {
                onSharing.run();
            }
        }
        if (after != null) {
            sightings.put(after.uid(), after.sighting());
        }
    }
}
