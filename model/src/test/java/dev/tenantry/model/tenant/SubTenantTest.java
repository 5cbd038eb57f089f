package dev.tenantry.model.tenant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Json;
import dev.tenantry.api.Member;
import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.namespace.NamespaceMarks;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a sub-tenant goes by, after its department has decided. */
class SubTenantTest {
    private static final String LEAD = "owners: [{kind: User, name: erin}]";

    private Tenant energy = department("pods: '10'", "");

    @Test
    void aTeamHasNoSpecAndNoNamespaceUntilItIsAdmitted() {
        Tenant team = team("a", 4);
        assertThat(resolve(team).state().reason()).isEqualTo("Provisioning");
        assertThat(resolve(team).mayCallItsOwn("a-main")).isFalse();

        decide(List.of(), team);

        assertThat(resolve(team).state()).isEqualTo(Outcome.DONE);
        assertThat(resolve(team).mayCallItsOwn("a-main")).isTrue();
        assertThat(resolve(team).spec().members())
                .isEqualTo(resolve(team).inherited())
                .singleElement()
                .extracting(Member::name, Member::clusterRoles)
                .containsExactly("erin", List.of("view"));
    }

    @Test
    void aLargerBudgetWaitsForItsDecisionAndARefusedOneSaysWhy() {
        decide(List.of(), team("a", 4));
        assertThat(resolve(team("a", 3)).state()).isEqualTo(Outcome.DONE);
        assertThat(resolve(team("a", 11)).state().reason()).isEqualTo("Provisioning");

        decide(List.of(), team("a", 11), team("b", 7));

        assertThat(resolve(team("a", 11)).state().message())
                .contains("has room for 10 of pods")
                .endsWith("it keeps its last budget");
        assertThat(resolve(team("b", 7)).state().message())
                .contains("has room for 6 of pods")
                .doesNotContain("keeps");
    }

    @Test
    void whenTheLimitIsLoweredOnlyTheYoungestAreTold() {
        Tenant[] teams = {team("a", 4), team("b", 2), team("c", 4), team("d", 0)};
        decide(List.of(), teams);
        TenantStatus earlier = energy.getStatus();
        energy = department("pods: '6'", "");
        energy.setStatus(earlier);

        decide(List.of(), teams);

        assertThat(Stream.of(teams).map(team -> resolve(team).state().isReady()))
                .containsExactly(true, true, false, true);
        assertThat(resolve(teams[2]).specProblem()).isEmpty();
    }

    @Test
    void afterARestoreATeamWithNamespacesGoesBeforeAnOlderOneWithout() {
        Namespace own = NamespaceMarks.blank("b-main");
        own.getMetadata().getAnnotations().put(Department.MARK, "energy/");

        decide(List.of(own), team("a", 8), team("b", 8));

        assertThat(Stream.of("a", "b")
                        .map(name -> resolve(team(name, 8)).state().isReady()))
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @CsvSource({"energy/, true", "water/, false", "energy/gold, false"})
    void aTeamGetsNoNamespaceThatComesFromOutsideItsDepartment(String mark, boolean admitted) {
        Namespace found = NamespaceMarks.blank("a-main");
        found.getMetadata().getAnnotations().put(Department.MARK, mark);

        decide(List.of(found), team("a", 1));

        assertThat(resolve(team("a", 1)).state().reason())
                .isEqualTo(admitted ? Outcome.DONE.reason() : "NamespaceConflict");
    }

    @Test
    void aTeamsNamespacesAreMarkedAsItsDepartments() {
        decide(List.of(), team("a", 1));

        assertThat(MetadataPlanner.plan(resolve(team("a", 1)).in("a-main", null))
                        .annotations())
                .containsEntry(Department.MARK, "energy/");
    }

    @Test
    void leadsWithoutRolesAreNoMembers() {
        energy = Yaml.tenant("energy", "{" + LEAD + ", subTenants: {}}");
        decide(List.of(), team("a", 1));

        assertThat(resolve(team("a", 1)).spec().members()).isEmpty();
    }

    @Test
    void aTeamThatIsBeingDeletedAsksForNothingAndCanStillGo() {
        Tenant going = team("a", 8);
        going.getMetadata().setDeletionTimestamp("2027-01-01T00:00:00Z");

        decide(List.of(), going, team("b", 8));

        assertThat(energy.getStatus().subTenants())
                .extracting(SubTenantStatus::name)
                .containsExactly("b");
        assertThat(resolve(going).specProblem()).isEmpty();
    }

    @Test
    void aCordonReachesTheTeamsAndATeamIsNoDepartment() {
        decide(List.of(), team("a", 1));
        assertThat(resolve(team("a", 1)).spec().cordoned()).isFalse();

        energy = department("pods: '10'", ", cordoned: true");
        decide(List.of(), team("a", 1));

        assertThat(resolve(team("a", 1)).spec().cordoned()).isTrue();
        assertThat(Department.of(
                        ResolvedTenant.withClass(Yaml.tenant("a", "{parent: energy, subTenants: {}}"), Fleet.EMPTY)))
                .isEmpty();
    }

    private static Tenant department(String hard, String more) {
        return Yaml.tenant(
                "energy",
                "{" + LEAD + ", subTenants: {clusterRoles: [view], quota: {hard: {" + hard + "}}}" + more + "}");
    }

    private static Tenant team(String name, int pods) {
        return Yaml.tenant(name, "{parent: energy, quota: {hard: {pods: '" + pods + "'}}}");
    }

    private void decide(List<Namespace> namespaces, Tenant... teams) {
        List<SubTenantStatus> decisions = DepartmentPlanner.decide(
                Department.of(ResolvedTenant.of(energy)).orElseThrow(),
                Stream.of(teams)
                        .map(team -> ResolvedTenant.withClass(team, Fleet.EMPTY))
                        .toList(),
                name -> namespaces.stream()
                        .filter(namespace -> namespace.getMetadata().getName().startsWith(name + "-"))
                        .toList(),
                Map.of());
        energy.setStatus(Json.MAPPER.convertValue(Map.of("subTenants", decisions), TenantStatus.class));
    }

    private ResolvedTenant resolve(Tenant team) {
        return ResolvedTenant.of(team, Fleet.of(List.of(), List.of(energy)));
    }
}
