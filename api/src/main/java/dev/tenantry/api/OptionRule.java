package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

@ValidationRule(
        value = "self.mode != 'pin' || has(self.values) && size(self.values) == 1",
        fieldPath = ".values",
        message = "mode pin needs exactly one value")
@ValidationRule(
        value =
                "self.mode != 'allowList' || has(self.values) && size(self.values) > 0 || has(self.patterns) && size(self.patterns) > 0",
        fieldPath = ".values",
        message = "mode allowList needs values or patterns")
@ValidationRule(
        value = "self.mode != 'recommended' || has(self.values) && size(self.values) > 0",
        fieldPath = ".values",
        message = "mode recommended needs values")
@ValidationRule(
        value = "self.mode != 'default' || has(self.default)",
        fieldPath = ".default",
        message = "mode default needs a default")
@ValidationRule(
        value =
                "self.mode == 'denyList' || !has(self.patterns) || size(self.patterns) == 0 || self.mode == 'allowList'",
        fieldPath = ".patterns",
        message = "only mode allowList takes patterns, and denyList")
@ValidationRule(
        value =
                "self.mode != 'denyList' || has(self.values) && size(self.values) > 0 || has(self.patterns) && size(self.patterns) > 0",
        fieldPath = ".values",
        message = "mode denyList needs values or patterns")
@ValidationRule(
        value = "!has(self.patterns) || size(self.patterns.join('')) <= 1024",
        fieldPath = ".patterns",
        message = "the patterns of a rule have at most 1024 characters together")
// Patterns, wildcards and placeholders are left to the operator, which knows how the option compares.
@ValidationRule(
        value = "!has(self.default) || !(self.mode in ['pin', 'allowList']) || !has(self.values)"
                + " || has(self.patterns) && size(self.patterns) > 0"
                + " || self.default in self.values || self.default.contains('.') || self.default.contains('{{')",
        fieldPath = ".default",
        message = "must be one of the allowed values")
public record OptionRule(
        @Field(
                value =
                        "pin allows one value and fills it in. allowList allows some, and denyList all but some. default allows any and"
                                + " fills one in. recommended allows any, and warns of others.",
                required = true)
        Mode mode,

        @Field(value = "The values. {{tenant.name}} and {{namespace}} are replaced.", max = 512)
        List<String> values,

        @Field(
                value =
                        "Further values, as RE2 expressions that match the whole value. {{tenant.name}} and {{namespace}} are replaced.",
                max = 16,
                form = Form.REGEX)
        List<String> patterns,

        @Field("What a field that is left unset gets.") @JsonProperty("default") @Nullable
        String defaultValue,

        @Field("Why the values are recommended. It is shown in the warning.") @Nullable
        String recommendedReason,

        @Field(value = "Values that pass whichever policy wins, such as sidecar images.", max = 64)
        List<String> alwaysAllow,

        @Field("For hostname: a name belongs to the first tenant that uses it. This holds whichever policy wins.")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean unique) {

    /** Without unique. */
    public OptionRule(
            Mode mode,
            List<String> values,
            List<String> patterns,
            @Nullable String defaultValue,
            @Nullable String recommendedReason,
            List<String> alwaysAllow) {
        this(mode, values, patterns, defaultValue, recommendedReason, alwaysAllow, false);
    }

    public enum Mode {
        @JsonProperty("pin")
        PIN,
        @JsonProperty("allowList")
        ALLOW_LIST,
        @JsonProperty("default")
        DEFAULT,
        @JsonProperty("recommended")
        RECOMMENDED,
        @JsonProperty("denyList")
        DENY_LIST;

        public boolean restricts() {
            return this == PIN || this == ALLOW_LIST || this == DENY_LIST;
        }
    }
}
