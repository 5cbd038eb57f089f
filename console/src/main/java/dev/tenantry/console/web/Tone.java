package dev.tenantry.console.web;

import dev.tenantry.inspect.overview.Place;
import dev.tenantry.inspect.overview.Problem;
import dev.tenantry.inspect.verify.Standing;
import dev.tenantry.model.preview.Effect;
import java.util.Comparator;
import java.util.List;

/** How something stands, from worst to best. Each has a sign, so that none is told by colour alone. */
public enum Tone {
    bad("✕"),
    warn("▲"),
    busy("…"),
    plain("○"),
    good("✓");

    public final String sign;

    Tone(String sign) {
        this.sign = sign;
    }

    public static Tone of(Problem problem) {
        return problem.passesByItself() ? busy : problem.isError() ? bad : warn;
    }

    public static Tone of(Standing standing) {
        return switch (standing) {
            case PASSED -> good;
            case INTENDED -> plain;
            case NOT_PROVEN -> warn;
            case FAILED -> bad;
        };
    }

    public static Tone of(Effect.Impact impact) {
        return switch (impact) {
            case breaks -> bad;
            case warns -> warn;
            case changes -> plain;
        };
    }

    public static Tone of(Place.State state) {
        return switch (state) {
            case Active -> good;
            case Provisioning -> busy;
            case Cordoned, Terminating -> warn;
            case Unknown -> plain;
        };
    }

    /** Of a tenant with these problems. */
    public static Tone worst(List<Problem> problems) {
        return problems.stream()
                .filter(problem -> !problem.concernsTheCluster())
                .map(Tone::of)
                .min(Comparator.naturalOrder())
                .orElse(good);
    }

    public String asHealth() {
        return switch (this) {
            case bad -> "Failing";
            case warn -> "Needs a look";
            case busy -> "Catching up";
            case plain, good -> "Healthy";
        };
    }
}
