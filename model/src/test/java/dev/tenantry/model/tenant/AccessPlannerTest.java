package dev.tenantry.model.tenant;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.ServiceAccountRef;
import dev.tenantry.testing.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AccessPlannerTest {
    private static final ResolvedTenant SOLAR = ResolvedTenant.of(Yaml.tenant("solar", """
            owners: [{kind: User, name: a, clusterRoles: [admin, view]}, {kind: User, name: b, clusterRoles: [view]}]
            members: [{kind: User, name: ci, selfService: true, environments: [dev]}, {kind: User, name: plain}]
            environments: [{name: dev}, {name: prod}]
            defaultEnvironment: dev
            """));

    @Test
    void theOwnersAccountGetsOnlyWhatEveryOwnerHas() {
        assertThat(subjects("dev", "").get("tenantry:role:view")).contains("owners");
        assertThat(subjects("dev", "").get("tenantry:role:admin")).containsExactly("a");
    }

    @Test
    void aMakerMayDeleteOnlyWithSelfServiceAndInItsOwnEnvironment() {
        assertThat(subjects("dev", "user:ci")).containsEntry("tenantry:maker", List.of("ci"));
        assertThat(List.of(subjects("prod", "user:ci"), subjects("dev", "user:plain"), subjects("dev", "")))
                .noneMatch(bindings -> bindings.containsKey("tenantry:maker"));
    }

    private static Map<String, List<String>> subjects(String environment, String maker) {
        return AccessPlanner.bindings(
                        SOLAR.in("solar-x", environment),
                        Optional.of(maker),
                        new ServiceAccountRef("owners", "tenantry-system"))
                .stream()
                .collect(toMap(
                        binding -> binding.getMetadata().getName(),
                        binding -> binding.getSubjects().stream()
                                .map(subject -> subject.getName())
                                .toList()));
    }
}
