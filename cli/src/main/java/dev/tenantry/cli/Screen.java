package dev.tenantry.cli;

import static java.util.stream.Collectors.joining;

import dev.tenantry.inspect.Printable;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lines and tables for people. All text is made printable here, so colour is the only escape that gets out. */
final class Screen {
    enum Tone {
        PLAIN(0),
        STRONG(1),
        FAINT(2),
        BAD(31),
        GOOD(32),
        DOUBTFUL(33);

        private final int code;

        Tone(int code) {
            this.code = code;
        }

        Text of(String text) {
            return new Text(this, text);
        }
    }

    record Text(Tone tone, String value) {
        Text {
            value = Printable.line(value);
        }
    }

    private static final int GAP = 3;

    private final PrintWriter out;
    private final boolean colour;

    Screen(PrintWriter out, boolean colour) {
        this.out = out;
        this.colour = colour;
    }

    /** What is absent shows as a dash. */
    static Text plain(@Nullable Object value) {
        return Tone.PLAIN.of(value == null ? "-" : value.toString());
    }

    static List<Text> heading(String... columns) {
        return Stream.of(columns).map(Tone.FAINT::of).toList();
    }

    void line(Text... parts) {
        out.println(Stream.of(parts).map(this::painted).collect(joining()));
    }

    void table(String indent, List<List<Text>> rows) {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths,
                column -> Math.max(widths[column], row.get(column).value().length())));
        for (List<Text> row : rows) {
            var line = new StringBuilder(indent);
            for (int column = 0; column < widths.length; column++) {
                Text cell = row.get(column);
                line.append(painted(cell))
                        .append(" ".repeat(widths[column] - cell.value().length() + GAP));
            }
            out.println(line.toString().stripTrailing());
        }
    }

    private String painted(Text text) {
        return colour && text.tone() != Tone.PLAIN
                ? "\033[" + text.tone().code + "m" + text.value() + "\033[0m"
                : text.value();
    }
}
