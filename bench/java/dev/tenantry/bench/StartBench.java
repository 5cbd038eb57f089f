package dev.tenantry.bench;

import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.testing.Corpus;
import dev.tenantry.testing.FirstRelease;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** From the start of the operator's process until it is ready, in turns with the first release's on a control plane of its own. */
record StartBench(Sandbox sandbox, Table table, Path dir) {
    private static final int ROUNDS = 5;

    void run() throws IOException {
        try (var release = new FirstRelease(dir)) {
            List<String> old = commandOf(release.operator());
            List<String> current =
                    commandOf(ProcessHandle.of(sandbox.operator().pid()).orElseThrow());
            release.operator().destroyForcibly();
            sandbox.operator().kill();
            List<Duration> medians =
                    Interleaved.medians(ROUNDS, List.of(() -> startAndKill(current), () -> startAndKill(old)));
            table.ratio(
                    "the operator's start until Ready, beside the first release's",
                    medians.get(0),
                    medians.get(1),
                    0.5);
        }
    }

    private static List<String> commandOf(ProcessHandle process) {
        return List.of(
                Corpus.read(Path.of("/proc/" + process.pid() + "/cmdline")).split("\0"));
    }

    private static void startAndKill(List<String> command) {
        String port = command.stream()
                .filter(word -> word.startsWith("--health-port="))
                .reduce((first, last) -> last)
                .orElseThrow()
                .replaceAll("\\D", "");
        try {
            Process operator = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            BareClient.until(() -> isReady(port), "the operator is not ready");
            operator.destroyForcibly().onExit().join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isReady(String port) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        try (InputStream in =
                URI.create("http://127.0.0.1:" + port + "/readyz").toURL().openStream()) {
            return in.read() >= 0;
        } catch (IOException notYet) {
            return false;
        }
    }
}
