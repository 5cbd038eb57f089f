package dev.tenantry.model.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Json;
import dev.tenantry.api.OptionTypeSpec;
import dev.tenantry.common.Installation;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.testing.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GuardPlannerTest {
    private static final OptionTypeSpec SHARED = Yaml.parse("""
        fields:
        - {group: example.com, resource: machines, path: spec.image, providerFrom: {path: spec.provider, providers: [nutanix]}}
        """, OptionTypeSpec.class);

    @Test
    void onlyTheOptionsOnTrialGetGuardsForIt() {
        assertThat(plan(Map.of(), Set.of())).noneMatch(guard -> guard.name().startsWith("trial-"));
        assertThat(plan(Map.of(), Set.of("service-type")).stream()
                        .map(Guard::name)
                        .filter(name -> name.startsWith("trial-")))
                .containsOnly("trial-options");
    }

    @Test
    void anAdminsOptionUnderABuiltInNameIsGuardedAsTheirOwn() {
        assertThat(plan(Map.of("runtime-class", SHARED), Set.of()))
                .extracting(Guard::name)
                .contains("options.machines.example.com");
    }

    @Test
    void aSharedFieldIsJudgedByItsProvider() {
        List<Guard> guards = plan(Map.of("machine-image", SHARED), Set.of()).stream()
                .filter(guard -> guard.name().equals("options.machines.example.com"))
                .toList();

        assertThat(Json.write(guards.stream()
                        .map(guard -> guard.spec().getVariables())
                        .toList()))
                .contains("provider");
        assertThat(Json.write(guards)).contains("== \\\"nutanix\\\"");
    }

    private static List<Guard> plan(Map<String, OptionTypeSpec> custom, Set<String> onTrial) {
        return new GuardPlanner(Cel.of(new Installation("system", "tenantry")))
                .plan(BuiltInOptions.with(custom).values(), onTrial);
    }
}
