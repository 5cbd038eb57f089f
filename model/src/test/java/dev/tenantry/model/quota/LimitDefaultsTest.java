package dev.tenantry.model.quota;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.testing.Yaml;
import org.junit.jupiter.api.Test;

class LimitDefaultsTest {
    /** Or the stored LimitRange would differ from the plan, and be written again and again. */
    @Test
    void thePlanHasWhatTheApiServerWouldAddAndRound() {
        var tenant = ResolvedTenant.of(
                Yaml.tenant(
                        "solar",
                        "limitRange: {limits: [{type: Container, max: {cpu: '1.0001', memory: 1500m}, min: {ephemeral-storage: 1Mi}}]}"));

        assertThat(Json.MAPPER
                        .<JsonNode>valueToTree(QuotaPlanner.limitRanges(tenant.in("solar-a", null)))
                        .at("/0/spec/limits/0/defaultRequest"))
                .isEqualTo(Yaml.parse("{cpu: '1.001', memory: 1500m, ephemeral-storage: 1Mi}"));
    }
}
