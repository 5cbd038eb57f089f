package dev.tenantry.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.sandbox.CommandResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class HelpTest {
    @Test
    void everyCommandHasAnExampleOfItself() {
        assertThat(leaves(Main.commandLine()))
                .hasSizeGreaterThan(5)
                .allSatisfy(command -> assertThat(
                                String.join("\n", command.usageMessage().footer()))
                        .contains("Examples:", command.qualifiedName()));
    }

    @Test
    void asAPluginItSaysKubectl() {
        assertThat(run(Main.asKubectlPlugin(Main.commandLine()), "namespaces", "--help")
                        .out())
                .startsWith("Usage: kubectl tenantry namespaces")
                .contains("\n  kubectl tenantry namespaces --quiet\n");
    }

    @Test
    void aTypoGetsASuggestionAndNoWallOfText() {
        CommandResult result = run(Main.commandLine(), "stauts");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .contains("'stauts'", "Did you mean: tenantry status")
                .hasLineCount(3);
    }

    @Test
    void bashCompletesWithTheScript() throws IOException {
        Process bash = new ProcessBuilder("bash")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (var input = bash.outputWriter(UTF_8)) {
            input.write(run(Main.commandLine(), "completion", "bash").out());
            input.write("""
                    COMP_LINE='tenantry namespaces --qu' COMP_WORDS=(tenantry namespaces --qu) COMP_CWORD=2
                    _complete_tenantry
                    echo "${COMPREPLY[@]}"
                    """);
        }

        assertThat(bash.getInputStream()).hasContent("--quiet");
        assertThat(run(Main.commandLine(), "completion", "fish").err()).contains("bash, zsh");
    }

    @ParameterizedTest
    @CsvSource({
        "stat, status :4",
        "status --as-, --as-group :4",
        "'ns -o ', json table yaml :4",
        "'status --kubeconfig ', :0",
        "status --as -o y, :4"
    })
    void kubectlIsAnswered(String typed, String answer) {
        assertThat(KubectlCompletion.answer(Main.commandLine(), List.of(typed.split(" ", -1))))
                .containsExactly(answer.split(" ", -1));
    }

    private static Stream<CommandSpec> leaves(CommandLine command) {
        return command.getSubcommands().isEmpty()
                ? Stream.of(command.getCommandSpec())
                : command.getSubcommands().values().stream().flatMap(HelpTest::leaves);
    }

    private static CommandResult run(CommandLine command, String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = command.setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new CommandResult(status, out.toString(), err.toString());
    }
}
