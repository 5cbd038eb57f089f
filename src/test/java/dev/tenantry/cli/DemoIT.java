package dev.tenantry.cli;

import static dev.tenantry.testing.Cluster.CLUSTER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DemoIT {

    @Test
    void everyOutcomeOfTheDemoIsTheExpectedOne() {
        var out = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(out))
                .execute("demo");
        assertThat(status).as(out.toString()).isZero();
        assertThat(out.toString())
                .contains("allowed  kubectl --as=alice create namespace solar-lab", "refused  kubectl --as=bob");
    }

    @Test
    void anotherOutcomeOrAnotherReasonIsNoticed() {
        var out = new PrintWriter(new StringWriter());
        Function<Consumer<Narrator>, Boolean> asExpected = step -> {
            var narrator = new Narrator(CLUSTER.controlPlane(), out);
            step.accept(narrator);
            return narrator.allAsExpected();
        };
        assertThat(asExpected.apply(show -> show.refused("--as=nobody get nodes", "cannot list")))
                .isTrue();
        assertThat(asExpected.apply(show -> show.refused("--as=nobody get nodes", "cordoned")))
                .isFalse();
        assertThat(asExpected.apply(show -> show.allowed("--as=nobody get nodes", "")))
                .isFalse();
    }
}
