package dev.tenantry.model.tenant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Member;
import dev.tenantry.api.TenantClass;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class OverdueTest {
    private static final Instant NOW = Instant.parse("2027-01-10T00:00:00Z");
    private static final String ENDED =
            "members: [{kind: User, name: carol, clusterRoles: [admin], expires: '2027-01-01T00:00:00Z'}]";
    private static final Subject CAROL =
            Subjects.of(Yaml.parse("{kind: User, name: carol, clusterRoles: []}", Member.class));

    @Test
    void aClasssMemberEndsAlsoWhileTheTenantHasNoSpec() {
        var shared = Yaml.parse(
                "{metadata: {name: gold}, spec: {networkIsolation: {mode: Tenant}, deletionPolicy: Retain, " + ENDED
                        + "}}",
                TenantClass.class);
        ResolvedTenant orphan = ResolvedTenant.of(
                Yaml.tenant("solar", "{className: gold, parent: missing}"), Fleet.of(List.of(shared), List.of()));
        assertThat(orphan.specProblem()).isPresent();
        assertThat(AccessPlanner.isOverdue(orphan.at(NOW), CAROL, "admin")).isTrue();
        assertThat(AccessPlanner.isOverdue(orphan.at(Instant.EPOCH), CAROL, "admin"))
                .isFalse();
    }

    @Test
    void onlyWhatTheEndedMemberHadIsOverdue() {
        Function<String, ResolvedTenant> ended =
                more -> ResolvedTenant.of(Yaml.tenant("solar", ENDED.replace("[admin]", "[admin]" + more)))
                        .at(NOW);

        assertThat(AccessPlanner.isOverdue(ended.apply(""), CAROL, "view")).isFalse();
        assertThat(AccessPlanner.isOverdue(ended.apply(""), CAROL, AccessPlanner.OWNER_ROLE))
                .isFalse();
        assertThat(AccessPlanner.isOverdue(ended.apply(", selfService: true"), CAROL, AccessPlanner.OWNER_ROLE))
                .isTrue();
    }

    @Test
    void anOwnerKeepsWhatAnEndedEntryAlsoGaveWhileTheClassIsMissing() {
        ResolvedTenant owned = ResolvedTenant.of(Yaml.tenant(
                "solar",
                "{className: gone, owners: [{kind: User, name: carol, clusterRoles: [admin]}], " + ENDED + "}"));
        assertThat(AccessPlanner.isOverdue(owned.at(NOW), CAROL, "admin")).isFalse();
        assertThat(AccessPlanner.isOverdue(
                        ResolvedTenant.of(Yaml.tenant("solar", "{className: gone, " + ENDED + "}"))
                                .at(NOW),
                        CAROL,
                        "admin"))
                .isTrue();
    }
}
