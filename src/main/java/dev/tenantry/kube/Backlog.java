package dev.tenantry.kube;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Keys that wait for a worker. Lanes take turns, so that a busy one cannot starve the others. Not thread-safe. */
final class Backlog {
    private final Map<String, Queue<String>> urgent = new LinkedHashMap<>();
    private final Map<String, Queue<String>> ordinary = new LinkedHashMap<>();
    private final Set<String> waiting = new HashSet<>();

    void add(String key, WorkQueue.Lane lane) {
        if (waiting.add(key)) {
            (lane.urgent() ? urgent : ordinary)
                    .computeIfAbsent(lane.name(), name -> new ArrayDeque<>())
                    .add(key);
        }
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    int size() {
        return waiting.size();
    }

    String take() {
        Map<String, Queue<String>> lanes = urgent.isEmpty() ? ordinary : urgent;
        String lane = lanes.keySet().iterator().next();
        Queue<String> keys = requireNonNull(lanes.remove(lane));
        String key = keys.remove();
        if (!keys.isEmpty()) {
            lanes.put(lane, keys);
        }
        waiting.remove(key);
        return key;
    }
}
