package dev.tenantry.model.policy;

import dev.tenantry.model.admission.Rules;
import org.jspecify.annotations.Nullable;

/** An option, for one provider or for the fields that have none. It names the keys that its rule is stored under. */
public record Slot(String option, @Nullable String provider, boolean trial) {
    static final String TRIAL = "trial.";

    String key(String part) {
        return option + "." + (trial ? TRIAL : "") + Rules.PREFIX + part + (provider == null ? "" : "." + provider);
    }

    /** The label of namespaces in which the assist fills this option for any provider. */
    static String fillLabel(String option) {
        return new Slot(option, null, false).key("fill");
    }
}
