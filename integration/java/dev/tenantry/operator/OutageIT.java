package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import dev.tenantry.gateway.Account;
import dev.tenantry.gateway.AuditTrail;
import dev.tenantry.gateway.Entrance;
import dev.tenantry.gateway.Way;
import dev.tenantry.operator.hostnames.UniqueHostnames;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Division;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.SharedOperator;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

@Alone
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OutageIT {

    private static Team settled;

    @BeforeAll
    static void provision() {
        settled = Team.ready("""
                selfService: {}
                serviceAccounts: [{name: agent, clusterRoles: [view]}]
                namespaceQuota: {hard: {requests.cpu: "0.5001", requests.memory: 1024Mi}}
                limitRange: {limits: [{type: Container, max: {cpu: 1000m}, min: {memory: 1Mi}}]}
                networkIsolation: {allow: [{from: [{podSelector: {}}, {ipBlock: {cidr: 192.0.2.0/24}}], ports: [{port: http}]}]}
                """);
    }

    /** Leaves the operator dead, for the next test to start. */
    @Test
    @Order(1)
    void withTheOperatorDeadRefusalsAndDeploymentsGoOnAlsoAfterAnApiServerRestart() {
        var team =
                Team.ready("{selfService: {}, nodeSelector: {pool: a}, namespaceMetadata: {forbiddenKeys: [billing]}}");
        var cordoned = Team.ready("{cordoned: true, deletionPolicy: Prevent}");
        team.owner().create(team.namespace("lab")).allowed();
        team.awaitNamespaces("$t-main", "$t-lab");
        var reader = Account.next();
        Team read = reader.owns("namespaces: [{name: $t-a}, {name: $t-b}]");
        var division = Division.ready("");
        var timed = Team.ready(
                "{selfService: {}, environments: [{name: preview, expiresAfter: 1h}], defaultEnvironment: preview, members: [{kind: User, name: carol}]}");
        eventually(() -> timed.owner().create(timed.namespace("pr")).allowed());
        timed.awaitNamespaces("$t-main", "$t-pr");
        Team sub = division.add("a", "");
        var sealed = Team.ready(
                "networkIsolation: {sealed: true, egress: {mode: Tenant}, peers: [%s]}".formatted(team.name()));
        Ref link = sealed.object("NetworkLink", "api");
        sealed.owner().create(link, team.fill("spec: {from: [{tenant: $t}]}")).allowed();
        Status.awaitReady(link);
        var holder = UniqueHostnames.ready();
        var thief = UniqueHostnames.ready();
        holder.create("shop", "outage.test").allowed();
        CLUSTER.operator().kill();

        Runnable stillHolds = () -> {
            sealed.owner()
                    .dry()
                    .create(sealed.object("NetworkPolicy", "p"), "spec: {podSelector: {}, egress: [{}]}")
                    .refused("is sealed");
            sealed.owner()
                    .dry()
                    .create(sealed.object("NetworkPolicy", "p"), "spec: {podSelector: {}}")
                    .allowed();
            thief.create("shop", "outage.test").refused("hostnames.tenantry.dev");
            holder.team()
                    .owner()
                    .dry()
                    .patch(holder.team().object("Ingress", "shop"), "spec: {tls: [{hosts: [outage.test]}]}")
                    .allowed();
            timed.owner()
                    .dry()
                    .patch(
                            timed.namespace("pr"),
                            "metadata: {annotations: {tenantry.dev/expires-at: '2099-01-01T00:00:00Z'}}")
                    .refused("expiry.tenantry.dev");
            timed.owner()
                    .dry()
                    .patch(timed.namespace("pr"), "metadata: {annotations: {tenantry.dev/expires-at: null}}")
                    .refused("reserved key");
            timed.owner().dry().label(timed.namespace("pr"), "free", "a").allowed();
            division.lead()
                    .dry()
                    .create(division.team("b").ref(), division.spec(""))
                    .allowed();
            division.lead()
                    .dry()
                    .patch(sub.ref(), "spec: {podSecurity: {enforce: privileged}}")
                    .refused("spec.podSecurity");
            division.lead().dry().patch(sub.ref(), "spec: {className: another}").refused("subTenants.classes");
            var owner = team.owner().dry();
            var main = team.namespace("main");
            owner.create(team.object("Pod", "p"), "spec: {nodeSelector: {pool: a}, containers: [{name: a, image: a}]}")
                    .allowed();
            owner.create(team.object("Pod", "p"), Team.POD).refused("spec.nodeSelector must include");
            owner.label(main, Keys.TENANT, cordoned.name()).refused("reserved key");
            owner.label(main, "pod-security.kubernetes.io/enforce", "privileged")
                    .refused("reserved key");
            owner.label(main, "billing", "x").refused("reserved key");
            owner.delete(main).refused("the Tenant declares this namespace");
            owner.delete(team.object("NetworkPolicy", "tenantry-isolation")).refused("what Tenantry manages");
            owner.create(team.object("ConfigMap", "c"), "metadata: {labels: {tenantry.dev/tenant: x}}")
                    .refused("are reserved");
            owner.create(team.namespace("more")).refused("failed calling webhook \"self-service.tenantry.dev\"");
            cordoned.owner().dry().create(cordoned.object("ConfigMap", "c")).refused("cordoned");
            ADMIN.dry().delete(cordoned.ref()).refused("is Prevent");
            ADMIN.dry().create(team.namespace("by-admin")).allowed();
            Team.next().apply(ADMIN.dry(), "{}").allowed();
        };
        stillHolds.run();

        sealed.owner().delete(link).allowed();
        eventually(() ->
                ADMIN.get(sealed.object("NetworkPolicy", "tenantry-link-api")).absent());
        team.owner().delete(team.namespace("lab")).allowed();
        eventually(() -> ADMIN.get(team.namespace("lab")).absent());

        ADMIN.patch(timed.ref(), "spec: {members: [{kind: User, name: carol, expires: '2020-01-01T00:00:00Z'}]}")
                .allowed();
        assertThat(Cli.run("verify", timed.name(), "-o", "json").out()).contains("overdue", "tenantry:role:view");

        var audit = AuditTrail.prepare();
        CLUSTER.controlPlane().restartApiServer(audit.flags());
        stillHolds.run();

        // Here, as a restart of the API server is costly.
        for (Way way : Way.values()) {
            try (Entrance gateway = way.open(reader)) {
                eventually(() -> assertThat(gateway.keys("/api/v1/namespaces")).hasSize(2));
                assertThat(gateway.keys("/api/v1/serviceaccounts"))
                        .containsExactly(read.fill("$t-a/default"), read.fill("$t-b/default"));
                gateway.get(read.fill("/api/v1/namespaces/$t-none")).refused("cannot get");
            }
        }
        audit.namesOnly(reader, read.fill("$t-a"), read.fill("$t-b"));
    }

    @Test
    @Order(2)
    void aRestartCatchesUpAndRewritesNothingElse() {
        JsonNode before = ADMIN.read(settled.ref());
        CLUSTER.operator().kill();
        var late = Team.next();
        late.apply(ADMIN, "{}").allowed();
        int logged = Cluster.operatorLog().length();

        SharedOperator.restart();
        late.awaitReady();

        var writes = Cluster.operatorLog()
                .substring(logged)
                .lines()
                .filter(line -> line.contains("\"Applying\""))
                .toList();
        assertThat(writes)
                .anyMatch(line -> line.contains(late.name()))
                .noneMatch(line -> line.contains(settled.name()) || line.contains("Validating"));
        assertThat(ADMIN.read(settled.ref())).isEqualTo(before);
    }

    @Test
    void aDeletedGuardComesBack() {
        var team = Team.ready("{}");
        for (String kind : List.of("ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding")) {
            var guard = Ref.cluster(kind, "tenantry-namespaces");
            JsonNode uid = ADMIN.read(guard).at("/metadata/uid");
            ADMIN.delete(guard).allowed();
            eventually(() -> assertThat(ADMIN.read(guard).at("/metadata/uid")).isNotEqualTo(uid));
        }
        Team.ready("{}");
        team.owner().dry().label(team.namespace("main"), Keys.TENANT, null).refused("reserved key");
    }

    @Test
    void nothingIsGrantedWhileTheGuardsCannotBeInstalled() {
        var role = Ref.cluster("ClusterRole", "tenantry:operator");
        JsonNode rules = ADMIN.read(role).path("rules");
        ArrayNode crippled = rules.deepCopy();
        crippled.valueStream()
                .filter(rule -> rule.path("resources").toString().contains("validatingadmissionpolicies"))
                .forEach(rule -> ((ObjectNode) rule).set("verbs", Yaml.parse("[list, watch]")));
        var probe = Ref.cluster("ValidatingAdmissionPolicyBinding", "tenantry-probe");
        var earlier = Team.ready("{}");
        var team = Team.next();
        try {
            ADMIN.patch(role, "rules: " + crippled).allowed();
            eventually(() -> ADMIN.asServiceAccount("tenantry-system", "tenantry")
                    .dry()
                    .delete(probe)
                    .refused("cannot delete"));
            ADMIN.delete(probe).allowed();
            Status.awaitNotReady(earlier.ref(), "GuardsNotReady", "cannot install");

            team.apply(ADMIN, "selfService: {}").allowed();
            Status.awaitNotReady(team.ref(), "GuardsNotReady");
            eventually(() -> ADMIN.read(team.object("NetworkPolicy", "tenantry-isolation")));
            team.owner().get(Ref.all(team.main(), "Pod")).refused("cannot list");
            team.owner().dry().create(team.namespace("lab")).refused("cannot create resource");
        } finally {
            ADMIN.patch(role, "rules: " + rules).allowed();
        }
        team.awaitReady();
        eventually(() -> team.owner().dry().create(team.namespace("lab")).allowed());
    }
}
