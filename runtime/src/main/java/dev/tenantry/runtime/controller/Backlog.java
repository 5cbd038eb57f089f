package dev.tenantry.runtime.controller;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;

/** Keys that wait for a worker. Lanes take turns, so that a busy one cannot starve the others. Not thread-safe. */
final class Backlog {
    private final Map<Lane, Queue<String>> urgent = new LinkedHashMap<>();
    private final Map<Lane, Queue<String>> ordinary = new LinkedHashMap<>();
    /** Since when each key waits, the longest first. */
    private final Map<String, Long> waiting = new LinkedHashMap<>();

    private final Map<String, Taken> taken = new HashMap<>();

    private record Taken(Lane lane, long waitedSince) {}

    void add(String key, Lane lane) {
        if (waiting.putIfAbsent(key, System.nanoTime()) == null) {
            (lane.urgent() ? urgent : ordinary)
                    .computeIfAbsent(lane, first -> new ArrayDeque<>())
                    .add(key);
        }
    }

    int size() {
        return waiting.size();
    }

    boolean hasKeyIn(Lane lane) {
        return (lane.urgent() ? urgent : ordinary).containsKey(lane);
    }

    /** Whether a key that was added by then still waits, or is being worked on. */
    boolean hasKeyFrom(long nanos) {
        return Stream.concat(
                        waiting.values().stream().limit(1),
                        taken.values().stream().map(Taken::waitedSince))
                .anyMatch(since -> since - nanos <= 0);
    }

    /** Empty also while each lane that has keys is as busy as it may be. */
    Optional<String> take() {
        return takeFrom(urgent).or(() -> takeFrom(ordinary));
    }

    void finish(String key) {
        taken.remove(key);
    }

    private Optional<String> takeFrom(Map<Lane, Queue<String>> lanes) {
        return lanes.keySet().stream()
                .filter(lane -> taken.values().stream()
                                .map(Taken::lane)
                                .filter(lane::equals)
                                .count()
                        < lane.width())
                .findFirst()
                .map(lane -> {
                    Queue<String> keys = requireNonNull(lanes.remove(lane));
                    String key = keys.remove();
                    if (!keys.isEmpty()) {
                        lanes.put(lane, keys);
                    }
                    taken.put(key, new Taken(lane, requireNonNull(waiting.remove(key))));
                    return key;
                });
    }
}
