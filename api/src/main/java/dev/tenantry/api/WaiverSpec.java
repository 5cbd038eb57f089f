package dev.tenantry.api;

import io.fabric8.generator.annotation.ValidationRule;
import java.time.Instant;
import java.util.List;
import java.util.Map;

@ValidationRule(
        value = "has(self.options) && size(self.options) > 0 || has(self.guardrails) && size(self.guardrails) > 0",
        message = "needs options or guardrails")
public record WaiverSpec(
        @Field(value = "The Tenant.", required = true) PolicyScope.TenantRef tenantRef,

        @Field(value = "Limits it to these environments. Empty means all.", max = 16, form = Form.DNS_LABEL)
        List<String> environments,

        @Field(
                value = "Limits it to these of the tenant's namespaces. Empty means all.",
                max = 64,
                form = Form.DNS_LABEL)
        List<String> namespaces,

        @Field(
                value = "What is allowed beside what the winning rule allows, by the name of its OptionType.",
                max = 16,
                keys = Form.DNS_LABEL)
        Map<String, Allowed> options,

        @Field(value = "The guardrails that do not apply.", max = 16, form = Form.DNS_LABEL)
        List<String> guardrails,

        @Field(value = "Why it is needed.", required = true)
        @ValidationRule(value = "self.trim() != ''", message = "must say why")
        String reason,

        @Field(value = "When it ends, such as 2027-01-15T00:00:00Z.", required = true, form = Form.TIME)
        @ValidationRule(value = Times.RULE, message = Times.MESSAGE)
        String expires) {

    public record Allowed(
            @Field(
                    value = "The values. {{tenant.name}} and {{namespace}} are replaced.",
                    required = true,
                    min = 1,
                    max = 32)
            List<String> values) {}

    public Instant end() {
        return Times.parse(expires);
    }

    public boolean covers(TenantNamespace namespace) {
        return tenantRef.name().equals(namespace.tenant().name())
                && namespace.inAnyOf(environments)
                && (namespaces.isEmpty() || namespaces.contains(namespace.name()));
    }
}
