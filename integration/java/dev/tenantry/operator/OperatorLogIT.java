package dev.tenantry.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Turn;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** The operator outlives its own bugs, so a test that meets one may pass all the same, or fail only now and then. */
@Isolated
@Order(Turn.LAST)
class OperatorLogIT {
    @Test
    void noOtherTestHasMadeTheOperatorThrow() {
        List<String> log = Cluster.operatorLog().lines().toList();

        assertThat(log).anyMatch(line -> line.contains("\"throwable\":null"));
        assertThat(log.stream().filter(OperatorLogIT::tellsOfABug)).isEmpty();
    }

    /** Libraries also log a stack when the API server is away or the machine is slow, which some tests bring about. */
    private static boolean tellsOfABug(String line) {
        return line.contains("Skipped a change")
                || line.contains("Unhandled exception")
                || (line.contains("\"loggerName\":\"dev.tenantry.") && line.contains("\"throwable\":{"));
    }
}
