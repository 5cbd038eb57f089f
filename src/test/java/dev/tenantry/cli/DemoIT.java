package dev.tenantry.cli;

import static dev.tenantry.testing.Cluster.CLUSTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.sandbox.SandboxOptions;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemoIT {

    /** The rest of the suite runs on the newest version; this also shows that the chart and the CEL suit the oldest. */
    @ParameterizedTest
    @ValueSource(strings = {SandboxOptions.DEFAULT_KUBERNETES_VERSION, "1.30.3"})
    void everyOutcomeOfTheDemoIsTheExpectedOne(String version) {
        var out = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(out))
                .execute("demo", "--kubernetes-version", version);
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
