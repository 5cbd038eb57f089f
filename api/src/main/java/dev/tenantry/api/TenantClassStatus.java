package dev.tenantry.api;

import java.util.List;

public record TenantClassStatus(
        @Field("The generation that this status describes.") long observedGeneration,
        @Field("How many Tenants are of this class.") int tenantCount,

        @Field(
                value = "Ready once it has reached all their namespaces, and Stalled while only a change can help.",
                max = 8,
                identifiedBy = "type")
        List<Condition> conditions)
        implements Reported {}
