package dev.tenantry.api;

import java.time.Duration;

/** Strings of {@link Form#DURATION}. */
public final class Durations {
    static final String RULE = "duration(self) >= duration('1s')";
    static final String MESSAGE = "must be at least 1s";

    private Durations() {}

    public static Duration parse(String text) {
        return Duration.parse("PT" + text);
    }

    /** In its one or two largest units, as kubectl shows an age. */
    public static String roughly(Duration time) {
        if (time.toHours() >= 48) {
            return time.toDays() + "d";
        }
        return time.toHours() > 0
                ? time.toHours() + "h" + time.toMinutesPart() + "m"
                : time.toMinutes() > 0 ? time.toMinutes() + "m" : Math.max(0, time.toSeconds()) + "s";
    }
}
