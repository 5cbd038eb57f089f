package dev.tenantry.model.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.TenantPolicy;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.testing.Yaml;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TolerationsRuleTest {
    @ParameterizedTest
    @CsvSource({"listed, true", "added, true", "node.kubernetes.io/not-ready, true", "not-ready, false"})
    void whatAPodGetsWithoutItsAuthorIsAllowedToo(String key, boolean allowed) {
        var policy = Yaml.parse(
                "{metadata: {name: p}, spec: {enforcement: Deny, scope: {platformWide: {}}, options: {toleration: {mode: allowList, values: [listed]}}}}",
                TenantPolicy.class);
        var tenant = ResolvedTenant.of(Yaml.tenant("solar", "tolerations: [{key: added, operator: Exists}]"));

        assertThat(Resolver.of(BuiltInOptions.ALL, List.of(policy), WaiverSet.NONE)
                        .resolve(tenant.in("solar-a", null)))
                .filteredOn(rule -> rule.option().equals("toleration"))
                .singleElement()
                .returns(allowed, rule -> rule.allows(key));
    }
}
