package dev.tenantry.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.sandbox.CommandResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Commit a297735, built from the repository's history, with a sandbox of its own making. */
public final class FirstRelease implements AutoCloseable {
    public static final Path HOME = Path.of("target", "first-release").toAbsolutePath();

    private static final String COMMIT = "a297735";

    private final Path dir;
    private final Process sandbox;

    /** Returns when its sandbox in {@code dir} is ready. */
    public FirstRelease(Path dir) throws IOException {
        this.dir = dir;
        if (!Files.exists(HOME.resolve("tenantry"))) {
            Files.createDirectories(HOME);
            run(List.of(
                            "bash",
                            "-o",
                            "pipefail",
                            "-c",
                            "git archive " + COMMIT + " | tar -x -C \"$0\"",
                            HOME.toString()))
                    .outOrThrow("read commit " + COMMIT + "; try git fetch --unshallow");
        }
        Path log = Files.createDirectories(dir).resolveSibling(dir.getFileName() + ".log");
        var command = new ProcessBuilder(HOME.resolve("tenantry").toString(), "sandbox", "--dir", dir.toString())
                .redirectError(log.toFile());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        sandbox = command.start();
        if (sandbox.inputReader().readLine() == null) {
            throw new IllegalStateException("the first release did not start: " + Corpus.read(log));
        }
    }

    public Path kubeconfig() {
        return dir.resolve("kubeconfig");
    }

    public ProcessHandle operator() {
        return ProcessHandle.of(
                        Long.parseLong(Corpus.read(dir.resolve("operator.pid")).strip()))
                .orElseThrow();
    }

    /** Its own command line. */
    public static CommandResult tenantry(List<String> arguments) {
        return run(Stream.concat(Stream.of(HOME.resolve("tenantry").toString()), arguments.stream())
                .toList());
    }

    @Override
    public void close() {
        sandbox.destroy();
        sandbox.onExit().join();
    }

    private static CommandResult run(List<String> command) {
        try {
            Process process = new ProcessBuilder(command).start();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
            return new CommandResult(process.onExit().join().exitValue(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
