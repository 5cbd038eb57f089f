package dev.tenantry.cli;

import java.io.PrintWriter;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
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
            rows.forEach(row -> out.println(
                    CSVFormat.RFC4180.format(row.stream().map(RowFlags::asText).toArray())));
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

    /** A spreadsheet would run a name that starts like a formula. */
    private static String asText(String cell) {
        return Printable.line(cell).replaceFirst("^(?= *[-=+@])", "'");
    }
}
