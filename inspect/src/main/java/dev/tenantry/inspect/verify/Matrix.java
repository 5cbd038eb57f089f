package dev.tenantry.inspect.verify;

import java.util.EnumMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** For each pair of tenants, how access and the network stand from the one to the other. */
record Matrix(Verification report) {
    /** More would not fit on a page. */
    static final int MOST = 40;

    /** {@code finding} is the index of the finding behind the mark. */
    record Mark(Area area, Standing standing, int finding) {}

    /** Those that were asked about or that a finding names. Of too many, those with the worst findings. */
    List<String> tenants() {
        Stream<String> named = report.findings().stream()
                .filter(Finding::crosses)
                .flatMap(finding -> Stream.concat(finding.to().stream(), finding.from().stream()))
                .filter(tenant ->
                        !Set.of(Finding.ALL, Finding.SYSTEM, Finding.NEWCOMER).contains(tenant));
        return Stream.of(
                        report.verified().size() == 1 ? report.verified().stream() : Stream.<String>empty(),
                        named,
                        report.tenants().stream())
                .flatMap(Function.identity())
                .distinct()
                .limit(MOST)
                .sorted()
                .toList();
    }

    boolean wasChecked(String from, String to) {
        return !from.equals(to)
                && (report.verified().contains(from) || report.verified().contains(to));
    }

    /** The worst finding in each area, unless it simply passed. */
    List<Mark> marks(String from, String to) {
        var marks = new EnumMap<Area, Mark>(Area.class);
        List<Finding> worstFirst = report.findings();
        for (int i = 0; i < worstFirst.size() && worstFirst.get(i).standing() != Standing.PASSED; i++) {
            Finding finding = worstFirst.get(i);
            if (bearsOn(finding, from, to)) {
                marks.putIfAbsent(finding.area(), new Mark(finding.area(), finding.standing(), i));
            }
        }
        return List.copyOf(marks.values());
    }

    private static boolean bearsOn(Finding finding, String from, String to) {
        if (finding.crosses()) {
            return Finding.covers(finding.from(), from) && Finding.covers(finding.to(), to);
        }
        // What could not be checked for a tenant is in doubt in both directions.
        boolean relevant =
                finding.area() == Area.access || (finding.area() == Area.network && !to.equals(Finding.SYSTEM));
        return relevant && (finding.concerns(from) || finding.concerns(to));
    }
}
