package dev.tenantry.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record SubTenants(
        @Field(
                value =
                        "The classes of the sub-tenants that this tenant's owners may create, change and delete. Without any, only platform admins do.",
                max = 32,
                form = Form.DNS_LABEL)
        List<String> classes,

        @Field(value = "The most sub-tenants that are provisioned.", max = MOST) @Nullable
        Integer max,

        @Field("The most that their budgets may sum to. Each must then have a budget for each of these keys.") @Nullable
        Quota quota,

        @Field(
                value = "The ClusterRoles that this tenant's owners hold in their namespaces.",
                byDefault = "[view]",
                max = 32,
                form = Form.ROLE_NAME)
        List<String> clusterRoles) {

    public static final int MOST = 1000;
}
