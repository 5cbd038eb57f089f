package dev.tenantry.inspect.verify;

import static dev.tenantry.testing.Cluster.ADMIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Openings that the operator does not undo. They are all made first, and one run must find each. */
class BreachesIT {
    private static final List<Ref> MADE = new ArrayList<>();

    private static Team team;
    private static Team other;
    private static Run run;

    @BeforeAll
    static void breakIsolation() {
        team = Team.next();
        other = Team.next();
        other.apply(ADMIN, "{}").allowed();
        team.update("{members: [{kind: Group, name: $t-devs}], namespaces: [{name: $t-main}, {name: $t-web}]}");
        other.awaitReady();

        bind(ADMIN, Ref.cluster("ClusterRoleBinding", team.fill("$t-stray")), "edit", "{kind: Group, name: $t-devs}");
        bind(
                ADMIN,
                Ref.in("kube-system", "RoleBinding", team.name()),
                "edit",
                "{kind: ServiceAccount, name: ci, namespace: $t-web}");
        bind(other.owner(), other.object("RoleBinding", "outbound"), "edit", "{kind: User, name: $t-owner}");
        bind(
                team.owner(),
                team.object("RoleBinding", "inbound"),
                "edit",
                "{kind: Group, name: 'system:serviceaccounts:" + other.main() + "'}");
        bind(
                team.owner(),
                team.object("RoleBinding", "onlooker"),
                "view",
                "{kind: User, name: " + other.owner().name() + "}");
        Stream.of(team, other)
                .forEach(host -> bind(
                        host.owner(), host.object("RoleBinding", "guest"), "edit", "{kind: User, name: $t-guest}"));
        team.owner()
                .create(
                        team.in("web", "Role", "key"),
                        "rules: [{apiGroups: [''], resources: [secrets], resourceNames: [key], verbs: [get]}]")
                .allowed();
        make(
                team.owner(),
                team.in("web", "RoleBinding", "public"),
                "{roleRef: {kind: Role, name: key}, subjects: [{kind: Group, name: 'system:authenticated'}]}");

        make(team.owner(), team.object("NetworkPolicy", "allow-all"), "spec: {podSelector: {}, ingress: [{}]}");
        make(other.owner(), other.object("NetworkPolicy", "friends"), """
                spec:
                  podSelector: {matchLabels: {app: db}}
                  ingress: [{from: [{namespaceSelector: {matchLabels: {friend: $t}}}], ports: [{port: 5432}]}]
                """);
        team.owner().label(team.namespace("web"), "friend", team.name()).allowed();
        make(team.owner(), team.in("web", "Pod", "client"), Team.POD);

        run = Run.when(team, last -> last.failed("cross-tenant", "/public"));
    }

    @AfterAll
    static void mend() {
        MADE.forEach(made -> ADMIN.delete(made).allowed());
    }

    @Test
    void aStrayClusterRoleBinding() {
        assertThat(run.failed(
                                "cluster-wide",
                                team.fill("Group \"$t-devs\" (tenant $t) can get secrets, create pods"),
                                "to ClusterRole edit")
                        .objects())
                .containsExactly(team.fill("ClusterRoleBinding $t-stray"));
    }

    @Test
    void aServiceAccountBoundInASystemNamespace() {
        run.failed("system-namespace", team.fill("ServiceAccount $t-web/ci"), team.fill("RoleBinding kube-system/$t"));
    }

    @Test
    void anOwnerBoundInAnotherTenant() {
        Finding finding = run.failed("cross-tenant", team.owner().name(), "RoleBinding " + other.main() + "/outbound");
        assertThat(finding.parties()).isEqualTo(team.name() + " -> " + other.name());
    }

    @Test
    void anotherTenantsServiceAccountsBoundInThisOne() {
        assertThat(run.failed("cross-tenant", "/inbound").parties()).isEqualTo(other.name() + " -> " + team.name());
    }

    @Test
    void aGuestWhomTwoTenantsLetIn() {
        Stream.of(team, other)
                .forEach(host -> run.failed("cross-tenant", team.fill("User \"$t-guest\""), host.main() + "/guest"));
    }

    @Test
    void oneSecretOpenToEveryone() {
        run.failed("cross-tenant", "(every tenant) can get secrets \"key\"", "to Role key");
    }

    @Test
    void nothingElseIsBlamed() {
        assertThat(run.findings("authorizer")).isEmpty();
        assertThat(run.findings("cross-tenant"))
                .flatMap(Finding::objects)
                .noneMatch(binding -> binding.endsWith("/onlooker") || binding.contains("/tenantry:"));
    }

    @Test
    void anAllowAllPolicy() {
        assertThat(Finding.covers(
                        run.failed("reach", team.fill("NetworkPolicy $t-main/allow-all lets"))
                                .from(),
                        other.name()))
                .isTrue();
    }

    @Test
    void aPolicyThatTrustsALabelWhichATenantSet() {
        run.failed(
                "reach",
                other.fill("NetworkPolicy $t-main/friends"),
                "on TCP 5432",
                team.fill("Pod $t-web/client to a new Pod labelled app=db"));
    }

    @Test
    void theTableAndThePageTellTheSame(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("report.html");
        CommandResult result = Cli.run("verify", team.name(), "--html", page.toString());
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).containsPattern("failed: \\d+ failed");
        assertThat(result.out())
                .containsPattern(team.name() + " -> " + other.name() + " +access +failed +User")
                .contains("Remedy: Take the subject out");
        assertThat(Files.readString(page)).contains(team.fill("ClusterRoleBinding $t-stray"), "✗ network");
    }

    private static void bind(User maker, Ref binding, String role, String subject) {
        make(maker, binding, "{roleRef: {kind: ClusterRole, name: " + role + "}, subjects: [" + subject + "]}");
    }

    private static void make(User maker, Ref object, String yaml) {
        maker.create(object, team.fill(yaml)).allowed();
        MADE.add(object);
    }
}
