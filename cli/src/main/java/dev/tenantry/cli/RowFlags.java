package dev.tenantry.cli;

import dev.tenantry.inspect.Csv;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Option;

/** Prints a command's rows for people, for programs or for a spreadsheet. */
final class RowFlags {
    enum Format {
        table,
        json,
        yaml,
        csv
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}.")
    private Format format = Format.table;

    boolean isForPeople() {
        return format == Format.table;
    }

    /** The first row is the heading. */
    void print(PrintWriter out, Object result, List<List<String>> rows) {
        if (format == Format.csv) {
            out.print(Csv.of(rows));
            out.flush();
        } else {
            new OutputFlags(OutputFlags.Format.valueOf(format.name()))
                    .print(
                            out,
                            result,
                            rows.stream()
                                    .map(row -> row.stream()
                                            .map(cell -> cell.isEmpty() ? "-" : cell)
                                            .toList())
                                    .toList());
        }
    }
}
