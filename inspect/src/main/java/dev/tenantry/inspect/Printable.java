package dev.tenantry.inspect;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps text from the cluster from driving the terminal, by spelling out control and direction characters. */
public final class Printable {
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\x{61c}\\x{200e}\\x{200f}\\x{2028}-\\x{202e}\\x{2066}-\\x{2069}]");

    private Printable() {}

    /** Line breaks are spelled out too, so that no text can pass for a line of its own. */
    public static String line(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        "\\u%04x".formatted((int) found.group().charAt(0))));
    }

    /** The escapes are those of JSON and of YAML's double quotes, so either keeps its meaning. */
    public static String lines(String text) {
        return text.lines().map(Printable::line).collect(joining(System.lineSeparator()));
    }
}
