package dev.tenantry.kube;

import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs work that is not tied to one custom resource, such as a namespace that does not exist yet. A key is never
 * worked on twice at once, and one that fails is tried again with a back-off, without end.
 */
public final class WorkQueue implements AutoCloseable, Watchdog.Progress {
    private static final Logger LOG = LoggerFactory.getLogger(WorkQueue.class);
    public static final Duration FIRST_RETRY = Duration.ofMillis(100);
    public static final Duration SLOWEST_RETRY = Duration.ofSeconds(30);

    /** Keys of one lane wait behind each other, for at most {@code width} workers. Urgent lanes go before all others. */
    public record Lane(String name, boolean urgent, int width) {
        public static final Lane SHARED = new Lane("", false);

        public Lane(String name, boolean urgent) {
            this(name, urgent, Integer.MAX_VALUE);
        }
    }

    private final String name;
    private final int workers;
    private final Function<String, Lane> laneOf;
    private final Function<String, Outcome> work;
    private final ExecutorService threads;

    private final Backlog backlog = new Backlog();
    /** When each was started. */
    private final Map<String, Long> running = new HashMap<>();

    private final Set<String> changedWhileRunning = new HashSet<>();
    private final Map<String, Long> delayed = new HashMap<>();
    private final Map<String, Integer> failures = new ConcurrentHashMap<>();
    private BiConsumer<Boolean, Duration> finished = (failed, time) -> {};

    public WorkQueue(String name, int workers, Function<String, Lane> laneOf, Function<String, Outcome> work) {
        this.name = name;
        this.workers = workers;
        this.laneOf = laneOf;
        this.work = work;
        this.threads = Executors.newFixedThreadPool(workers, task -> new Thread(task, name));
    }

    /** A queue for one job, whose key is the queue's name. */
    public static WorkQueue single(String name, Supplier<Outcome> work) {
        return new WorkQueue(name, 1, key -> Lane.SHARED, key -> work.get());
    }

    public String name() {
        return name;
    }

    public synchronized int depth() {
        return backlog.size();
    }

    /** Hears whether each run failed, and how long it took. */
    public void onFinished(BiConsumer<Boolean, Duration> listener) {
        finished = listener;
    }

    @Override
    public synchronized Optional<?> outstanding() {
        return running.values().stream().min(Comparator.naturalOrder());
    }

    public void wake() {
        add(name);
    }

    public void add(String key) {
        Lane lane = laneOf.apply(key);
        synchronized (this) {
            if (running.containsKey(key)) {
                changedWhileRunning.add(key);
            } else {
                backlog.add(key, lane);
                notify();
            }
        }
    }

    /** For a change that the work under way may have missed. */
    public synchronized void repeatRunning() {
        changedWhileRunning.addAll(running.keySet());
    }

    public void wakeAfter(Duration delay) {
        addAfter(name, delay);
    }

    /** Only a key's earliest timer counts, so that a burst of calls leads to one run. */
    public synchronized void addAfter(String key, Duration delay) {
        long due = System.nanoTime() + delay.toNanos();
        Long earlier = delayed.get(key);
        if (earlier == null || due - earlier < 0) {
            delayed.put(key, due);
            CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(() -> {
                        if (expire(key, due)) {
                            add(key);
                        }
                    });
        }
    }

    /** Keys that were added earlier have been kept. */
    public void start() {
        for (int i = 0; i < workers; i++) {
            threads.execute(this::workUntilInterrupted);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private synchronized boolean expire(String key, long due) {
        return delayed.remove(key, due);
    }

    private void workUntilInterrupted() {
        try {
            while (!threads.isShutdown()) {
                String key = take();
                long start = System.nanoTime();
                run(key);
                finished.accept(failures.containsKey(key), Duration.ofNanos(System.nanoTime() - start));
                if (finish(key)) {
                    add(key);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized String take() throws InterruptedException {
        Optional<String> key = backlog.take();
        while (key.isEmpty()) {
            wait();
            key = backlog.take();
        }
        running.put(key.get(), System.nanoTime());
        return key.get();
    }

    private synchronized boolean finish(String key) {
        running.remove(key);
        backlog.finish(key);
        return changedWhileRunning.remove(key);
    }

    private void run(String key) {
        try {
            Outcome outcome = work.apply(key);
            if (outcome.state() == Outcome.State.RETRYING) {
                retry(key, outcome.message(), null);
            } else {
                failures.remove(key);
            }
        } catch (RuntimeException e) {
            retry(key, Clients.describe(e), e instanceof KubernetesClientException ? null : e);
        }
    }

    private void retry(String key, String why, @Nullable Throwable bug) {
        int attempts = failures.merge(key, 1, Integer::sum);
        LOG.atWarn()
                .addKeyValue("queue", name)
                .addKeyValue("key", key)
                .addKeyValue("attempt", attempts)
                .setCause(bug)
                .log("Will retry: {}", why);
        Duration delay = FIRST_RETRY.multipliedBy(1L << Math.min(attempts - 1, 16));
        addAfter(key, delay.compareTo(SLOWEST_RETRY) < 0 ? delay : SLOWEST_RETRY);
    }
}
