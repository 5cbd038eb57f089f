package dev.tenantry.inspect;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** Rows for a spreadsheet. */
public final class Csv {
    private Csv() {}

    public static String of(List<List<String>> rows) {
        return rows.stream()
                .map(row ->
                        CSVFormat.RFC4180.format(row.stream().map(Csv::asText).toArray()) + System.lineSeparator())
                .collect(joining());
    }

    /** A spreadsheet would run a name that starts like a formula. */
    private static String asText(String cell) {
        return Printable.line(cell).replaceFirst("^(?= *[-=+@])", "'");
    }
}
