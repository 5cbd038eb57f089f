package dev.tenantry.cli;

import dev.tenantry.console.LocalConsole;
import dev.tenantry.inspect.Printable;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "console",
        description = {
            "Serves the web console on loopback until it is stopped, and opens it in your browser.",
            "Its address is the first line of the output. It has your rights and no others."
        },
        footer = {
            "%nExamples:",
            "  tenantry console",
            "  tenantry console --port 8000 --no-browser",
            "  tenantry console --as alice"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ConsoleCommand implements Callable<Integer> {
    private static final int LAST_PORT = 65_535;

    @Spec
    private CommandSpec spec;

    @Option(names = "--port", paramLabel = "PORT", description = "Default: any that is free.")
    private int port;

    @Option(names = "--no-browser", description = "Only prints the address, as it does without a desktop.")
    private boolean noBrowser;

    @Mixin
    private ClusterFlags cluster;

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > LAST_PORT) {
            throw new IllegalArgumentException("--port must be between 1 and " + LAST_PORT);
        }
        var stopped = new CountDownLatch(1);
        try (var console = new LocalConsole(cluster::connection, port)) {
            Interrupts.handle(signal -> stopped.countDown());
            spec.commandLine().getOut().println(console.address());
            spec.commandLine()
                    .getErr()
                    .println("The console is ready. Whoever has this address acts as you. Stop it with Ctrl-C.");
            if (!noBrowser && hasDesktop()) {
                open(console.addressForOneUse());
            }
            stopped.await();
        }
        return Main.FINE;
    }

    private static boolean isMac() {
        return System.getProperty("os.name").startsWith("Mac");
    }

    private static boolean hasDesktop() {
        return isMac()
                || Stream.of("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
                        .anyMatch(
                                name -> !System.getenv().getOrDefault(name, "").isBlank());
    }

    private void open(String address) {
        String opener = Optional.ofNullable(System.getenv("BROWSER"))
                .filter(Predicate.not(String::isBlank))
                .orElse(isMac() ? "open" : "xdg-open");
        try {
            new ProcessBuilder(opener, address)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            spec.commandLine()
                    .getErr()
                    .println("Open it in a browser yourself, as " + Printable.line(opener) + " cannot be run.");
        }
    }
}
