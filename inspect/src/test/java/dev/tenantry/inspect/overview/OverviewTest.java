package dev.tenantry.inspect.overview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Json;
import dev.tenantry.api.Tenant;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.Quantity;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverviewTest {
    private static final String READY =
            "{type: Ready, status: 'True', reason: Provisioned, message: '', lastTransitionTime: ''}";
    private static final ResolvedTenant SOLAR = tenant(1, READY);

    @Test
    void aStatusAboutAnEarlierSpecIsNotBelieved() {
        assertThat(TenantProblems.of(SOLAR)).isEmpty();
        assertThat(TenantProblems.of(tenant(2, READY)))
                .extracting(Problem::reason)
                .containsExactly("NotReconciled");
    }

    @Test
    void anExceededBudgetIsAnErrorAndMissingEvidenceAWarning() {
        ResolvedTenant tenant = tenant(1, READY + """
                , {type: WithinQuota, status: 'False', reason: QuotaExceeded, message: '', lastTransitionTime: ''},
                  {type: NetworkPolicyEnforced, status: 'False', reason: Unknown, message: '', lastTransitionTime: ''}""");

        assertThat(TenantProblems.of(tenant).map(problem -> problem.severity() + " " + problem.reason()))
                .containsExactly("error QuotaExceeded", "warning NetworkPolicyNotEnforced");
    }

    @ParameterizedTest
    @CsvSource({
        "512Mi, 2Gi, 25, false",
        "7999m, 8, 99, false",
        "8000m, 8, 100, true",
        "0, 0, , false",
        "1, 0, 100, true"
    })
    void quantitiesCompareAcrossUnits(String used, String hard, Integer percent, boolean warned) {
        List<QuotaUse> uses = QuotaUse.of(
                        "solar-dev", Map.of("key", new Quantity(hard)), Map.of("key", new Quantity(used)))
                .toList();

        assertThat(uses).containsExactly(new QuotaUse("solar-dev", "key", used, hard, percent));
        assertThat(TenantProblems.ofQuota(SOLAR, uses)).hasSize(warned ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "namespace/solar-dev, 1, SourceNotFound, error",
        "tenant/solar, 1, SourceNotFound, error",
        "namespace/wind-main, 1, FailingElsewhere,",
        "namespace/wind-main, 30, FailuresNotListed, warning"
    })
    void aGlobalReplicationsFailureBelongsToTheTenantThatItIsFor(
            String target, int count, String state, Problem.Severity severity) {
        ReplicationUse use =
                ReplicationUse.of(global("gold", target, count), SOLAR).orElseThrow();

        assertThat(use.state()).isEqualTo(state);
        assertThat(use.problem().map(Problem::severity)).isEqualTo(Optional.ofNullable(severity));
        assertThat(ReplicationUse.of(global("silver", target, count), SOLAR)).isEmpty();
    }

    @Test
    void theOperatorIsDownOnceItsLeaseHasBeenSilentForAMinute() {
        Instant renewed = Instant.parse("2030-01-01T00:00:00Z");

        assertThat(OperatorHealth.judge("system", Optional.of(renewed), renewed.plusSeconds(59)))
                .isEmpty();
        assertThat(OperatorHealth.judge("system", Optional.of(renewed), renewed.plusSeconds(61))
                        .orElseThrow()
                        .message())
                .startsWith("no operator has run since 2030-01-01T00:00:00Z");
        assertThat(OperatorHealth.judge("system", Optional.empty(), renewed)
                        .orElseThrow()
                        .message())
                .startsWith("no operator has run yet");
    }

    private static ResolvedTenant tenant(int generation, String conditions) {
        return ResolvedTenant.of(
                Json.MAPPER.convertValue(Yaml.parse("""
                metadata: {name: solar, generation: %d, labels: {tier: gold}}
                spec: {networkIsolation: {mode: Tenant}, deletionPolicy: Retain}
                status: {observedGeneration: 1, namespaces: [solar-dev], conditions: [%s]}""".formatted(generation, conditions)), Tenant.class));
    }

    private static GlobalTenantResource global(String tier, String target, int failedCount) {
        return Json.MAPPER.convertValue(
                Yaml.parse("""
                metadata: {name: defaults, generation: 1}
                spec: {tenantSelector: {matchLabels: {tier: %s}}, scope: Namespace, resyncPeriod: 10m, settings: {}, resources: []}
                status:
                  observedGeneration: 1
                  failedCount: %d
                  failedItems: [{target: %s, item: ca, reason: SourceNotFound, message: gone}]""".formatted(tier, failedCount, target)), GlobalTenantResource.class);
    }
}
