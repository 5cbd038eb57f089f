package dev.tenantry.kube;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkQueueTest {
    private final List<String> done = new CopyOnWriteArrayList<>();

    @Test
    void lanesTakeTurnsUrgentOnesFirstAndAKeyWaitsOnce() {
        try (var queue = new WorkQueue(
                "test", 1, key -> new WorkQueue.Lane(key.substring(0, 1), key.startsWith("u")), this::finish)) {
            Stream.of("a1", "a2", "a3", "a1", "b1", "u1").forEach(queue::add);
            queue.start();
            eventually(() -> assertThat(done).containsExactly("u1", "a1", "b1", "a2", "a3"));
        }
    }

    @Test
    void aKeyThatChangesWhileItIsWorkedOnRunsAgainAfterwards() {
        var gate = new CompletableFuture<Void>();
        try (var queue = new WorkQueue("test", 2, key -> WorkQueue.Lane.SHARED, holding("slow", gate))) {
            queue.start();
            queue.add("slow");
            eventually(() -> assertThat(done).containsExactly("slow"));
            queue.add("slow");
            queue.add("other");
            eventually(() -> assertThat(done).containsExactly("slow", "other"));
            gate.complete(null);
            eventually(() -> assertThat(done).containsExactly("slow", "other", "slow"));
        }
    }

    @Test
    void aNarrowLaneLeavesWorkersToOthers() {
        var gate = new CompletableFuture<Void>();
        try (var queue = new WorkQueue(
                "test", 2, key -> new WorkQueue.Lane(key.substring(0, 1), false, 1), holding("a1", gate))) {
            Stream.of("a1", "a2", "b1", "b2").forEach(queue::add);
            queue.start();
            eventually(() -> assertThat(done).containsExactlyInAnyOrder("a1", "b1", "b2"));

            gate.complete(null);
            eventually(() -> assertThat(done).endsWith("a2"));
        }
    }

    @Test
    void onlyTheWorkUnderWayIsRepeated() {
        var gate = new CompletableFuture<Void>();
        try (var queue = new WorkQueue("test", 1, key -> WorkQueue.Lane.SHARED, holding("slow", gate))) {
            Stream.of("over", "slow").forEach(queue::add);
            queue.start();
            eventually(() -> assertThat(done).containsExactly("over", "slow"));

            queue.repeatRunning();
            gate.complete(null);

            eventually(() -> assertThat(done).containsExactly("over", "slow", "slow"));
        }
    }

    @Test
    void failuresAreRetriedWhetherThrownOrReturned() {
        try (var queue = WorkQueue.single("test", () -> switch (done.size()) {
            case 0 -> {
                done.add("thrown");
                throw new IllegalStateException();
            }
            case 1 -> {
                done.add("returned");
                yield Outcome.retrying("Failed", "");
            }
            default -> finish("succeeded");
        })) {
            queue.start();
            queue.wake();
            eventually(() -> assertThat(done).containsExactly("thrown", "returned", "succeeded"));
        }
    }

    private Function<String, Outcome> holding(String slow, CompletableFuture<Void> gate) {
        return key -> {
            done.add(key);
            if (key.equals(slow)) {
                gate.join();
            }
            return Outcome.DONE;
        };
    }

    private Outcome finish(String key) {
        done.add(key);
        return Outcome.DONE;
    }
}
