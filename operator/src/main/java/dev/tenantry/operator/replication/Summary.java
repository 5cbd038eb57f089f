package dev.tenantry.operator.replication;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.ReplicationStatus;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.replication.Failure;
import dev.tenantry.model.replication.Leftovers;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.Target;
import dev.tenantry.runtime.client.Refusals;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The results of all of a replication's targets.
 *
 * @param pending whether some target has not been looked at since the last change of the spec
 * @param unmatched the selectors and references that found nothing for any target
 */
record Summary(
        boolean pending,
        int size,
        List<ReplicationStatus.Item> items,
        int failed,
        List<Failed> failures,
        Set<String> unwatched,
        Set<String> unmatched) {
    static final Outcome PROGRESSING = Outcome.waiting("Progressing", "not every target has been served yet");

    record Failed(Target target, Failure failure) {}

    static Summary of(Replication replication, Map<Target, PassResult> results, Stream<Target> wanted) {
        var current = new TreeMap<>(results);
        current.values().removeIf(result -> !result.revision().equals(replication.revision()));
        return new Summary(
                current.size() < results.size() || wanted.anyMatch(target -> !current.containsKey(target)),
                current.values().stream().mapToInt(PassResult::size).sum(),
                current.values().stream()
                        .flatMap(result -> result.items().stream())
                        .limit(ReplicationStatus.MAX_ITEMS)
                        .map(key -> new ReplicationStatus.Item(
                                key.type().apiVersion(), key.type().kind(), key.namespace(), key.name()))
                        .toList(),
                current.values().stream().mapToInt(PassResult::failed).sum(),
                current.entrySet().stream()
                        .flatMap(result -> result.getValue().failures().stream()
                                .map(failure -> new Failed(result.getKey(), failure)))
                        // A hold is often the consequence of another failure, which then says more.
                        .sorted(comparing(
                                each -> each.failure().outcome().reason().equals(Leftovers.HELD)))
                        .toList(),
                current.values().stream()
                        .flatMap(result -> result.unwatched().stream())
                        .collect(toCollection(TreeSet::new)),
                current.values().stream()
                        .filter(PassResult::rendered)
                        .map(PassResult::unmatched)
                        .reduce(Summary::common)
                        .orElse(Set.of()));
    }

    private static Set<String> common(Set<String> one, Set<String> other) {
        return one.isEmpty() ? one : one.stream().filter(other::contains).collect(toSet());
    }

    Outcome outcome() {
        if (pending) {
            return PROGRESSING;
        }
        return Outcome.worst(failures.stream().map(entry -> {
                    Outcome cause = entry.failure().outcome();
                    String more = failed == 1 ? "" : " (and " + (failed - 1) + " more)";
                    return new Outcome(
                            cause.state(),
                            cause.reason(),
                            entry.failure().item() + " for " + entry.target() + ": " + cause.message() + more);
                }))
                .orReady("Replicated", "every object is in step");
    }

    /** For a replication that is being deleted, an identity that has lost its rights is final and not worth a wait. */
    Outcome endingOutcome() {
        Outcome outcome = outcome();
        boolean powerless = !pending
                && !failures.isEmpty()
                && failures.stream()
                        .allMatch(entry -> entry.failure().outcome().reason().equals(Refusals.FORBIDDEN));
        return powerless ? Outcome.terminal(outcome.reason(), outcome.message()) : outcome;
    }

    List<ReplicationStatus.FailedItem> firstFailures() {
        return failures.stream()
                .limit(ReplicationStatus.MAX_FAILED)
                .map(entry -> new ReplicationStatus.FailedItem(
                        entry.target().toString(),
                        entry.failure().item(),
                        entry.failure().outcome().reason(),
                        entry.failure().outcome().message()))
                .toList();
    }
}
