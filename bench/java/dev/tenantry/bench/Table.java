package dev.tenantry.bench;

import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

final class Table {
    private static final String ROW = "| %-66s | %10s | %10s | %6s | %-16s |";

    private final List<String> rows = new ArrayList<>(List.of(
            ROW.formatted("work", "measured", "floor", "ratio", "target"),
            ROW.formatted("", "", "", "", "").replace(' ', '-')));

    void ratio(String work, Duration measured, Duration floor, double target) {
        ratio(work, show(measured), show(floor), (double) measured.toNanos() / floor.toNanos(), target);
    }

    /** For a figure that has no target. */
    void ratio(String work, Duration measured, Duration floor) {
        ratio(work, measured, floor, Double.NaN);
    }

    void ratio(String work, long measured, long floor, String unit, double target) {
        ratio(work, measured + " " + unit, floor + " " + unit, (double) measured / floor, target);
    }

    void limit(String work, long measured, long most, String unit) {
        add(work, (measured + " " + unit).strip(), "", "", most + verdict(measured <= most));
    }

    void figure(String work, Object measured, Object floor, String target) {
        add(work, measured, floor, "", target);
    }

    void print(PrintStream out) {
        rows.forEach(out::println);
    }

    private void ratio(String work, String measured, String floor, double ratio, double target) {
        add(
                work,
                measured,
                floor,
                "%.2fx".formatted(ratio),
                Double.isNaN(target) ? "" : "%.2fx".formatted(target) + verdict(ratio <= target));
    }

    /** A whole run takes long, so each row is also shown as it comes. */
    private void add(Object... cells) {
        rows.add(ROW.formatted(cells));
        System.err.println(rows.get(rows.size() - 1));
    }

    private static String verdict(boolean met) {
        return met ? ", met" : ", MISSED";
    }

    private static String show(Duration time) {
        double millis = time.toNanos() / 1e6;
        return millis < 1000 ? "%.2f ms".formatted(millis) : "%.1f s".formatted(millis / 1000);
    }
}
