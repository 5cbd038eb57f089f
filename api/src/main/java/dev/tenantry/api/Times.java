package dev.tenantry.api;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;

/** Points in time, as people write them into a spec. */
public final class Times {
    static final String RULE =
            "self.matches('^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]{1,9})?(Z|[-+](0[0-9]|1[0-4]):[0-5][0-9])$')"
                    + " && timestamp(self) > timestamp('1970-01-01T00:00:00Z')";
    static final String MESSAGE =
            "must be a time with its zone, such as 2027-01-15T18:00:00Z or 2027-01-15T19:00:00+01:00";

    private Times() {}

    /** In whole seconds, so that its text sorts as the API server's own times do. */
    public static Instant parse(String text) {
        return OffsetDateTime.parse(text).toInstant().truncatedTo(ChronoUnit.SECONDS);
    }
}
