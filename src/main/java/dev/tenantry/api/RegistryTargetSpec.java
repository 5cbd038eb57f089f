package dev.tenantry.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record RegistryTargetSpec(
        @Field(value = "The pull Secret's name; the target's own if unset.", form = Form.DNS_SUBDOMAIN) @Nullable
        String secretName,

        @Field(
                value = "The ServiceAccounts that get it, also ones made later.",
                byDefault = "[default]",
                max = 64,
                form = Form.DNS_SUBDOMAIN)
        List<String> serviceAccounts) {}
