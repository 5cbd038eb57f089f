package dev.tenantry.operator.replication;

import dev.tenantry.api.ResourceBlock;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.Target;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** What the operator remembers of one replication while it runs. None of it is needed after a restart. */
final class Run {
    private static final PassResult AWAITED = new PassResult("", false, 0, List.of(), 0, List.of(), Set.of(), Set.of());
    /** Shared, so that a replication which is made again cannot meet its predecessor's reads. */
    private static final AtomicLong EPOCHS = new AtomicLong();

    private final Inventory inventory;
    private final Repairs repairs;
    private final Runnable report;
    private final Map<Target, PassResult> results = new HashMap<>();

    private volatile Replication replication;
    private volatile boolean active;
    private volatile long epoch;
    private volatile boolean usesTemplates = true;
    private Instant due = Instant.MIN;

    Run(Replication replication, Inventory inventory, Repairs repairs, Runnable report) {
        this.repairs = repairs;
        this.replication = replication;
        this.inventory = inventory;
        this.report = report;
    }

    /** Returns whether every target must now be looked at. */
    synchronized boolean activate(Replication latest, Instant now) {
        boolean changed = !latest.revision().equals(replication.revision());
        if (changed) {
            usesTemplates = true;
        }
        if (!active) {
            results.replaceAll((target, result) -> AWAITED);
        }
        boolean needed = changed || !active || !now.isBefore(due);
        repairs.forgetOld();
        replication = latest;
        active = true;
        if (needed) {
            due = now.plus(latest.resync());
        }
        return needed;
    }

    /** Nothing is written until it is activated again. */
    void suspend() {
        active = false;
    }

    synchronized void expect(Target target) {
        results.putIfAbsent(target, AWAITED);
    }

    /** The replication to work on, if any. The target counts from here on, so a deletion waits for this pass. */
    synchronized Optional<Replication> begin(Target target) {
        if (!active) {
            return Optional.empty();
        }
        expect(target);
        return Optional.of(replication);
    }

    /** Returns whether the status may have changed. */
    synchronized boolean finish(Target target, PassResult result) {
        boolean nothingToTell = !result.rendered()
                && result.failures().isEmpty()
                && result.revision().equals(replication.revision());
        return !result.equals(nothingToTell ? results.remove(target) : results.put(target, result));
    }

    synchronized Map<Target, PassResult> results() {
        return new HashMap<>(results);
    }

    /** Whether every target of the present scope has been served without a failure. */
    synchronized boolean isServed() {
        return results.entrySet().stream()
                .filter(result -> result.getKey().scope() == replication.scope())
                .map(Map.Entry::getValue)
                .allMatch(result -> result.revision().equals(replication.revision())
                        && result.failures().isEmpty());
    }

    synchronized Instant due() {
        return due;
    }

    void forgetReads() {
        epoch = EPOCHS.incrementAndGet();
    }

    long epoch() {
        return epoch;
    }

    /** Whether a pass that began with this version of the replication may go on. */
    boolean isCurrent(Replication version) {
        return active && version.revision().equals(replication.revision());
    }

    /** Taken to be so until a pass has seen the blocks. */
    boolean usesTemplates() {
        return usesTemplates;
    }

    synchronized void saw(Replication version, List<ResourceBlock> blocks) {
        if (isCurrent(version)) {
            usesTemplates =
                    blocks.stream().anyMatch(block -> !block.generators().isEmpty());
        }
    }

    void report() {
        report.run();
    }

    Replication replication() {
        return replication;
    }

    Inventory inventory() {
        return inventory;
    }

    Repairs repairs() {
        return repairs;
    }
}
