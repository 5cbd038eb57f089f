package dev.tenantry.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.sandbox.CommandResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    @TempDir
    private Path folder;

    @Test
    void onlyALostRestrictionMakesTheAnswerNo() throws IOException {
        CommandResult dropped = importTenant("permissions: {matchOwners: [{matchLabels: {a: b}}]}");
        assertThat(dropped.exitCode()).isEqualTo(Main.FINE);
        assertThat(dropped.err()).contains("dropped: ", "spec.permissions.matchOwners", "lost: 0, dropped: 1");

        CommandResult lost = importTenant("ingressOptions: {hostnameCollisionScope: Cluster}");
        assertThat(lost.exitCode()).isEqualTo(Main.NO);
        assertThat(lost.err()).contains("solar.yaml:4: Tenant solar: spec.ingressOptions.hostnameCollisionScope");
        assertThat(lost.out()).contains("kind: TenantPolicy").isEqualTo(dropped.out());
    }

    @Test
    void badInputGivesOneLineAndNoManifests() throws IOException {
        CommandResult result = importTenant("cordoned: perhaps");
        assertThat(result.exitCode()).isEqualTo(Main.COULD_NOT_RUN);
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .hasLineCount(1)
                .contains("solar.yaml:4: Tenant solar: spec.cordoned must be true or false");
    }

    @Test
    void itNeedsExactlyOneSource() {
        assertThat(run().err()).contains("give either -f PATH or --from-cluster");
        assertThat(run("-f", "a", "--from-cluster").err()).contains("give either -f PATH or --from-cluster");
        assertThat(run("-f", "a", "--steps", "b").err()).contains("--steps needs --from-cluster");
    }

    private CommandResult importTenant(String spec) throws IOException {
        String tenant =
                "apiVersion: capsule.clastix.io/v1beta2\nkind: Tenant\nmetadata: {name: solar}\nspec: {" + spec + "}\n";
        return run("-f", Files.writeString(folder.resolve("solar.yaml"), tenant).toString());
    }

    private static CommandResult run(String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.concat(Stream.of("import", "capsule"), Stream.of(arguments))
                        .toArray(String[]::new));
        return new CommandResult(status, out.toString(), err.toString());
    }
}
