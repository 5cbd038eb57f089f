package dev.tenantry.gateway.list;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.common.Caller;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ResumePointsTest {
    private static final Caller ALICE = new Caller("alice", List.of());

    private final ResumePoints points = new ResumePoints();

    @Test
    void aVersionThatTwoClientsWereShownResumesFromTheSlowerInEachNamespace() {
        points.remember(
                ALICE, "pods", 9, Positions.NONE.with("a", 9).with("b", 4).with("c", 7));
        points.remember(
                ALICE, "pods", 9, Positions.NONE.with("a", 9).with("b", 6).with("d", 8));
        assertThat(points.recall(ALICE, "pods", 9).orElseThrow().toMap())
                .isEqualTo(Map.of("a", 9L, "b", 4L, "c", Positions.UNKNOWN, "d", Positions.UNKNOWN));
    }

    @Test
    void aVersionHoldsOnlyForItsCallerAndQuestion() {
        points.remember(ALICE, "pods", 9, Positions.NONE);
        assertThat(points.recall(ALICE, "pods", 9)).isPresent();
        assertThat(points.recall(ALICE, "secrets", 9)).isEmpty();
        assertThat(points.recall(new Caller("bob", List.of()), "pods", 9)).isEmpty();
    }

    @Test
    void theOldestAreForgotten() {
        IntStream.rangeClosed(1, 65).forEach(version -> points.remember(ALICE, "pods", version, Positions.NONE));
        assertThat(points.recall(ALICE, "pods", 1)).isEmpty();
        assertThat(points.recall(ALICE, "pods", 2)).isPresent();
        IntStream.range(0, 40_000).forEach(question -> points.remember(ALICE, "q" + question, 1, Positions.NONE));
        assertThat(points.recall(ALICE, "pods", 65)).isEmpty();
        assertThat(points.recall(ALICE, "q0", 1)).isPresent();
    }
}
