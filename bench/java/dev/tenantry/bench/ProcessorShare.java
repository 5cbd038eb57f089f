package dev.tenantry.bench;

import dev.tenantry.sandbox.Sandbox;
import java.time.Duration;

/** The operator shares the machine with the control plane, so the processor time that it takes is time that the floor has to spare. */
record ProcessorShare(long pid, Duration before) {
    static ProcessorShare fromNow(Sandbox sandbox) {
        long pid = sandbox.operator().pid();
        return new ProcessorShare(pid, Processes.processorTime(pid));
    }

    Duration used() {
        return Processes.processorTime(pid).minus(before);
    }

    /** {@code working} is for how long the operator had work. */
    static void report(Table table, Duration used, Duration working) {
        table.ratio(
                "  the operator's processor time, beside that of all cores",
                used,
                working.multipliedBy(Runtime.getRuntime().availableProcessors()));
    }
}
