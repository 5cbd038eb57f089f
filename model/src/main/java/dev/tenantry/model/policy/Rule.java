package dev.tenantry.model.policy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tenantry.api.OptionRule;
import dev.tenantry.api.TenantPolicySpec;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rule that holds for one option and provider in one namespace. Values are canonical, with placeholders filled.
 *
 * @param policy where it comes from; none for the rule that holds when no policy says otherwise
 * @param waivers those that name its option here, ended ones too
 * @param unique whether a hostname that another tenant has is refused, or only warned of; none if neither
 */
public record Rule(
        String option,
        @Nullable String provider,
        OptionRule.Mode mode,
        TenantPolicySpec.Enforcement enforcement,
        Comparison comparison,
        List<String> values,
        List<String> patterns,
        List<String> alwaysAllow,
        @JsonProperty("default") @Nullable String defaultValue,
        @Nullable String reason,
        @Nullable String policy,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Waived> waivers,
        @JsonInclude(JsonInclude.Include.NON_NULL) TenantPolicySpec.@Nullable Enforcement unique) {

    /** One that has ended has no values. */
    public record Waived(String name, List<String> values, String expires) {}

    public Slot slot() {
        return new Slot(option, provider, onTrial());
    }

    public boolean onTrial() {
        return enforcement == TenantPolicySpec.Enforcement.Trial;
    }

    /** As the API server takes it then, also if the operator has not written since. */
    public Rule at(Instant now) {
        return withWaivers(waivers.stream()
                .map(waived -> Instant.parse(waived.expires()).isAfter(now)
                        ? waived
                        : new Waived(waived.name(), List.of(), waived.expires()))
                .toList());
    }

    /** Whether an object may hold this value. */
    public boolean allows(String value) {
        if (waivers.stream().anyMatch(waived -> comparison.allows(waived.values(), List.of(), value))) {
            return true;
        }
        if (mode == OptionRule.Mode.DENY_LIST) {
            return comparison.allows(alwaysAllow, List.of(), value)
                    || (comparison.canRead(value) && !comparison.allows(values, barredPatterns(), value));
        }
        return comparison.allows(
                Stream.concat(values.stream(), alwaysAllow.stream()).toList(), patterns, value);
    }

    List<String> barredPatterns() {
        return Stream.concat(patterns.stream(), values.stream().flatMap(comparison::waysAround))
                .distinct()
                .toList();
    }

    public boolean denies() {
        return mode.restricts() && enforcement == TenantPolicySpec.Enforcement.Deny;
    }

    public boolean warns() {
        return mode != OptionRule.Mode.DEFAULT && !denies();
    }

    /** A pin on trial does not, as it would fill the field once it is enforced. */
    boolean demandsAValue() {
        return mode == OptionRule.Mode.PIN && !onTrial();
    }

    /** What the assist puts into an unset field. */
    Optional<String> fill() {
        return mode == OptionRule.Mode.RECOMMENDED || onTrial() ? Optional.empty() : Optional.ofNullable(defaultValue);
    }

    Rule withValues(List<String> values, List<String> alwaysAllow) {
        return new Rule(
                option,
                provider,
                mode,
                enforcement,
                comparison,
                values,
                patterns,
                alwaysAllow,
                defaultValue,
                reason,
                policy,
                waivers,
                unique);
    }

    Rule withWaivers(List<Waived> waivers) {
        return new Rule(
                option,
                provider,
                mode,
                enforcement,
                comparison,
                values,
                patterns,
                alwaysAllow,
                defaultValue,
                reason,
                policy,
                waivers,
                unique);
    }
}
