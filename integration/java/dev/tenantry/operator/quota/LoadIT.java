package dev.tenantry.operator.quota;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Crowd;
import dev.tenantry.testing.SharedOperator;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.TwoReplicas;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code -Dtrials} sets how often each load is run. */
@Slow
@Alone
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LoadIT {
    private static final int CLIENTS = 16;
    private static final int TRIALS = Integer.getInteger("trials", 2);

    @ParameterizedTest
    @Order(1)
    @CsvSource({"pods, 100", "requests.cpu, 10"})
    void sixteenClientsFillTheBudgetExactly(String key, int budget) {
        var purse = Purse.of(4, key + ": " + budget);
        try (var audit = new SliceAudit(purse.team(), key)) {
            for (int trial = 0; trial < TRIALS; trial++) {
                List<Answer> refusals = fill(purse, trial);
                assertThat(purse.pods()).as("trial %d", trial).isEqualTo(100);
                refusals.forEach(refusal -> refusal.refused("the budget of tenant", "limited: " + key + "=" + budget));
                purse.clear();
            }
            assertThat(audit.most()).isEqualByComparingTo("" + budget);
        }
    }

    @Test
    @Order(2)
    void neitherTwoReplicasNorTheirDeathLetTheTotalPassTheBudget() {
        var purse = Purse.of(4, "pods: 100");
        var random = new Random(7);
        try (var audit = new SliceAudit(purse.team(), "pods")) {
            try (var replicas = new TwoReplicas()) {
                for (int trial = 0; trial < TRIALS; trial++) {
                    fill(purse, trial);
                    assertThat(purse.pods()).as("trial %d", trial).isLessThanOrEqualTo(100);
                    purse.clear();
                }
                assertThat(replicas.bothWereCalled()).isTrue();

                for (int crash = 0; crash < Math.max(1, TRIALS / 3); crash++) {
                    if (crash > 0) {
                        Stream.of(0, 1).forEach(replicas::revive);
                        purse.clear();
                    }
                    int borrower = purse.hard(0, "pods") < 50 ? 0 : 1;

                    var writes = audit.afterResizes(
                            1 + random.nextInt(3),
                            () -> Stream.of(0, 1).forEach(i -> replicas.get(i).kill()));
                    Stream.generate(() -> purse.run(borrower, "1m"))
                            .takeWhile(answer -> answer.ok() && !writes.isDone())
                            .forEach(Answer::allowed);
                    Stream.of(0, 1).forEach(i -> replicas.get(i).kill());
                    assertThat(audit.most()).isEqualByComparingTo("100");
                }
            }

            // With both dead, each namespace goes on within its slice.
            fill(purse, 0).forEach(refusal -> refusal.refused("exceeded quota: tenantry-quota"));
            assertThat(purse.pods()).isPositive().isLessThanOrEqualTo(100);
            purse.clear();
            IntStream.range(0, 4)
                    .filter(i -> purse.hard(i, "pods") > 0)
                    .forEach(i -> purse.run(i, "1m").allowed());

            SharedOperator.restart();
            eventually(() -> assertThat(IntStream.range(0, 4)
                            .map(i -> purse.hard(i, "pods"))
                            .sum())
                    .isEqualTo(100));
            assertThat(audit.most()).isEqualByComparingTo("100");
        }
    }

    /** Each client creates Pods until it is refused. Trials load the namespaces unevenly, each in another way. */
    private static List<Answer> fill(Purse purse, int trial) {
        var random = new Random(trial);
        List<Integer> namespaces = IntStream.range(0, CLIENTS)
                .map(client -> client < 4 || trial % 3 == 0 ? client % 4 : random.nextInt(1 + trial % 3))
                .boxed()
                .toList();
        return Crowd.run(
                CLIENTS,
                client -> Stream.generate(() -> purse.run(namespaces.get(client), "100m"))
                        .filter(answer -> !answer.ok())
                        .findFirst()
                        .orElseThrow());
    }
}
