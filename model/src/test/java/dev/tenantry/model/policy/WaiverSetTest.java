package dev.tenantry.model.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Waiver;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.testing.Yaml;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaiverSetTest {
    @ParameterizedTest
    @CsvSource({"499, 499", "500, 500", "501, 500"})
    void aGuardrailIsLiftedInNoMoreNamespacesThanTheLimit(int namespaces, int lifted) {
        var tenant = ResolvedTenant.of(Yaml.tenant("solar", "{}"));
        Waiver waiver = Yaml.parse("""
                {metadata: {name: w}, spec: {tenantRef: {name: solar}, guardrails: [tags], reason: r, expires: "2030-01-01T00:00:00Z"}}""", Waiver.class);

        var found = WaiverSet.of(List.of(waiver), Instant.EPOCH)
                .lifted(IntStream.range(0, namespaces).mapToObj(i -> tenant.in("n" + i, null)));

        assertThat(found.get("tags")).hasSize(lifted);
    }
}
