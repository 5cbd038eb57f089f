package dev.tenantry.console.web;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Durations;
import dev.tenantry.api.Principal;
import dev.tenantry.common.ObjectKey;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Small things that the templates put into words. */
public final class Wording {
    private Wording() {}

    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** Such as "in 3d" or "5m ago". */
    public static String relative(Instant time, Instant now) {
        String span = Durations.roughly(Duration.between(now, time).abs());
        return time.isAfter(now) ? "in " + span : span + " ago";
    }

    /** A length in a chart. What is not nothing stays visible. */
    public static String share(BigDecimal part, BigDecimal whole) {
        double percent = whole.signum() == 0 ? 100 : 100 * part.doubleValue() / whole.doubleValue();
        return String.format(Locale.ROOT, "%.1f%%", part.signum() == 0 ? 0 : Math.min(100, Math.max(1, percent)));
    }

    public static String pairs(Map<String, ?> map) {
        return new TreeMap<>(map).entrySet().stream().map(Object::toString).collect(joining(", "));
    }

    public static String nameOf(Principal person) {
        return ObjectKey.keyOf(person.namespace(), person.name());
    }

    /** Messages are written to follow a colon. */
    public static String sentence(String message) {
        return message.isEmpty()
                ? ""
                : message.substring(0, 1).toUpperCase(Locale.ROOT)
                        + message.substring(1)
                        + (message.endsWith(".") ? "" : ".");
    }
}
