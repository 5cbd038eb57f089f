package dev.tenantry.console.pages;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import dev.tenantry.inspect.verify.Finding;
import dev.tenantry.inspect.verify.Standing;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who can reach whom: callers on the left, and on the right those whom they reach. It has only the tenants with an opening,
 * so it grows with those, and not with the pairs.
 *
 * @param leftOut how many more lines there would be
 */
public record ReachPicture(List<String> callers, List<String> called, List<Line> lines, int leftOut) {
    public static final int WIDTH = 760;
    public static final int LEFT = 200;
    public static final int RIGHT = WIDTH - LEFT;

    private static final int ROW = 30;
    private static final int TOP = 44;
    private static final int MOST_LINES = 150;
    private static final int LONGEST_NAME = 24;

    /** A caller that reaches all others gets one line, once they are more than this. */
    private static final int FEW = 3;

    /** The worst way from one to the other. */
    public record Line(String from, String to, Standing standing) {}

    /** With {@code only}, the lines from that tenant and to it. */
    static ReachPicture of(List<Finding> findings, List<String> tenants, String only) {
        var ways = new TreeMap<String, Map<String, Standing>>();
        findings.stream()
                .filter(finding -> finding.crosses() && finding.standing() != Standing.PASSED)
                .forEach(finding -> finding.from()
                        .forEach(from -> finding.to().stream()
                                .filter(to -> !to.equals(from) || to.equals(Finding.ALL))
                                .forEach(to -> ways.computeIfAbsent(from, first -> new TreeMap<>())
                                        .merge(
                                                to,
                                                finding.standing(),
                                                BinaryOperator.maxBy(Comparator.naturalOrder())))));
        List<Line> all = ways.entrySet().stream()
                .flatMap(way -> linesFrom(way.getKey(), way.getValue(), tenants))
                .filter(line -> only.isEmpty()
                        || Stream.of(line.from(), line.to()).anyMatch(Set.of(only, Finding.ALL)::contains))
                .sorted(comparing(Line::standing).reversed())
                .toList();
        List<Line> lines = all.stream().limit(MOST_LINES).toList();
        List<String> callers =
                lines.stream().map(Line::from).distinct().sorted().toList();
        // Each stands level with the middle of its callers, which leaves few crossings.
        Map<String, Double> level = lines.stream()
                .collect(groupingBy(Line::to, Collectors.averagingInt(line -> callers.indexOf(line.from()))));
        List<String> called = level.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
        return new ReachPicture(callers, called, lines, all.size() - lines.size());
    }

    private static Stream<Line> linesFrom(String from, Map<String, Standing> ways, List<String> tenants) {
        List<String> others =
                tenants.stream().filter(tenant -> !tenant.equals(from)).toList();
        Optional<Standing> toAll = Optional.of(others)
                .filter(any -> others.size() > FEW && ways.keySet().containsAll(others))
                .flatMap(any -> others.stream()
                        .flatMap(other -> Stream.ofNullable(ways.get(other)))
                        .min(Comparator.naturalOrder()));
        return Stream.concat(
                toAll.map(standing -> new Line(from, Finding.ALL, standing)).stream(),
                ways.entrySet().stream()
                        .filter(way -> !(others.contains(way.getKey()) && toAll.equals(Optional.of(way.getValue()))))
                        .map(way -> new Line(from, way.getKey(), way.getValue())));
    }

    public int height() {
        return TOP + ROW * rows();
    }

    /** The shorter side is spread over the height of the longer. */
    public int y(List<String> side, String name) {
        return TOP + (2 * side.indexOf(name) + 1) * ROW * rows() / (2 * side.size());
    }

    public String path(Line line) {
        int from = y(callers, line.from());
        int to = y(called, line.to());
        return "M" + LEFT + " " + from + " C" + WIDTH / 2 + " " + from + " " + WIDTH / 2 + " " + to + " " + (RIGHT - 6)
                + " " + to;
    }

    public static String label(String name) {
        return switch (name) {
            case Finding.ALL -> "every tenant";
            case Finding.NEWCOMER -> "any new tenant";
            case Finding.SYSTEM -> "the system";
            default -> name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME - 1) + "…" : name;
        };
    }

    private int rows() {
        return Math.max(callers.size(), called.size());
    }
}
