package dev.tenantry.gateway.list;

import dev.tenantry.common.Caller;
import dev.tenantry.common.Hashes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What each version that a client was shown stands for. A version alone is no safe place to resume: the watches of two
 * namespaces advance at different speeds, and the caller may have gained or lost a namespace since. A version that is
 * not remembered here is answered with 410, on which clients list again.
 */
public final class ResumePoints {
    private static final int FOR_EACH_QUESTION = 64;
    /** In namespaces, of eight bytes each. */
    private static final int CAPACITY = 2_000_000;

    private static final int OVERHEAD = 50;

    private final Map<String, Map<Long, Positions>> byQuestion = new LinkedHashMap<>(16, 0.75f, true);
    private long weight;

    public void remember(Caller caller, String question, long version, Positions positions) {
        Map<Long, Positions> points = byQuestion.computeIfAbsent(key(caller, question), first -> new LinkedHashMap<>());
        // Two clients of one caller may have been shown the same version.
        Positions earlier = points.remove(version);
        Positions both = earlier == null ? positions : positions.orElse(earlier);
        points.put(version, both);
        weight += weightOf(both) - weightOf(earlier);
        if (points.size() > FOR_EACH_QUESTION) {
            weight -= weightOf(points.remove(points.keySet().iterator().next()));
        }
        for (var oldest = byQuestion.values().iterator(); weight > CAPACITY; oldest.remove()) {
            weight -= oldest.next().values().stream()
                    .mapToLong(ResumePoints::weightOf)
                    .sum();
        }
    }

    public Optional<Positions> recall(Caller caller, String question, long version) {
        return Optional.ofNullable(
                byQuestion.getOrDefault(key(caller, question), Map.of()).get(version));
    }

    private static String key(Caller caller, String question) {
        return Hashes.of(caller.username() + "\n" + question);
    }

    private static long weightOf(@Nullable Positions positions) {
        return positions == null ? 0 : OVERHEAD + positions.namespaces().size();
    }
}
