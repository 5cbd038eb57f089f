package dev.tenantry.operator.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.template.Effort;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class RestsTest {
    private Instant now = Instant.EPOCH;
    private final Rests rests = new Rests(() -> now);

    @Test
    void onlyACostlyPassEarnsARestAndOnlyForItsTenant() {
        pass(500_000, 1000);
        assertThat(rests.left("solar")).isEmpty();
        pass(500_001, 1000);
        assertThat(rests.left("solar")).contains(Duration.ofSeconds(9));
        assertThat(rests.left("wind")).isEmpty();
    }

    @Test
    void aRestIsAtMostFifteenSeconds() {
        pass(500_001, 1666);
        assertThat(rests.left("solar")).contains(Duration.ofMillis(14_994));
        pass(500_001, 1667);
        now = now.plusMillis(14_999);
        assertThat(rests.left("solar")).contains(Duration.ofMillis(1));
        now = now.plusMillis(1);
        assertThat(rests.left("solar")).isEmpty();
    }

    private void pass(long steps, long millis) {
        var effort = new Effort();
        effort.add(steps);
        Instant start = now;
        now = now.plusMillis(millis);
        rests.worked("solar", effort, start);
    }
}
