package dev.tenantry.api;

import io.fabric8.generator.annotation.ValidationRule;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@ValidationRule(
        value = "has(self.scope.platformWide) || self.options.all(k, !has(self.options[k].alwaysAllow))",
        fieldPath = ".options",
        message = "alwaysAllow is for platformWide policies only")
public record TenantPolicySpec(
        @Field(value = "Whom the policy is for. The most specific policy wins.", required = true)
        PolicyScope scope,

        @Field(
                value = "Limits the policy to the fields of these providers. Empty means all.",
                max = 16,
                form = Form.PROVIDER)
        List<String> targetProviders,

        @Field(
                value =
                        "Whether a value that is not allowed is refused or draws a warning. Trial warns too, beside the rules in force.",
                byDefault = "Deny",
                required = true)
        Enforcement enforcement,

        @Field(
                value = "Rules, by the name of their OptionType.",
                required = true,
                min = 1,
                max = 32,
                keys = Form.DNS_LABEL)
        Map<String, OptionRule> options) {

    public enum Enforcement {
        Deny,
        Warn,
        Trial
    }

    /** A field with no provider is governed only by policies that name none. */
    public boolean targets(@Nullable String provider) {
        return targetProviders.isEmpty() || (provider != null && targetProviders.contains(provider));
    }
}
