package dev.tenantry.inspect.verify;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A report as the rows of a table: one for each tenant's checks that passed in an area, then each other finding. */
public final class TextReport {
    private static final int WIDTH = 90;

    private TextReport() {}

    /** What is wrong comes last, where a terminal leaves it in view. */
    public static List<List<String>> rows(Verification report) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("TENANT", "AREA", "RESULT", "DETAIL"));
        report.findings().stream()
                .filter(finding -> finding.standing() == Standing.PASSED)
                .collect(groupingBy(
                        finding -> List.of(finding.parties(), finding.area(), finding.sent()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(passed -> add(
                        rows,
                        passed.get(0),
                        passed.stream().map(Finding::check).distinct().collect(joining(", "))
                                + (passed.get(0).inferred()
                                        ? " (inferred from policies and the plugin's settings; no packet was sent)"
                                        : passed.get(0).sent() ? " (sent)" : "")));
        report.findings().stream()
                .filter(finding -> finding.standing() != Standing.PASSED)
                .sorted(comparing(Finding::standing))
                .forEach(finding -> add(rows, finding, (finding.sent() ? "Sent: " : "") + finding.message()));
        return rows;
    }

    private static void add(List<List<String>> rows, Finding finding, String detail) {
        List<String> lines = Stream.concat(
                        wrapped(detail),
                        Stream.ofNullable(finding.remedy()).flatMap(remedy -> wrapped("Remedy: " + remedy)))
                .toList();
        rows.add(List.of(finding.parties(), finding.area().name(), finding.standing().words, lines.get(0)));
        lines.stream().skip(1).forEach(line -> rows.add(List.of("", "", "", line)));
    }

    private static Stream<String> wrapped(String text) {
        return Pattern.compile("(\\S.{0," + WIDTH + "}|\\S+)(?: |$)")
                .matcher(Words.printable(text))
                .results()
                .map(line -> line.group(1));
    }
}
