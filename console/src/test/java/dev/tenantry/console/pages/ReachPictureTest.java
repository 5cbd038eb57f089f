package dev.tenantry.console.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.inspect.verify.Area;
import dev.tenantry.inspect.verify.Finding;
import dev.tenantry.inspect.verify.Judgement;
import dev.tenantry.inspect.verify.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReachPictureTest {
    private static final List<String> SIXTY =
            IntStream.range(10, 70).mapToObj(i -> "t" + i).toList();

    private static Finding way(String from, String to, Judgement verdict, boolean intended) {
        return new Finding(Area.network, "reach", verdict, intended, List.of(from), List.of(to), "", null, List.of());
    }

    @Test
    void aServiceThatReachesAllIsOneLineAndAStrayWayStillStandsOut() {
        var findings = new ArrayList<>(SIXTY.stream()
                .map(tenant -> way("t10", tenant, Judgement.PASSED, true))
                .toList());
        findings.add(way("t10", "t20", Judgement.FAILED, false));
        findings.add(way("t30", "t40", Judgement.PASSED, false));

        assertThat(ReachPicture.of(findings, SIXTY, "").lines())
                .containsExactly(
                        new ReachPicture.Line("t10", "t20", Standing.FAILED),
                        new ReachPicture.Line("t10", Finding.ALL, Standing.INTENDED));
    }

    @Test
    void sixtyTenantsKeepARowEachAndTheWorstLinesAreNeverLeftOut() {
        var findings = new ArrayList<Finding>();
        IntStream.range(0, 60)
                .forEach(i -> IntStream.rangeClosed(1, 3)
                        .forEach(step ->
                                findings.add(way(SIXTY.get(i), SIXTY.get((i + step) % 60), Judgement.PASSED, true))));
        findings.add(way("t69", "t30", Judgement.FAILED, false));

        var picture = ReachPicture.of(findings, SIXTY, "");

        assertThat(picture.leftOut()).isEqualTo(181 - picture.lines().size()).isPositive();
        assertThat(picture.lines()).first().isEqualTo(new ReachPicture.Line("t69", "t30", Standing.FAILED));
        for (List<String> side : List.of(picture.callers(), picture.called())) {
            IntStream.range(1, side.size())
                    .forEach(i -> assertThat(picture.y(side, side.get(i)) - picture.y(side, side.get(i - 1)))
                            .isGreaterThanOrEqualTo(30));
        }
        assertThat(ReachPicture.of(findings, SIXTY, "t69").lines()).hasSize(7);
    }
}
