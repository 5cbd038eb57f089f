package dev.tenantry.cli;

import dev.tenantry.gateway.LocalGateway;
import dev.tenantry.runtime.kubeconfig.Kubeconfig;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.sandbox.ControlPlane;
import dev.tenantry.sandbox.PrivateFiles;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Runs kubectl, prints what the API server answered, and keeps count of answers that were not the expected ones. */
final class Narrator {
    private final ControlPlane cluster;
    private final PrintWriter out;
    private int surprises;

    Narrator(ControlPlane cluster, PrintWriter out) {
        this.cluster = cluster;
        this.out = out;
    }

    void heading(String text) {
        out.println();
        out.println(text);
    }

    /** {@code expected} must appear in the answer, so that a refusal counts only for the right reason. */
    void allowed(String command, String expected) {
        run(true, expected, command.split(" ", -1));
    }

    void refused(String command, String expected) {
        run(false, expected, command.split(" ", -1));
    }

    void allowedThroughGateway(String user, String command, String expected) {
        try (var gateway = LocalGateway.start(
                () -> Kubeconfig.load(cluster.kubeconfig(), Map.of()).connect(null, user, List.of()))) {
            Path file = PrivateFiles.write(
                    cluster.kubeconfig().resolveSibling("gateway.kubeconfig"), gateway.kubeconfig(Main.NAME));
            CommandResult result = cluster.kubectl(
                    null,
                    Stream.concat(Stream.of("--kubeconfig=" + file), Stream.of(command.split(" ", -1)))
                            .toArray(String[]::new));
            PrivateFiles.delete(file);
            tell("tenantry run --as=" + user + " -- kubectl " + command, result, true, expected);
        }
    }

    /** One of Tenantry's own commands, as the platform admin. */
    void tenantry(int status, String expected, String... arguments) {
        var answer = new StringWriter();
        int ended = Main.commandLine()
                .setOut(new PrintWriter(answer))
                .setErr(new PrintWriter(answer))
                .execute(Stream.concat(Stream.of(arguments), Stream.of("--kubeconfig=" + cluster.kubeconfig()))
                        .toArray(String[]::new));
        out.printf("  %-8s %s %s%n", "exit " + ended, Main.NAME, String.join(" ", arguments));
        answer.toString().lines().forEach(line -> out.println("             " + line));
        if (ended != status || !answer.toString().contains(expected)) {
            surprises++;
            out.printf("  UNEXPECTED: this should have ended with %d, saying \"%s\"%n", status, expected);
        }
    }

    void create(String manifest, String inWords) {
        tell("kubectl create -f -   # " + inWords, cluster.kubectl(manifest, "create", "-f", "-"), true, "created");
    }

    void run(boolean allowed, String expected, String... arguments) {
        tell("kubectl " + String.join(" ", arguments), cluster.kubectl(null, arguments), allowed, expected);
    }

    private void tell(String command, CommandResult result, boolean allowed, String expected) {
        boolean succeeded = result.exitCode() == 0;
        String answer = (result.err() + result.out()).strip();
        out.printf("  %-8s %s%n", succeeded ? "allowed" : "refused", command);
        answer.lines()
                .forEach(line -> out.println("             "
                        + line.replaceFirst("^Error.*?(denied (the )?request|is forbidden(?!: Validating)): ", "")));
        if (succeeded != allowed || !answer.contains(expected)) {
            surprises++;
            out.printf(
                    "  UNEXPECTED: this should have been %s, saying \"%s\"%n",
                    allowed ? "allowed" : "refused", expected);
        }
    }

    /** Waits, without a word, until a command succeeds. Gives up after a while, and lets the next step show it. */
    void await(String command) {
        Instant deadline = Instant.now().plusSeconds(30);
        while (cluster.kubectl(null, command.split(" ", -1)).exitCode() != 0
                && Instant.now().isBefore(deadline)) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
        }
    }

    boolean allAsExpected() {
        return surprises == 0;
    }
}
