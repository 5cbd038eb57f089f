package dev.tenantry.runtime.controller;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.common.Outcome;
import dev.tenantry.runtime.cache.Store;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ControllerTest {
    private final List<String> done = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> gate = new CompletableFuture<>();

    @AfterEach
    void releaseWorkers() {
        gate.complete(null);
    }

    @Test
    void lanesTakeTurnsUrgentOnesFirstAndAKeyWaitsOnce() {
        var controller = started(holding("first")).lanes(key -> new Lane(key.substring(0, 1), key.startsWith("u")));
        Stream.of("first", "a1", "a2", "a3", "a1", "b1", "u1").forEach(controller::wake);
        gate.complete(null);

        eventually(() -> assertThat(done).containsExactly("first", "u1", "a1", "b1", "a2", "a3"));
    }

    @Test
    void aKeyThatChangesWhileItIsWorkedOnRunsAgainAfterwards() {
        var controller = started(holding("slow")).workers(2);
        controller.wake("slow");
        eventually(() -> assertThat(done).containsExactly("slow"));

        controller.wake("slow");
        controller.wake("other");
        eventually(() -> assertThat(done).containsExactly("slow", "other"));

        gate.complete(null);
        eventually(() -> assertThat(done).containsExactly("slow", "other", "slow"));
    }

    @Test
    void aNarrowLaneLeavesWorkersToOthers() {
        var controller = started(holding("a1")).workers(2).lanes(key -> new Lane(key.substring(0, 1), false, 1));
        Stream.of("a1", "a2", "b1", "b2").forEach(controller::wake);
        eventually(() -> assertThat(done).containsExactlyInAnyOrder("a1", "b1", "b2"));

        gate.complete(null);
        eventually(() -> assertThat(done).endsWith("a2"));
    }

    @Test
    void onlyTheWorkUnderWayIsRepeated() {
        var controller = started(holding("slow"));
        Stream.of("over", "slow").forEach(controller::wake);
        eventually(() -> assertThat(done).containsExactly("over", "slow"));

        controller.repeatRunning();
        gate.complete(null);
        eventually(() -> assertThat(done).containsExactly("over", "slow", "slow"));
    }

    @Test
    void theOnlyWorkerRetriesAFailureAnExceptionAndAnError() {
        started(key -> {
                    done.add(key);
                    return switch (done.size()) {
                        case 1 -> Outcome.retrying("Failed", "");
                        case 2 -> throw new IllegalStateException();
                        case 3 -> throw new StackOverflowError();
                        default -> Outcome.DONE;
                    };
                })
                .wake("key");

        eventually(() -> assertThat(done).hasSize(4));
    }

    @Test
    void aStandbyQueuesNothingAndLooksAtEverythingOnceItLeads() {
        var controller = controller(holding("none")).over(() -> Stream.of("present"));
        IntStream.range(0, 1000).forEach(i -> controller.wake("gone-" + i));
        assertThat(controller.depth()).isZero();

        controller.start();
        eventually(() -> assertThat(done).containsExactly("present"));
    }

    @Test
    void aChangeWakesTheKeysBeforeAndAfterItOnlyIfItsAspectDiffers() {
        var store = new Store<String>();
        store.set("object", "a");
        var controller = started(holding("none")).watches(store, value -> value.charAt(0), Stream::of);

        store.set("object", "a2");
        store.set("object", "b");
        controller.wake("last");

        eventually(() -> assertThat(done).containsExactly("a2", "b", "last"));
    }

    @Test
    void aRoundOfAllKeysEndsThoughLaterOnesWait() {
        var later = new CompletableFuture<Void>();
        var controller = started(key -> {
                    (key.startsWith("later") ? later : gate).join();
                    return Outcome.DONE;
                })
                .over(() -> Stream.of("a", "b"));

        var underWay = controller.wakeAllAndFollow();
        Stream.of("later1", "later2").forEach(controller::wake);
        assertThat(underWay.getAsBoolean()).isTrue();

        gate.complete(null);
        eventually(() -> assertThat(underWay.getAsBoolean()).isFalse());
        assertThat(controller.depth()).isPositive();
        later.complete(null);
    }

    private Controller started(Function<String, Outcome> reconcile) {
        Controller controller = controller(reconcile);
        controller.start();
        return controller;
    }

    static Controller controller(Function<String, Outcome> reconcile) {
        return new Controller("test", reconcile, new Threads(), (failed, time) -> {});
    }

    private Function<String, Outcome> holding(String slow) {
        return key -> {
            done.add(key);
            if (key.equals(slow)) {
                gate.join();
            }
            return Outcome.DONE;
        };
    }
}
