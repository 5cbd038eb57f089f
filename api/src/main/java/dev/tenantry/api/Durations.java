package dev.tenantry.api;

import java.time.Duration;

/** Strings of {@link Form#DURATION} and {@link Form#LIFETIME}. */
public final class Durations {
    static final String RULE = "duration(self) >= duration('1s')";
    static final String MESSAGE = "must be at least 1s";

    public static final String WITH_DAYS = "([0-9]{1,4}d)?([0-9]{1,6}h)?([0-9]{1,6}m)?([0-9]{1,6}s)?";

    static final String LIFETIME_RULE = "self.matches('^" + WITH_DAYS + "$') && self.matches('[1-9]')";
    static final String LIFETIME_MESSAGE = "must be a duration such as 72h, 3d or 1h30m";

    private Durations() {}

    public static Duration parse(String text) {
        int days = text.indexOf('d') + 1;
        return Duration.parse(
                "P" + text.substring(0, days) + (days == text.length() && days > 0 ? "" : "T" + text.substring(days)));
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
