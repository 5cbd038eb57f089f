package dev.tenantry.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.tenantry.inspect.overview.QuotaUse;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Help;

class OutputTest {
    private static final String HOSTILE = "a\033]0;title\007\r\n\u009b2J\u0085\177\u202e\u2028 \\ é";
    private static final String NO_CONTROLS = "[ -~é\n]+";

    @Test
    void aTableSpellsControlsOutAndStaysAligned() {
        assertThat(printed("table", List.of(List.of("A", "B"), List.of("\033\n", ""), List.of("x", "y"))))
                .isEqualTo("A              B\n\\u001b\\u000a\nx              y\n");
        assertThat(printed("table", List.of(List.of(HOSTILE))))
                .matches(NO_CONTROLS)
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "yaml"})
    void dataHoldsNoControlsYetReadsBackTheSame(String format) throws IOException {
        String printed = printed(format, List.of(List.of(HOSTILE)));

        assertThat(printed).matches(NO_CONTROLS);
        assertThat(new YAMLMapper().readTree(printed).at("/0/0").asText()).isEqualTo(HOSTILE);
    }

    @Test
    void colourFollowsTheTerminal() {
        assertThat(shown(Help.Ansi.ON)).isEqualTo("\033[31mFailed\033[0m\n");
        assertThat(shown(Help.Ansi.OFF)).isEqualTo("Failed\n");
    }

    @ParameterizedTest
    @CsvSource({
        "0, [....................]",
        "1, [#...................]",
        "99, [###################.]",
        "250, [####################]"
    })
    void aBarIsEmptyOrFullOnlyWhenTheQuotaIs(int percent, String bar) {
        assertThat(StatusView.bar(new QuotaUse(null, "pods", "", "", percent)).value())
                .isEqualTo(bar + " " + percent + "%");
    }

    private static String printed(String format, List<List<String>> rows) {
        var out = new StringWriter();
        CommandLine.populateCommand(new OutputFlags(), "-o", format).print(new PrintWriter(out), rows, rows);
        return out.toString();
    }

    private static String shown(Help.Ansi ansi) {
        var out = new StringWriter();
        new OutputFlags()
                .show(
                        Main.commandLine().setOut(new PrintWriter(out)).setColorScheme(Help.defaultColorScheme(ansi)),
                        "",
                        screen -> screen.line(StatusView.state("Failed")));
        return out.toString();
    }
}
