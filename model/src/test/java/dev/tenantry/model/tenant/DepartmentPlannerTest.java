package dev.tenantry.model.tenant;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Json;
import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.Quantity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DepartmentPlannerTest {
    private final Tenant energy = Yaml.tenant("energy", "subTenants: {max: 3, quota: {hard: {pods: '10'}}}");
    private final Map<String, Map<String, Quantity>> used = new HashMap<>();

    @Test
    void aTeamThatAsksForTooMuchKeepsItsLastBudget() {
        assertThat(decide(Map.of("a", 4, "b", 6))).isEqualTo(Map.of("a", 4, "b", 6));
        assertThat(decide(Map.of("a", 5, "b", 6))).isEqualTo(Map.of("a", 4, "b", 6));
        assertThat(decide(Map.of("a", 5, "b", 5))).isEqualTo(Map.of("a", 5, "b", 5));
    }

    @Test
    void whoHasAPlaceKeepsItAgainstAnOlderTeam() {
        decide(Map.of("b", 8));
        assertThat(decide(Map.of("a", 8, "b", 8))).isEqualTo(Map.of("b", 8));
    }

    @Test
    void roomThatPodsStillUseIsNotFree() {
        used.put("gone", Map.of("pods", new Quantity("7")));
        assertThat(decide(Map.of("a", 4, "b", 3))).isEqualTo(Map.of("b", 3));
    }

    @Test
    void noSequenceOfWishesPassesALimit() {
        var random = new Random(18);
        int fullest = 0;
        for (int step = 0; step < 300; step++) {
            Map<String, Integer> granted = decide(Stream.of("a", "b", "c", "d", "e")
                    .filter(any -> random.nextInt(5) > 0)
                    .collect(toMap(name -> name, any -> random.nextInt(7))));
            assertThat(granted).hasSizeLessThanOrEqualTo(3);
            fullest = Math.max(
                    fullest, granted.values().stream().mapToInt(pods -> pods).sum());
        }
        assertThat(fullest).isEqualTo(10);
    }

    /** From the Pods that each team asks for to those that it gets. */
    private Map<String, Integer> decide(Map<String, Integer> wishes) {
        List<Tenant> teams = wishes.entrySet().stream()
                .map(wish -> Yaml.tenant(
                        wish.getKey(), "{parent: energy, quota: {hard: {pods: '%d'}}}".formatted(wish.getValue())))
                .toList();
        List<SubTenantStatus> decisions = DepartmentPlanner.decide(
                Department.of(ResolvedTenant.of(energy)).orElseThrow(),
                teams.stream()
                        .map(team -> ResolvedTenant.withClass(team, Fleet.EMPTY))
                        .toList(),
                name -> List.of(),
                used);
        energy.setStatus(Json.MAPPER.convertValue(Map.of("subTenants", decisions), TenantStatus.class));
        return teams.stream()
                .map(team -> ResolvedTenant.of(team, Fleet.of(List.of(), List.of(energy))))
                .filter(team -> team.specProblem().isEmpty())
                .collect(toMap(
                        ResolvedTenant::name,
                        team -> team.spec()
                                .quota()
                                .hard()
                                .get("pods")
                                .getNumericalAmount()
                                .intValue()));
    }
}
