package dev.tenantry.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenantry.inspect.Printable;
import dev.tenantry.server.OperatorCommand;
import dev.tenantry.server.Version;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
        name = Main.NAME,
        description = "Multi-tenancy for Kubernetes, enforced by the API server.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Version.class,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:fine", "1:the answer is no", "2:could not run"},
        footer = {"%nExamples:", "  tenantry run -- kubectl get pods -A", "  tenantry status solar", "  tenantry demo"})
public final class Main {
    static final String NAME = "tenantry";
    static final int FINE = 0;
    static final int NO = 1;
    static final int COULD_NOT_RUN = 2;

    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            GatewayCommand.class,
            ConsoleCommand.class,
            StatusCommand.class,
            NamespacesCommand.class,
            OptionsCommand.class,
            VerifyCommand.class,
            LintCommand.class,
            RenderCommand.class,
            PreviewCommand.class,
            AuditCommand.class,
            AccessCommand.class,
            UsageCommand.class,
            ImportCommand.class,
            CleanupCommand.class,
            DemoCommand.class,
            SandboxCommand.class,
            OperatorCommand.class,
            CompletionCommand.class);

    private Main() {}

    /** The launcher passes the name that it was called by. */
    public static void main(String[] args) {
        String program = System.getProperty("tenantry.program", NAME);
        if (program.equals("kubectl_complete-" + NAME)) {
            KubectlCompletion.answer(commandLine(), List.of(args)).forEach(System.out::println);
            return;
        }
        // It is run before each of a user's commands, so it does not wait for the others to be described.
        CommandLine plain = args.length > 0 && args[0].equals(RunCommand.NAME)
                ? commandLine(List.of(RunCommand.class))
                : commandLine();
        CommandLine command = program.equals("kubectl-" + NAME) ? asKubectlPlugin(plain) : plain;
        // Manifests are UTF-8 whatever the locale; in the C locale a name's accents would become question marks.
        System.exit(command.setOut(new PrintWriter(System.out, true, UTF_8)).execute(args));
    }

    public static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    private static CommandLine commandLine(List<Class<?>> commands) {
        var root = new CommandLine(new Main());
        commands.forEach(root::addSubcommand);
        // What follows the command's name is that command's own, also without "--".
        requireNonNull(root.getSubcommands().get(RunCommand.NAME)).setStopAtPositional(true);
        return root.setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((mistake, args) -> misused(mistake, args.length == 0))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println("error: " + Printable.lines(describe(failure)));
                    return COULD_NOT_RUN;
                });
    }

    /** Usage and examples then say what the user really types. */
    static CommandLine asKubectlPlugin(CommandLine root) {
        root.setCommandName("kubectl " + NAME);
        prefixExamples(root);
        return root;
    }

    private static void prefixExamples(CommandLine command) {
        command.getSubcommands().values().forEach(Main::prefixExamples);
        var usage = command.getCommandSpec().usageMessage();
        usage.footer(Stream.of(usage.footer())
                .map(line -> line.replaceFirst("^  (?=" + NAME + " )", "  kubectl "))
                .toArray(String[]::new));
    }

    private static int misused(ParameterException mistake, boolean bare) {
        CommandLine command = mistake.getCommandLine();
        PrintWriter err = command.getErr();
        if (bare) {
            command.usage(err);
        } else {
            err.println("error: " + Printable.lines(describe(mistake)));
            UnmatchedArgumentException.printSuggestions(mistake, err);
            err.println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        }
        return COULD_NOT_RUN;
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
}
