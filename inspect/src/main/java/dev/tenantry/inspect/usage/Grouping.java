package dev.tenantry.inspect.usage;

import dev.tenantry.model.quota.Usage;
import java.util.Locale;
import java.util.function.Function;

/** What use is summed by. Each is named as its label in the operator's metrics. */
public enum Grouping {
    TENANT(Usage::tenant),
    CLASS(Usage::className),
    DEPARTMENT(Usage::department),
    ENVIRONMENT(Usage::environment);

    @SuppressWarnings("ImmutableEnumChecker") // method references hold no state
    private final Function<Usage, String> of;

    Grouping(Function<Usage, String> of) {
        this.of = of;
    }

    String of(Usage usage) {
        return of.apply(usage);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
