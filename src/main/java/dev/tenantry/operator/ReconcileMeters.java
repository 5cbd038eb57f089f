package dev.tenantry.operator;

import dev.tenantry.kube.Watchdog;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Optional;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicLong;

/** Times the reconciles of the SDK's controllers, and knows which has been running the longest. */
final class ReconcileMeters implements io.javaoperatorsdk.operator.api.monitoring.Metrics, Watchdog.Progress {
    private final MeterRegistry meters;
    private final AtomicLong tickets = new AtomicLong();
    private final SortedSet<Long> running = new ConcurrentSkipListSet<>();

    ReconcileMeters(MeterRegistry meters) {
        this.meters = meters;
    }

    @Override
    public <T> T timeControllerExecution(ControllerExecution<T> execution) throws Exception {
        long ticket = tickets.incrementAndGet();
        long start = System.nanoTime();
        boolean failed = true;
        running.add(ticket);
        try {
            T result = execution.execute();
            failed = false;
            return result;
        } finally {
            running.remove(ticket);
            record(execution.controllerName(), failed, Duration.ofNanos(System.nanoTime() - start));
        }
    }

    void record(String controller, boolean failed, Duration time) {
        Timer.builder("tenantry.reconcile")
                .description("Reconciles, by controller or queue")
                .tags("controller", controller, "result", failed ? "retry" : "done")
                .register(meters)
                .record(time);
    }

    @Override
    public Optional<?> outstanding() {
        return running.stream().findFirst();
    }
}
