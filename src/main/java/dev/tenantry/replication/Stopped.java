package dev.tenantry.replication;

import dev.tenantry.kube.Outcome;

/** Ends the work on one item. */
final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Outcome outcome;

    Stopped(Outcome outcome) {
        super(outcome.message(), null, false, false);
        this.outcome = outcome;
    }

    static Stopped terminal(String reason, String message) {
        return new Stopped(Outcome.terminal(reason, message));
    }

    Outcome outcome() {
        return outcome;
    }
}
