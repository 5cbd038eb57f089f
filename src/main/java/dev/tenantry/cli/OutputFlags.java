package dev.tenantry.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import io.fabric8.kubernetes.client.utils.Serialization;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /** The first row is the heading. */
    void print(PrintWriter out, Object result, List<List<String>> rows) {
        JsonNode tree = Json.MAPPER.valueToTree(result);
        switch (format) {
            case table -> columns(rows).forEach(out::println);
            case json -> out.println(tree.toPrettyString());
            case yaml -> out.print(Serialization.asYaml(tree));
        }
        out.flush();
    }

    private static Stream<String> columns(List<List<String>> rows) {
        String layout = IntStream.range(0, rows.get(0).size())
                .mapToObj(column -> "%-"
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElse(1) + "s")
                .collect(joining("   "));
        return rows.stream().map(row -> layout.formatted(row.toArray()).stripTrailing());
    }
}
