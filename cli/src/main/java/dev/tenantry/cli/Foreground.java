package dev.tenantry.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Json;
import dev.tenantry.common.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a command as if the shell had: it gets the signals, and this process lives for as long as it does. */
final class Foreground {
    private static final Pattern DESCRIPTOR =
            Pattern.compile("(?<flag>-.*=)?/(?:dev|proc/self)/fd/(?<number>[3-9]|[1-9][0-9]+)");

    private Foreground() {}

    /** Java passes on three descriptors only. On Linux the pipe of a shell's {@code <(...)} has another name. */
    static String withOwnPipe(String argument) {
        Matcher named = DESCRIPTOR.matcher(argument);
        if (!named.matches()) {
            return argument;
        }
        Path own = Path.of("/proc/" + ProcessHandle.current().pid() + "/fd/" + named.group("number"));
        try {
            return Files.readSymbolicLink(own).toString().startsWith("pipe:")
                    ? requireNonNullElse(named.group("flag"), "") + own
                    : argument;
        } catch (IOException notOpen) {
            return argument;
        }
    }

    static int run(ProcessBuilder command) throws InterruptedException {
        var started = new CompletableFuture<Process>();
        Interrupts.handle(signal -> {
            var unused = started.thenAccept(child -> pass(signal, child));
        });
        try {
            started.complete(command.start());
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "cannot run " + Json.write(command.command().get(0)) + ": "
                            + Failures.describe(e).replaceFirst("^.*error=\\d+, ", ""),
                    e);
        }
        return started.join().waitFor();
    }

    /** Ctrl-C has reached the command already, and to some a second one means to stop without cleaning up. */
    private static void pass(String signal, Process child) {
        if (child.isAlive() && !(signal.equals("INT") && holdsTerminal())) {
            shell("kill -s " + signal + " " + child.pid());
        }
    }

    /** On Linux from /proc, as a container may lack ps. A terminal signals the group that it has in front. */
    private static boolean holdsTerminal() {
        return shell("""
                if read -r stat </proc/$$/stat; then set -- ${stat##*) }; [ "$3" = "$6" ]
                else set -- $(ps -o pgid= -o tpgid= -p $$); [ "$1" = "$2" ]; fi""");
    }

    private static boolean shell(String script) {
        try {
            return new ProcessBuilder("sh", "-c", script)
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
