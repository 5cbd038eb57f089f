package dev.tenantry.bench;

import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

final class Table {
    private static final String ROW = "| %-62s | %10s | %10s | %6s | %-16s |";

    private final List<String> rows = new ArrayList<>(List.of(
            ROW.formatted("work", "Tenantry", "floor", "ratio", "target"),
            ROW.formatted("", "", "", "", "").replace(' ', '-')));

    void ratio(String work, Duration measured, Duration floor, double target) {
        double ratio = (double) measured.toNanos() / floor.toNanos();
        rows.add(ROW.formatted(
                work,
                show(measured),
                show(floor),
                "%.2fx".formatted(ratio),
                "%.2fx, %s".formatted(target, ratio <= target ? "met" : "MISSED")));
    }

    void figure(String work, Object measured, Object floor, String target) {
        rows.add(ROW.formatted(work, measured, floor, "", target));
    }

    void print(PrintStream out) {
        rows.forEach(out::println);
    }

    private static String show(Duration time) {
        double millis = time.toNanos() / 1e6;
        return millis < 1000 ? "%.2f ms".formatted(millis) : "%.1f s".formatted(millis / 1000);
    }
}
