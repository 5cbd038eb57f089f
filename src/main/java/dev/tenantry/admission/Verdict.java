package dev.tenantry.admission;

import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A webhook's answer. */
public record Verdict(@Nullable Refusal refusal, List<String> warnings, List<Change> changes) {
    public static final Verdict ALLOWED = warn(List.of());

    public record Refusal(int code, String reason, String message) {}

    /** A JSON Patch operation. */
    public record Change(String op, String path, @Nullable Object value) {
        public static Change set(String pointer, Object value) {
            return new Change("add", pointer, value);
        }

        public static Change remove(String pointer) {
            return new Change("remove", pointer, null);
        }
    }

    public static Verdict refuse(String reason) {
        return new Verdict(new Refusal(HTTP_FORBIDDEN, "Forbidden", reason), List.of(), List.of());
    }

    /** Tools such as Helm go on after this answer, and after no other. */
    public static Verdict alreadyExists(String message) {
        return new Verdict(new Refusal(HTTP_CONFLICT, "AlreadyExists", message), List.of(), List.of());
    }

    public static Verdict warn(List<String> warnings) {
        return new Verdict(null, warnings, List.of());
    }

    public static Verdict change(List<Change> changes) {
        return new Verdict(null, List.of(), changes);
    }
}
