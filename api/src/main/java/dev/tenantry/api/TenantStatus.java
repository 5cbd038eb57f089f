package dev.tenantry.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record TenantStatus(
        @Field("The generation that this status describes.") long observedGeneration,
        @Field("Where the tenant is in its life.") @Nullable Phase phase,

        @Field(value = "The tenant's namespaces, by name.", max = MAX_LISTED, form = Form.DNS_LABEL)
        List<String> namespaces,

        @Field("How many namespaces it has.") int namespaceCount,

        @Field("The budget and its use, if there is one.") @Nullable
        QuotaStatus quota,

        @Field("Whether the tenant's NetworkPolicies are in place, and there is evidence that they are enforced.")
        boolean networkPolicyActive,

        @Field("What is known about the cluster's enforcement of NetworkPolicy.") @Nullable
        EnforcementReason networkPolicyEnforcementReason,

        @Field(
                value =
                        "Ready, NetworkPolicyEnforced, WithinQuota, NearBudget, ForeignOwner, and Stalled while only a change can help.",
                max = 16,
                identifiedBy = "type")
        List<Condition> conditions,

        @Field(
                value = "The first of the fields in which it differs from its class.",
                max = MAX_OVERRIDES,
                form = Form.MESSAGE)
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> overrides,

        @Field(
                value = "A department's sub-tenants, and what each is granted.",
                max = 2 * SubTenants.MOST,
                identifiedBy = "name")
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<SubTenantStatus> subTenants,

        @Field("Whether its class prevents its deletion. The API server goes by this.")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean keptByClass,

        @Field("What the last audit found in its namespaces.") @Nullable
        Violations violations)
        implements Reported {

    public static final int MAX_OVERRIDES = 100;

    public static final int MAX_LISTED = 10_000;
    public static final String NETWORK_POLICY_ENFORCED = "NetworkPolicyEnforced";
    public static final String EGRESS_RESTRICTED = "EgressRestricted";
    public static final String SEALED = "Sealed";
    public static final String PEERS_FOUND = "PeersFound";
    public static final String HOSTNAMES_UNIQUE = "HostnamesUnique";
    public static final String FOREIGN_OWNER = "ForeignOwner";
    public static final String WITHIN_QUOTA = "WithinQuota";

    public static final String NEAR_BUDGET = "NearBudget";

    public enum Phase {
        Provisioning,
        Active,
        Cordoned,
        Failed,
        Terminating
    }

    /** Without a class or sub-tenants. */
    public TenantStatus(
            long observedGeneration,
            @Nullable Phase phase,
            List<String> namespaces,
            int namespaceCount,
            @Nullable QuotaStatus quota,
            boolean networkPolicyActive,
            @Nullable EnforcementReason networkPolicyEnforcementReason,
            List<Condition> conditions) {
        this(
                observedGeneration,
                phase,
                namespaces,
                namespaceCount,
                quota,
                networkPolicyActive,
                networkPolicyEnforcementReason,
                conditions,
                List.of(),
                List.of(),
                false,
                null);
    }
}
