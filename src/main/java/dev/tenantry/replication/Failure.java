package dev.tenantry.replication;

import dev.tenantry.kube.ObjectKey;
import dev.tenantry.kube.Outcome;
import java.util.function.BiPredicate;

/**
 * One item that could not be done. The others go on.
 *
 * @param mayHaveMade the existing copies that it could account for, which therefore stay
 */
record Failure(String item, Outcome outcome, BiPredicate<ObjectKey, Mark> mayHaveMade) {
    static final BiPredicate<ObjectKey, Mark> NOTHING = (key, mark) -> false;

    static Failure of(Object item, Outcome outcome) {
        return new Failure(item.toString(), outcome, NOTHING);
    }
}
