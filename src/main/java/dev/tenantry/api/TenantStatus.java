package dev.tenantry.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record TenantStatus(
        @Field("The generation that this status describes.") long observedGeneration,
        @Field("Where the tenant is in its life.") @Nullable Phase phase,

        @Field(value = "The tenant's namespaces, by name.", max = MAX_LISTED, form = Form.DNS_LABEL)
        List<String> namespaces,

        @Field("How many namespaces it has.") int namespaceCount,

        @Field(value = "Ready, and Stalled while only a change can help.", max = 8, identifiedBy = "type")
        List<Condition> conditions)
        implements Reported {

    public static final int MAX_LISTED = 10_000;

    public enum Phase {
        Provisioning,
        Active,
        Cordoned,
        Failed,
        Terminating
    }
}
