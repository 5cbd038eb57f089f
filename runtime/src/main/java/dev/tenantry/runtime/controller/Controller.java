package dev.tenantry.runtime.controller;

import dev.tenantry.common.Failures;
import dev.tenantry.common.Outcome;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Store;
import dev.tenantry.runtime.cache.Watchdog;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/**
 * Works on keys when it is woken. A key is never worked on twice at once, lanes take turns, and a key that fails is
 * tried again with a back-off, without end. Until it is started it drops what wakes it, and then looks at every key.
 */
public final class Controller implements Watchdog.Progress {
    private static final Logger LOG = LoggerFactory.getLogger(Controller.class);
    private static final Duration FIRST_RETRY = Duration.ofMillis(100);
    private static final Duration SLOWEST_RETRY = Duration.ofSeconds(30);

    /** Hears whether each run failed, and how long it took. */
    interface Meter {
        void record(boolean failed, Duration time);
    }

    private final String name;
    private final Function<String, Outcome> reconcile;
    private final Threads threads;
    private final Meter meter;

    private int workers = 1;
    private Function<String, Lane> lanes = key -> Lane.SHARED;
    private Supplier<Stream<String>> allKeys = Stream::empty;
    private boolean onEveryReplica;

    private volatile boolean started;
    private final Backlog backlog = new Backlog();

    /** When the work on each key began. */
    private final Map<String, Long> running = new HashMap<>();

    private final Set<String> wokenWhileRunning = new HashSet<>();
    private final Map<String, ScheduledFuture<?>> timers = new HashMap<>();
    private final Map<String, Integer> failures = new ConcurrentHashMap<>();

    Controller(String name, Function<String, Outcome> reconcile, Threads threads, Meter meter) {
        this.name = name;
        this.reconcile = reconcile;
        this.threads = threads;
        this.meter = meter;
    }

    /** The keys to look at when it starts, and at each resync. */
    public Controller over(Supplier<Stream<String>> keys) {
        allKeys = keys;
        return this;
    }

    public Controller workers(int count) {
        workers = count;
        return this;
    }

    public Controller lanes(Function<String, Lane> laneOf) {
        lanes = laneOf;
        return this;
    }

    /** For work that serves a webhook. All other work is the leader's. */
    public Controller onEveryReplica() {
        onEveryReplica = true;
        return this;
    }

    /** Any change in the store wakes every key. */
    public <T> Controller watches(Store<T> store) {
        return wokenBy(store, any -> true);
    }

    /** A change to one of these objects does. */
    public <T> Controller wokenBy(Store<T> store, Predicate<T> relevant) {
        return watches(store, object -> relevant.test(object) ? allKeys.get() : Stream.empty());
    }

    /** A change wakes the keys that the object concerned before it, and those that it concerns after. */
    public <T> Controller watches(Store<T> store, Function<T, Stream<String>> keys) {
        store.onChange(object -> wake(() -> keys.apply(object)));
        return this;
    }

    /** The same, but only when an object comes, goes, or differs in this aspect. */
    public <T> Controller watches(Store<T> store, Function<T, ?> aspect, Function<T, Stream<String>> keys) {
        store.onChange(aspect, object -> wake(() -> keys.apply(object)));
        return this;
    }

    public void wakeAll() {
        wake(allKeys);
    }

    /** The same. The result tells whether any of them has yet to be done. */
    public BooleanSupplier wakeAllAndFollow() {
        wakeAll();
        long woken = System.nanoTime();
        return () -> {
            synchronized (this) {
                return backlog.hasKeyFrom(woken);
            }
        };
    }

    public void wake(HasMetadata object) {
        wake(Cache.keyOf(object));
    }

    public void wake(String key) {
        if (!started) {
            return;
        }
        Lane lane = lanes.apply(key);
        synchronized (this) {
            if (running.containsKey(key)) {
                wokenWhileRunning.add(key);
            } else {
                backlog.add(key, lane);
                dispatch();
            }
        }
    }

    public void wakeAllAfter(Duration delay) {
        allKeys.get().forEach(key -> wakeAfter(key, delay));
    }

    /** Only a key's earliest timer counts, so that a burst of calls leads to one run. */
    public synchronized void wakeAfter(String key, Duration wanted) {
        // The year 9999 is further off than nanoseconds can count. An early run sets the timer again.
        Duration delay = Collections.min(List.of(wanted, Duration.ofDays(365)));
        ScheduledFuture<?> earlier = timers.get(key);
        if (!started || (earlier != null && earlier.getDelay(TimeUnit.NANOSECONDS) <= delay.toNanos())) {
            return;
        }
        if (earlier != null) {
            earlier.cancel(false);
        }
        timers.put(key, threads.after(delay, () -> {
            synchronized (this) {
                timers.remove(key);
            }
            wake(key);
        }));
    }

    public synchronized boolean hasWaiting(Lane lane) {
        return backlog.hasKeyIn(lane);
    }

    /** For a change that the work under way may have missed. */
    public synchronized void repeatRunning() {
        wokenWhileRunning.addAll(running.keySet());
    }

    @Override
    public synchronized Optional<?> outstanding() {
        return running.values().stream().min(Comparator.naturalOrder());
    }

    boolean runsOnEveryReplica() {
        return onEveryReplica;
    }

    synchronized int depth() {
        return backlog.size();
    }

    void start() {
        started = true;
        wakeAll();
    }

    /** Work under way runs to its end. */
    void stop() {
        started = false;
    }

    private void wake(Supplier<Stream<String>> keys) {
        if (started) {
            keys.get().forEach(this::wake);
        }
    }

    private void dispatch() {
        while (started && running.size() < workers) {
            Optional<String> next = backlog.take();
            if (next.isEmpty()) {
                return;
            }
            running.put(next.get(), System.nanoTime());
            threads.run(() -> work(next.get()));
        }
    }

    private void work(String key) {
        long start = System.nanoTime();
        MDC.setContextMap(Map.of("controller", name, "key", key));
        try {
            Outcome outcome = reconcile.apply(key);
            if (outcome.state() == Outcome.State.RETRYING) {
                retry(key, outcome.message(), null);
            } else {
                failures.remove(key);
            }
        } catch (RuntimeException | Error e) {
            retry(key, Failures.describe(e), Failures.bugIn(e));
        } finally {
            MDC.clear();
            meter.record(failures.containsKey(key), Duration.ofNanos(System.nanoTime() - start));
            if (finish(key)) {
                wake(key);
            }
        }
    }

    private synchronized boolean finish(String key) {
        running.remove(key);
        backlog.finish(key);
        dispatch();
        return wokenWhileRunning.remove(key);
    }

    private void retry(String key, String why, @Nullable Throwable bug) {
        int attempts = failures.merge(key, 1, Integer::sum);
        LOG.atWarn().addKeyValue("attempt", attempts).setCause(bug).log("Will retry: {}", why);
        wakeAfter(
                key,
                Collections.min(List.of(FIRST_RETRY.multipliedBy(1L << Math.min(attempts - 1, 16)), SLOWEST_RETRY)));
    }
}
