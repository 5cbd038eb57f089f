package dev.tenantry.model.hostnames;

import dev.tenantry.model.policy.Hostnames;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The hostnames that admission has granted to objects which no watch has shown yet. Replicas share it.
 *
 * @param open by the object's UID
 * @param keptUpTo by plural, the version of the last object whose promise was taken out. A replica whose watch is not there yet
 *     knows of that object neither way, and has to wait.
 */
public record Promises(Map<String, Promise> open, Map<String, Long> keptUpTo) {
    public static final Promises NONE = new Promises(Map.of(), Map.of());

    /** The API server gives up on a write after 34 s. What is not stored by then never will be. */
    public static final Duration LONGEST = Duration.ofSeconds(40);

    public record Promise(Hostnames.Kind kind, String namespace, long generation, List<String> names, long madeAt) {
        public Stream<HostnameUses.Use> uses() {
            return names.stream().map(name -> new HostnameUses.Use(name, namespace, kind.listens()));
        }
    }

    /** An object as a watch last showed it, also if it is gone since. */
    public record Sighting(long generation, long version) {}

    /** Without those that were kept, or can no longer be. */
    public Promises settled(Function<String, Optional<Sighting>> byUid, Instant now) {
        var left = new TreeMap<String, Promise>();
        var versions = new TreeMap<>(keptUpTo);
        open.forEach((uid, promise) -> {
            Optional<Sighting> kept = byUid.apply(uid).filter(seen -> seen.generation() >= promise.generation());
            if (kept.isPresent()) {
                versions.merge(promise.kind().plural(), kept.get().version(), Math::max);
            } else if (Instant.ofEpochSecond(promise.madeAt()).plus(LONGEST).isAfter(now)) {
                left.put(uid, promise);
            }
        });
        return new Promises(left, versions);
    }

    /** Two updates of one object can be under way at once, and either may be the one that is stored. */
    public Promises with(String uid, Promise promise) {
        var more = new TreeMap<>(open);
        more.merge(
                uid,
                promise,
                (earlier, later) -> new Promise(
                        later.kind(),
                        later.namespace(),
                        Math.max(earlier.generation(), later.generation()),
                        Stream.concat(earlier.names().stream(), later.names().stream())
                                .distinct()
                                .toList(),
                        later.madeAt()));
        return new Promises(more, keptUpTo);
    }

    /** For a copy that was restored into a cluster whose versions are lower. No object here was ever newer than the copy. */
    public Promises storedAt(long version) {
        var plausible = new TreeMap<>(keptUpTo);
        plausible.values().removeIf(kept -> kept > version);
        return new Promises(open, plausible);
    }

    public HostnameUses uses() {
        var uses = new HostnameUses();
        open.values().stream().flatMap(Promise::uses).forEach(uses::add);
        return uses;
    }
}
