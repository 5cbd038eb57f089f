package dev.tenantry.operator.replication;

/** Ends a pass whose replication has been changed, paused or deleted. */
final class Overtaken extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Overtaken() {
        super(null, null, false, false);
    }
}
