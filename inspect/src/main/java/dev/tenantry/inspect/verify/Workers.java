package dev.tenantry.inspect.verify;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Does a step's work a few items at a time, and says how far it is once a run gets long. */
final class Workers implements AutoCloseable {
    private static final int AT_ONCE = 8;
    private static final Duration SILENCE = Duration.ofSeconds(2);

    private final ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
    private final InstantSource clock;
    private final Consumer<String> progress;
    private Instant lastWord;

    Workers(InstantSource clock, Consumer<String> progress) {
        this.clock = clock;
        this.progress = progress;
        lastWord = clock.instant();
    }

    /** The findings come in the order of the items. */
    <T> List<Finding> each(String step, List<T> items, Function<T, List<Finding>> check) {
        var running = items.stream()
                .map(item -> CompletableFuture.supplyAsync(() -> check.apply(item), pool))
                .toList();
        var findings = new ArrayList<Finding>();
        for (int done = 0; done < running.size(); done++) {
            report("%s: %d of %d".formatted(step, done, running.size()));
            try {
                findings.addAll(running.get(done).join());
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }
        return findings;
    }

    void report(String state) {
        Instant now = clock.instant();
        if (!now.isBefore(lastWord.plus(SILENCE))) {
            lastWord = now;
            progress.accept(state);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
