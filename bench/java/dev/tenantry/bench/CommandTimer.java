package dev.tenantry.bench;

import dev.tenantry.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the command line as people start it. */
record CommandTimer(Sandbox sandbox, Path dir) {
    private static final int ROUNDS = 3;

    /** The median, with a heap of at most 256 MiB. The command must exit with {@code status}. */
    Duration median(int status, String... arguments) {
        return Interleaved.median(IntStream.range(0, ROUNDS)
                .mapToObj(round -> once(status, arguments))
                .toList());
    }

    Duration once(int status, String... arguments) {
        return BareClient.time(() -> run(status, arguments));
    }

    private void run(int status, String... arguments) {
        Path output = dir.resolve("command.out");
        var command = new ProcessBuilder(Stream.concat(Stream.of("./tenantry"), Stream.of(arguments))
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        command.environment()
                .putAll(Map.of(
                        "KUBECONFIG", sandbox.controlPlane().kubeconfig().toString(), "JAVA_TOOL_OPTIONS", "-Xmx256m"));
        try {
            if (command.start().onExit().join().exitValue() != status) {
                throw new IllegalStateException(List.of(arguments) + " ended otherwise than expected; see " + output);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
