package dev.tenantry.operator.replication;

import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.replication.Failure;
import java.util.List;
import java.util.Set;

/**
 * What a pass leaves for the status.
 *
 * @param items the first of the objects that {@code size} counts
 * @param failures the first of those that {@code failed} counts, and one for each further reason
 * @param unwatched the kinds in use whose changes are seen only at a resync
 * @param unmatched the places in the spec that found nothing
 */
record PassResult(
        String revision,
        boolean rendered,
        int size,
        List<ObjectKey> items,
        int failed,
        List<Failure> failures,
        Set<String> unwatched,
        Set<String> unmatched) {
    Outcome outcome() {
        return failures.stream()
                .map(Failure::outcome)
                .filter(each -> each.state() == Outcome.State.RETRYING)
                .findFirst()
                .orElse(Outcome.DONE);
    }
}
