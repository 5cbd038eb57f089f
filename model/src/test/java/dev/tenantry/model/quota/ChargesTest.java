package dev.tenantry.model.quota;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Yaml;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class ChargesTest {
    @Test
    void aClaimIsChargedUnderBothNamesOfItsClass() {
        String extended = "requests.deviceclass.resource.kubernetes.io/gpu";
        String claims = "resourceclaims.resource.k8s.io";

        assertThat(
                        Charges.usage(
                                claims,
                                Yaml.parse(
                                        "spec: {devices: {requests: [{exactly: {deviceClassName: gpu, count: 2}}, {firstAvailable: [{deviceClassName: gpu}]}]}}")))
                .containsOnlyKeys("gpu.deviceclass.resource.k8s.io/devices", extended, "count/" + claims)
                .containsEntry("gpu.deviceclass.resource.k8s.io/devices", BigDecimal.valueOf(3))
                .containsEntry(extended, BigDecimal.valueOf(3));
        assertThat(Charges.resourcesOf(extended)).containsExactly("pods", claims);
    }
}
