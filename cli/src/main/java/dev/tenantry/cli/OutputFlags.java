package dev.tenantry.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.tenantry.api.Json;
import dev.tenantry.inspect.Printable;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Prints a command's result for people or for programs. */
final class OutputFlags {
    enum Format {
        table,
        json,
        yaml
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}.")
    private Format format = Format.table;

    OutputFlags() {}

    OutputFlags(Format format) {
        this.format = format;
    }

    /** The first row is the heading. */
    void print(PrintWriter out, Object result, List<List<String>> rows) {
        print(
                out,
                false,
                result,
                screen -> screen.table(
                        "",
                        rows.stream()
                                .map(row -> row.stream().map(Screen::plain).toList())
                                .toList()));
    }

    /** picocli allows colour only on a terminal, and not under NO_COLOR. */
    void show(CommandLine command, Object result, Consumer<Screen> forPeople) {
        print(command.getOut(), command.getColorScheme().ansi().enabled(), result, forPeople);
    }

    private void print(PrintWriter out, boolean colour, Object result, Consumer<Screen> forPeople) {
        switch (format) {
            case table -> forPeople.accept(new Screen(out, colour));
            case json ->
                out.println(Printable.lines(Json.MAPPER.valueToTree(result).toPrettyString()));
            case yaml -> out.println(Printable.lines(yaml(Json.MAPPER.valueToTree(result))));
        }
        out.flush();
    }

    /** This mapper puts every string in double quotes, where escapes are valid. */
    private static String yaml(JsonNode tree) {
        try {
            return YAMLMapper.builder()
                    .disable(YAMLGenerator.Feature.SPLIT_LINES)
                    .build()
                    .writeValueAsString(tree);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
