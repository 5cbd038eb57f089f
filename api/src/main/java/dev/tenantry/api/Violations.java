package dev.tenantry.api;

public record Violations(
        @Field("How many existing objects would be refused or warned of. A workload counts once, with its Pods.")
        int count,

        @Field(value = "The audit that first found this count.", required = true)
        String auditedAt) {}
