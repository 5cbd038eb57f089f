package dev.tenantry.server;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.common.Failures;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The image's entry point. It has only the commands that run in a cluster. */
@Command(
        name = "tenantry",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Version.class,
        subcommands = {OperatorCommand.class, SharedGatewayCommand.class})
public final class ServerMain {
    private static final int COULD_NOT_RUN = 2;

    private ServerMain() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new ServerMain())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr()
                            .println("error: " + requireNonNullElse(failure.getMessage(), Failures.describe(failure)));
                    return COULD_NOT_RUN;
                })
                .execute(args));
    }
}
