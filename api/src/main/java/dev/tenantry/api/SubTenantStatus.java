package dev.tenantry.api;

import io.fabric8.kubernetes.api.model.Quantity;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A department's decision on one of its sub-tenants. It is what the sub-tenant is provisioned by. */
public record SubTenantStatus(
        @Field(value = "The sub-tenant.", required = true, form = Form.DNS_LABEL)
        String name,

        @Field(value = "Its UID.", required = true) String uid,
        @Field("Whether it has a place in the department.") boolean admitted,

        @Field(value = "The budget that it was last granted.", max = 128)
        Map<String, Quantity> quota,

        @Field("Why it does not get what it asks for, as one word for programs.") @Nullable
        String reason,

        @Field(value = "The same, for people.", form = Form.MESSAGE) @Nullable
        String message) {}
