package dev.tenantry.console.forms;

import dev.tenantry.api.Environment;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** One field of a form. A select that may be left empty shows that as {@code blank}. */
public record Input(
        String name,
        String label,
        Type type,
        boolean required,
        String hint,
        String initial,
        List<String> choices,
        String blank) {
    public enum Type {
        text,
        select,
        lines,
        yaml,
        time
    }

    static Input text(String name, String label, String hint) {
        return new Input(name, label, Type.text, false, hint, "", List.of(), "");
    }

    static Input of(Type type, String name, String label, String hint) {
        return new Input(name, label, type, true, hint, "", List.of(), "");
    }

    static Input select(String name, String label, List<String> choices) {
        return new Input(name, label, Type.select, true, "", "", choices, "");
    }

    /** A time in UTC, which {@link Typed#future} reads. */
    static Input until(Instant initial) {
        return of(Type.time, "until", "Until (UTC)", "")
                .startingAs(LocalDateTime.ofInstant(initial.truncatedTo(ChronoUnit.MINUTES), ZoneOffset.UTC)
                        .toString());
    }

    /** Of a tenant's environments. */
    static Input environment(ResolvedTenant tenant) {
        return select(
                        "environment",
                        "Environment",
                        tenant.readableSpec().stream()
                                .flatMap(spec -> spec.environments().stream())
                                .map(Environment::name)
                                .toList())
                .or("All");
    }

    Input needed() {
        return new Input(name, label, type, true, hint, initial, choices, blank);
    }

    /** It may be left empty, which then means this. */
    Input or(String meaning) {
        return new Input(name, label, type, false, hint, initial, choices, meaning);
    }

    Input startingAs(String value) {
        return new Input(name, label, type, required, hint, value, choices, blank);
    }
}
