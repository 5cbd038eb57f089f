package dev.tenantry.inspect.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbeResultsTest {
    private final Party solar = party("solar", "a");
    private final Party wind = party("wind", "a");
    private final Map<Party, String> nodes = new HashMap<>(Map.of(solar, "a", wind, "a"));

    @ParameterizedTest
    @CsvSource({
        "true, true, true, false, PASSED, was refused",
        "true, true, true, true, FAILED, not enforced",
        "false, true, true, false, NOT_PROVEN, the sender reached nothing",
        "true, false, true, false, NOT_PROVEN, listener was alive",
        "true, true, false, false, NOT_PROVEN, listener was alive"
    })
    void aRefusalCountsOnlyBesideItsControls(
            boolean senderWorks,
            boolean listenerWorks,
            boolean lasts,
            boolean arrives,
            Judgement verdict,
            String words) {
        Finding finding = refusal(senderWorks, listenerWorks, lasts, arrives);
        assertThat(finding.verdict()).isEqualTo(verdict);
        assertThat(finding.message() + finding.remedy()).contains(words);
        assertThat(finding.sent()).isTrue();
        assertThat(finding.inferred()).isFalse();
    }

    @Test
    void aRefusalAcrossNodesNeedsAnArrivalAcrossNodes() {
        Party far = party("wind", "b");
        var shots = Map.of(
                Shot.at(Shot.Purpose.CONTROL, solar, solar),
                true,
                Shot.at(Shot.Purpose.CONTROL, far, far),
                true,
                Shot.at(Shot.Purpose.FORBIDDEN, solar, far),
                false);
        assertThat(new ProbeResults(shots, Map.of(solar, "a", far, "b"), Set.of(far)).findings())
                .extracting(Finding::verdict)
                .containsExactly(Judgement.NOT_PROVEN);
        assertThat(new ProbeResults(shots, Map.of(solar, "a", far, "a"), Set.of(far)).findings())
                .extracting(Finding::verdict)
                .containsExactly(Judgement.PASSED);
    }

    @Test
    void theConnectionsGrowWithTenantsAndNotWithPairs() {
        var world = new World();
        IntStream.range(0, 20)
                .forEach(i -> world.tenant("t" + i, "{}")
                        .policy("t" + i, NetworkCheck.ISOLATION, "ingress: [{from: [{podSelector: {}}]}]"));
        Snapshot cluster = world.tenant("open", "{}").snapshot();
        var plan = new ProbePlan(
                cluster,
                cluster.tenancy().holders().stream()
                        .map(name -> new Party(cluster.zoneOf(name).orElseThrow(), "10.0.0.1", "a"))
                        .toList(),
                Map.of());
        assertThat(plan.parties().stream()
                        .flatMap(party -> plan.shotsFrom(party).stream())
                        .filter(shot -> shot.purpose() == Shot.Purpose.FORBIDDEN))
                .hasSize(21)
                .noneMatch(shot -> "open".equals(shot.tenant()));
    }

    private Finding refusal(boolean senderWorks, boolean listenerWorks, boolean lasts, boolean arrives) {
        var shots = Map.of(
                Shot.at(Shot.Purpose.CONTROL, solar, solar),
                senderWorks,
                Shot.at(Shot.Purpose.CONTROL, wind, wind),
                listenerWorks,
                Shot.at(Shot.Purpose.FORBIDDEN, solar, wind),
                arrives);
        return new ProbeResults(shots, nodes, lasts ? Set.of(wind) : Set.of())
                .findings().stream().filter(Finding::crosses).findFirst().orElseThrow();
    }

    private static Party party(String tenant, String node) {
        return new Party(new Zone(tenant, tenant, Map.of(), List.of(), List.of()), "10.0.0.1", node);
    }
}
