package dev.tenantry.cli;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Replica;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class StatusCommandIT {
    private static Team healthy;
    private static Team broken;

    @BeforeAll
    static void tenants() {
        healthy = Team.ready("""
                environments: [{name: dev}, {name: prod}]
                defaultEnvironment: dev
                namespaces: [{name: $t-main}, {name: $t-prod, environment: prod}]
                members: [{kind: User, name: $t-oncall, environments: [prod]}]
                quota: {hard: {secrets: "4"}}
                namespaceQuota: {hard: {pods: "30"}}
                """);
        Policy.of(healthy, "image: {mode: allowList, values: [registry.k8s.io]}");
        healthy.owner().create(healthy.object("Secret", "one")).allowed();

        broken = Team.ready("displayName: \"Sun \\e[2J\\nerror: forged\"");
        Ref replication = broken.object("TenantResource", "settings");
        broken.owner()
                .create(
                        replication,
                        broken.fill(
                                "spec: {resources: [{namespacedItems: [{apiVersion: v1, kind: ConfigMap, namespace: $t-main, name: absent, optional: false}]}]}"))
                .allowed();
        Status.awaitNotReady(replication, "SourceNotFound");
        broken.apply(ADMIN, """
                displayName: "Sun \\e[2J\\nerror: forged"
                members: [{kind: User, name: $t-member, clusterRoles: [$t-absent]}]""").allowed();
        Status.awaitNotReady(broken.ref(), "ClusterRoleNotFound");
    }

    @Test
    void anOwnerSeesNamespacesQuotaPoliciesAndWhatWasNotChecked() {
        eventually(() -> {
            CommandResult result = run(healthy, "$t --as $t-owner");

            assertThat(result.exitCode()).as(result.out() + result.err()).isZero();
            assertThat(squeezed(result)).containsSubsequence(healthy.fill("""
                    Tenant $t: Active
                    dev $t-main Active
                    prod $t-prod Active
                    whole tenant secrets 1 4 [#####...............] 25%
                    $t-main pods 0 30 [....................] 0%
                    $t image $t-main, $t-prod
                    Network
                    cluster-wide: GlobalTenantResource, TenantPolicy""").split("\n", -1));
        });
    }

    @Test
    void aMemberIsToldWhatTheyMayNotRead() {
        assertThat(squeezed(run(healthy, "-n $t-prod --as $t-oncall")))
                .contains(
                        healthy.fill("dev $t-main Unknown"),
                        healthy.fill("$t image $t-prod"),
                        healthy.fill(
                                "in $t-main: Namespace, ResourceQuota, TenantResource, RegistryTarget, Registry, RegistryBinding, NetworkLink"))
                .noneMatch(line -> line.startsWith(healthy.fill("$t-main pods")));
    }

    @Test
    void whatIsWrongComesFirstWithItsRemedyAndClusterTextStaysText() {
        CommandResult result = run(broken, "$t");

        assertThat(result.exitCode()).isOne();
        assertThat(result.out())
                .doesNotContain("\033", "Not checked")
                .contains("(Sun \\u001b[2J\\u000aerror: forged): Failed");
        assertThat(squeezed(result)).containsSubsequence(broken.fill("""
                error: ClusterRoleNotFound (tenant/$t)
                no such ClusterRole: $t-absent
                Next: A platform admin can create the ClusterRole, or correct its name: kubectl edit tenant/$t
                error: SourceNotFound (tenantresource/settings -n $t-main)
                Namespaces
                TenantResource $t-main/settings SourceNotFound 0""").split("\n", -1));
    }

    @Test
    void aPromisedNamespaceThatCannotBeUsedIsNotListed() {
        CommandResult result = Cli.run("namespaces", "--as", broken.fill("$t-member"));

        assertThat(result.exitCode()).isOne();
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .contains(broken.fill("Access to $t-main is not in place yet. See: tenantry status $t"));
    }

    @Test
    void theListHasEveryTenantForAnAdminAndOnlyTheirOwnForAnOwner() {
        JsonNode all = Yaml.parse(Cli.run("status", "-o", "yaml").out());

        assertThat(all.path("tenants")
                        .valueStream()
                        .map(tenant -> tenant.path("name").asText()))
                .containsSubsequence(broken.name(), healthy.name());
        assertThat(squeezed(run(broken, "--as $t-owner")))
                .filteredOn(line -> line.startsWith("team"))
                .singleElement()
                .asString()
                .startsWith(broken.name() + " Failed 1")
                .contains("ClusterRoleNotFound, SourceNotFound");
    }

    @Test
    void whatBelongsToNoTenantIsShownToo() {
        var gone = Team.ready("{}");
        Policy policy = Policy.of(gone, "image: {mode: allowList, values: [a]}");
        var global = Replica.global(gone, "nobody");
        global.ready("resources: []");
        ADMIN.delete(gone.ref()).allowed();
        Status.awaitNotReady(policy.ref(), "TenantNotFound");

        eventually(() -> assertThat(squeezed(Cli.run("status")))
                .contains(
                        gone.fill("error: TenantNotFound (tenantpolicy/$t)"),
                        gone.fill("warning: NothingMatched (globaltenantresource/$t-nobody)")));
        assertThat(run(healthy, "$t").out()).doesNotContain(gone.name());
        policy.close();
    }

    private static CommandResult run(Team team, String arguments) {
        return Cli.run("status", team.fill(arguments).split(" ", -1));
    }

    private static List<String> squeezed(CommandResult result) {
        return result.out()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList();
    }
}
