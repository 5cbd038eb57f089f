package dev.tenantry.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record TenantPolicyStatus(
        @Field("The generation that this status describes.") long observedGeneration,

        @Field(
                "The scope in short: * for the platform, a selector in brackets, else the tenant and perhaps the environment.")
        @Nullable
        String scope,

        @Field(
                value = "The first of the namespaces in which a rule of this policy wins.",
                max = MAX_LISTED,
                form = Form.DNS_LABEL)
        List<String> namespaces,

        @Field("How many such namespaces there are.") int namespaceCount,

        @Field(
                value =
                        "Older policies of the same scope, or with a selector that meets this one's, that win over this one.",
                max = MAX_LISTED)
        List<Conflict> conflicts,

        @Field(value = "The first of the values that their option's catalog does not hold.", max = MAX_LISTED)
        List<StaleReference> staleReferences,

        @Field(
                value = "Ready, Stalled, and CatalogsChecked while a catalog cannot be read.",
                max = 8,
                identifiedBy = "type")
        List<Condition> conditions,

        @Field("What the last audit found against its rules.") @Nullable
        Violations violations)
        implements Reported {

    public static final int MAX_LISTED = 100;

    public record Conflict(
            @Field("The other policy.") String policy,
            @Field("The option that both govern.") String option) {}

    public record StaleReference(
            @Field("The option.") String option,
            @Field("The value that is missing.") String value) {}

    /** Without violations. */
    public TenantPolicyStatus(
            long observedGeneration,
            @Nullable String scope,
            List<String> namespaces,
            int namespaceCount,
            List<Conflict> conflicts,
            List<StaleReference> staleReferences,
            List<Condition> conditions) {
        this(observedGeneration, scope, namespaces, namespaceCount, conflicts, staleReferences, conditions, null);
    }
}
