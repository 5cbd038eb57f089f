package dev.tenantry.operator.policy;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.OptionTypeSpec;
import dev.tenantry.api.ProviderFrom;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.policy.Referents;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.MetadataWatch;
import dev.tenantry.runtime.cache.MetadataWatches;
import dev.tenantry.runtime.client.ApiReader;
import dev.tenantry.runtime.controller.Controller;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Follows the objects that OptionTypes take a provider from. */
final class Lookups {
    /** Each change compiles policies anew, and tenants may be able to make these objects. */
    private static final Duration GATHER = Duration.ofSeconds(1);

    private static final String JOB = "lookups";

    private final ClusterReader cluster;
    private final Supplier<Collection<OptionTypeSpec>> types;
    private final Controller controller;
    private final MetadataWatches<Long> watches;
    private final List<Runnable> listeners = new ArrayList<>();
    private volatile Map<ProviderFrom.Lookup, Referents> found = Map.of();
    private volatile Set<ProviderFrom.Lookup> tried = Set.of();

    Lookups(Platform platform, Supplier<Collection<OptionTypeSpec>> types) {
        cluster = new ApiReader(platform.raw(), platform.discovery());
        this.types = types;
        controller = platform.controllers().forJob(JOB, this::refresh).onEveryReplica();
        watches = new MetadataWatches<>(
                platform.caches(),
                (type, metadata) -> Optional.of(
                        requireNonNullElse(metadata.getGeneration(), 0L) > 0
                                ? metadata.getGeneration()
                                : Long.parseLong(metadata.getResourceVersion())),
                type -> MetadataWatch.Listener.ofChangesToKept(() -> controller.wakeAfter(JOB, GATHER)));
    }

    static Stream<ProviderFrom.Lookup> of(OptionTypeSpec type) {
        return type.fields().stream()
                .flatMap(field -> Stream.ofNullable(field.providerFrom()))
                .flatMap(from -> Stream.ofNullable(from.lookup()));
    }

    /** Without those that cannot be followed. */
    Map<ProviderFrom.Lookup, Referents> found() {
        return found;
    }

    void wake() {
        controller.wakeAll();
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** So that a start does not first install policies that know of no referent. */
    void catchUp() {
        if (!tried.containsAll(wanted())) {
            refresh();
        }
    }

    private Set<ProviderFrom.Lookup> wanted() {
        return types.get().stream().flatMap(Lookups::of).collect(toSet());
    }

    private synchronized Outcome refresh() {
        Set<ProviderFrom.Lookup> wanted = wanted();
        watches.retainOnly(resource -> wanted.stream()
                .anyMatch(lookup ->
                        ResourceType.resource(lookup.group(), lookup.resource()).equals(resource)));
        var now = new HashMap<ProviderFrom.Lookup, Referents>();
        wanted.forEach(lookup -> cluster.byPlural(lookup.group(), lookup.resource())
                .flatMap(type -> watches.of(type).watch())
                .flatMap(watch -> Referents.read(cluster, lookup))
                .ifPresent(referents -> now.put(lookup, referents)));
        if (now.size() < wanted.size()) {
            controller.wakeAfter(JOB, MetadataWatches.RETRY);
        }
        if (!now.equals(found)) {
            found = now;
            listeners.forEach(Runnable::run);
        }
        tried = wanted;
        return Outcome.DONE;
    }
}
