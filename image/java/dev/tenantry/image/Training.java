package dev.tenantry.image;

import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs an image's operator through a first install, and makes a layer with Java's cache of what that has loaded. */
public final class Training {
    private static final String HEADERS = "-XX:+UseCompactObjectHeaders";

    private Training() {}

    /** The arguments are the image's tar, and a folder to work in, which gets the folder {@code layer}. */
    public static void main(String[] args) throws Exception {
        Path dir = Files.createDirectories(Path.of(args[1]).toAbsolutePath());
        var image = UnpackedImage.of(Path.of(args[0]), dir);
        Path layer = Files.createDirectories(dir.resolve("layer/app"));
        if (run(List.of(image.java().toString(), HEADERS, "-XX:AOTMode=off", "-version"), dir) != 0) {
            System.err.println(
                    "warning: the image gets NO cache, as its Java is older than 25 or cannot run on this machine; see "
                            + dir.resolve("log"));
            Files.writeString(layer.resolve("cache.options"), "");
            return;
        }
        String recording = "-XX:AOTConfiguration=" + dir.resolve("recording");
        try (var sandbox = Sandbox.start(SandboxOptions.in(dir.resolve("sandbox"))
                .withOperatorCommand(image.command(List.of(HEADERS, "-XX:AOTMode=record", recording))))) {
            sandbox.controlPlane()
                    .kubectl(
                            "",
                            "apply",
                            "--filename=" + Path.of("examples/1-tenants.yaml").toAbsolutePath())
                    .outOrThrow("apply the examples");
            sandbox.controlPlane()
                    .kubectl("", "wait", "tenants", "--all", "--for=condition=Ready", "--timeout=2m")
                    .outOrThrow("wait for the examples");
            // Java writes the recording as it exits, which can outlast the sandbox's patience.
            ProcessHandle operator = ProcessHandle.of(sandbox.operator().pid()).orElseThrow();
            operator.destroy();
            operator.onExit().join();
        }
        // Adapters are machine code for this processor, which a node may not have.
        List<String> create = List.of(
                HEADERS,
                "-XX:AOTMode=create",
                recording,
                "-XX:AOTCache=" + layer.resolve("tenantry.aot"),
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-AOTAdapterCaching");
        if (run(image.command(create), dir) != 0) {
            throw new IllegalStateException("Java could not make its cache; see " + dir.resolve("log"));
        }
        // Moved to a random address, every page of the cache would be read and copied.
        Files.write(
                layer.resolve("cache.options"),
                List.of(
                        HEADERS,
                        "-XX:AOTCache=/app/tenantry.aot",
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:ArchiveRelocationMode=0",
                        "-XX:TrimNativeHeapInterval=10000",
                        // Otherwise Java checks at each use whether to warn of it, and Netty does without.
                        "--sun-misc-unsafe-memory-access=allow"));
        System.exit(0);
    }

    private static int run(List<String> command, Path dir) throws InterruptedException {
        try {
            return new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(dir.resolve("log").toFile())
                    .start()
                    .waitFor();
        } catch (IOException cannotStart) {
            return -1;
        }
    }
}
