package dev.tenantry.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

@Command(
        name = "tenantry",
        description = "Multi-tenancy for Kubernetes, enforced by the API server.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:fine", "1:the answer is no", "2:could not run"},
        subcommands = {
            OperatorCommand.class,
            OptionsCommand.class,
            CleanupCommand.class,
            VerifyCommand.class,
            ImportCommand.class,
            DemoCommand.class,
            SandboxCommand.class
        })
public final class Main {
    static final int FINE = 0;
    static final int NO = 1;
    static final int COULD_NOT_RUN = 2;

    private Main() {}

    public static void main(String[] args) {
        // Manifests are UTF-8 whatever the locale; in the C locale a name's accents would become question marks.
        System.exit(
                commandLine().setOut(new PrintWriter(System.out, true, UTF_8)).execute(args));
    }

    public static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println("error: " + describe(failure));
                    return COULD_NOT_RUN;
                });
    }

    /** A failure without a message is named by its type and its cause, or else by where it was thrown. */
    static String describe(Throwable failure) {
        String message = failure.getMessage();
        if (message != null && !message.isBlank()) {
            return message;
        }
        String type = failure.getClass().getSimpleName();
        if (failure.getCause() != null) {
            return type + ": " + describe(failure.getCause());
        }
        StackTraceElement[] trace = failure.getStackTrace();
        return trace.length == 0 ? type : type + " at " + trace[0];
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"tenantry " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
