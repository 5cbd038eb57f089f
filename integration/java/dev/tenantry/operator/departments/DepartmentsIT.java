package dev.tenantry.operator.departments;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.gateway.Account;
import dev.tenantry.gateway.Entrance;
import dev.tenantry.gateway.Way;
import dev.tenantry.inspect.verify.Area;
import dev.tenantry.inspect.verify.Verification;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Crowd;
import dev.tenantry.testing.Division;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DepartmentsIT {
    private static final Set<String> OPEN =
            Set.of("displayName", "className", "parent", "owners", "members", "quota", "cordoned");

    private static final JsonNode CLOSED = Yaml.parse("""
            serviceAccounts: [{name: a, clusterRoles: [cluster-admin]}]
            environments: [{name: a}]
            defaultEnvironment: a
            namespaces: [{name: anothers}]
            selfService: {}
            namespaceMetadata: {labels: {a: b}}
            secrets: [{name: a, from: {namespace: kube-system, name: a}}]
            namespaceQuota: {hard: {pods: "9"}}
            limitRange: {limits: [{type: Container, max: {cpu: "9"}}]}
            podSecurity: {enforce: privileged}
            nodeSelector: {pool: a}
            networkIsolation: {mode: None}
            deletionPolicy: Delete
            data: {a: b}
            subTenants: {}
            tolerations: [{key: a, operator: Exists}]
            objectMetadata: [{resources: [pods], labels: {a: b}}]
            """);

    @Test
    void aLeadCanSetNothingThatIsNotOpen() {
        assertThat(Stream.of(TenantSpec.class.getRecordComponents()).map(RecordComponent::getName))
                .as("each field is open, or tried here")
                .allMatch(field -> OPEN.contains(field) || CLOSED.has(field));
        var division = Division.ready("");
        var other = Division.ready("");
        Team team = division.add("a", "displayName: A");
        User lead = division.lead().dry();
        BiConsumer<String, String> refused = (fields, why) -> {
            lead.create(division.team("b").ref(), division.spec(fields)).refused(why);
            lead.patch(team.ref(), "spec: {" + fields + "}").refused(why);
            lead.apply(team.ref(), division.spec(fields)).refused(why);
        };
        CLOSED.properties()
                .forEach(field -> refused.accept(
                        field.getKey() + ": " + field.getValue(),
                        field.getKey().equals("subTenants")
                                ? "nest only one level"
                                : "only a platform admin can set spec." + field.getKey()));
        refused.accept(
                "owners: [{kind: User, name: a, clusterRoles: [cluster-admin]}]",
                "only the roles admin, edit and view");
        refused.accept("members: [{kind: Group, name: 'system:authenticated'}]", "system:");
        refused.accept("members: [{kind: ServiceAccount, name: a..b, namespace: x}]", "not a ServiceAccount's name");
        lead.apply(
                        team.ref(),
                        division.spec(
                                "cordoned: true, quota: {hard: {pods: '5'}}, owners: [{kind: User, name: a}], members: [{kind: Group, name: b, clusterRoles: [edit]}]"))
                .allowed();

        for (String change :
                List.of("className: " + other.name(), "className: null", "parent: " + other.name(), "parent: null")) {
            lead.patch(team.ref(), "spec: {" + change + "}").refused("must keep its parent");
        }
        lead.label(team.ref(), "tier", "gold").refused("labels");
        lead.patch(team.ref(), "metadata: {finalizers: []}").refused("finalizers");
        lead.patch(team.ref().sub("status"), "status: {namespaces: [kube-system]}")
                .refused("cannot patch");
        lead.create(Team.next().ref(), division.spec("")).refused("must start with its department's name");
        lead.create(division.team("b").ref(), "spec: {}").refused("only a platform admin");
        lead.create(other.team("b").ref(), other.spec("")).refused("an owner of its department");
        lead.patch(division.department().ref(), "spec: {subTenants: {max: 99}}").refused("cannot patch");
        other.lead().get(team.ref()).refused("cannot get");
        lead.read(Ref.all(team.main(), "Pod"));
        lead.get(Ref.all(team.main(), "Secret")).refused("cannot list");
    }

    @Test
    void twentyCreatesAtOnceGetNoMoreThanFits() {
        for (var limit : Map.of("max: 2", 2, "quota: {hard: {pods: '10'}}", 3).entrySet()) {
            var division = Division.ready(limit.getKey());
            List<Team> teams = Crowd.run(20, i -> {
                division.lead()
                        .create(division.team("n" + i).ref(), division.spec(""))
                        .allowed();
                return division.team("n" + i);
            });
            eventually(() -> assertThat(teams.stream()
                            .map(team -> Status.condition(ADMIN.read(team.ref()).path("status"), "Ready")
                                    .path("reason")
                                    .asText())
                            .collect(groupingBy(reason -> reason, counting())))
                    .isEqualTo(
                            Map.of("Provisioned", (long) limit.getValue(), "OverParentQuota", 20L - limit.getValue())));
            List<Team> waiting = teams.stream()
                    .filter(team -> !ADMIN.get(team.namespace("main")).ok())
                    .toList();
            assertThat(waiting).hasSize(20 - limit.getValue());
            waiting.forEach(team -> ADMIN.delete(team.ref()).allowed());
        }
    }

    /** Such a replication hears of every change to any Tenant, also to one that has no spec yet. */
    @Test
    void waitingTeamsHearTheirAnswerBesideATemplatedReplication() {
        var division = Division.ready("max: 1");
        Ref replication = Ref.cluster("GlobalTenantResource", division.name());
        ADMIN.create(replication, division.department().fill("""
        spec:
          tenantSelector: {matchLabels: {team: $t}}
          resources: [{generators: [{template: "{apiVersion: v1, kind: ConfigMap, metadata: {name: '{{ .tenant.metadata.name }}'}}"}]}]
        """)).allowed();
        Status.awaitReady(replication);
        division.add("first", "");

        Crowd.run(
                6,
                i -> division.lead()
                        .create(division.team("n" + i).ref(), division.spec(""))
                        .allowed());

        IntStream.range(0, 6)
                .forEach(i -> Status.awaitNotReady(division.team("n" + i).ref(), "OverParentQuota"));
        ADMIN.delete(replication).allowed();
    }

    @Test
    void aTeamLivesWithinItsDepartmentAndTakesOverOnlyItsOwn() {
        var division = Division.ready("quota: {hard: {pods: '10'}}");
        User lead = division.lead();
        Team team = division.add("a", "owners: [{kind: User, name: $t-owner}]");
        assertThat(Cli.run("status", division.name(), "--as", lead.name()).out())
                .contains(team.name());
        // Other tests' tenants can reach into every tenant, so only what this one's people can do counts.
        assertThat(Json.read(Cli.run("verify", division.name(), "-o", "json").out(), Verification.class)
                        .findings())
                .filteredOn(finding ->
                        finding.area() == Area.access && finding.from().contains(division.name()))
                .extracting(finding -> finding.check() + " " + finding.verdict())
                .contains("shared-person PASSED")
                .noneMatch(found -> found.endsWith("FAILED"));

        lead.patch(team.ref(), "spec: {quota: {hard: {pods: '11'}}}").warned("has room for 10 of pods");
        assertThat(Status.awaitNotReady(team.ref(), "OverParentQuota", "keeps its last budget")
                        .at("/quota/hard/pods")
                        .asText())
                .isEqualTo("3");
        lead.patch(team.ref(), "spec: {quota: null}").quiet();

        ADMIN.patch(division.department().ref(), "spec: {cordoned: true}").allowed();
        eventually(
                () -> team.owner().dry().create(team.object("ConfigMap", "c")).refused("cordoned"));
        eventually(() -> lead.dry().delete(team.ref()).refused("cannot delete"));
        ADMIN.patch(division.department().ref(), "spec: {cordoned: false}").allowed();
        eventually(() -> lead.dry().delete(team.ref()).allowed());
        ADMIN.patch(team.ref(), "spec: {nodeSelector: {pool: a}}").allowed();
        lead.delete(team.ref()).refused("what a platform admin has set");
        ADMIN.patch(team.ref(), "{metadata: {labels: {tier: gold}}, spec: {nodeSelector: null}}")
                .allowed();
        lead.delete(team.ref()).refused("what a platform admin has set");
        ADMIN.label(team.ref(), "tier", null).allowed();
        ADMIN.delete(division.department().ref()).refused("has sub-tenants", team.name());

        lead.delete(team.ref()).allowed();
        eventually(() -> ADMIN.get(team.ref()).absent());
        division.add("a", "owners: [{kind: User, name: next}]").awaitNamespaces("$t-main");
        eventually(() -> team.owner().get(Ref.all(team.main(), "Pod")).refused("cannot list"));

        Team foreign = division.team("old").update("{}");
        ADMIN.delete(foreign.ref()).allowed();
        eventually(() -> ADMIN.get(foreign.ref()).absent());
        lead.create(foreign.ref(), division.spec("owners: [{kind: User, name: " + lead.name() + "}]"))
                .allowed();
        Status.awaitNotReady(foreign.ref(), "NamespaceConflict", "from outside the department");
        lead.get(Ref.all(foreign.main(), "Secret")).refused("cannot list");
    }

    @Test
    void aTeamMayComeBeforeItsDepartmentAndALeadAppliesThroughTheGateway() {
        var account = Account.next();
        var division = new Division(Team.next());
        Team early = division.team("early");
        ADMIN.apply(early.ref(), division.spec("")).allowed();
        ADMIN.apply(Ref.cluster("TenantClass", division.name()), "spec: {}").allowed();
        Status.awaitNotReady(early.ref(), "ParentNotFound");
        division.department()
                .update("{owners: [{" + account.subject() + "}], namespaces: [], subTenants: {classes: [$t]}}");
        early.awaitReady();

        eventually(() -> account.direct().read(early.ref()));
        try (Entrance gateway = Way.LOCAL.open(account)) {
            for (String way : List.of("false", "true")) {
                for (String name : List.of("First", "Second")) {
                    String manifest = division.team(way)
                            .ref()
                            .with(division.spec("displayName: " + name))
                            .put("apiVersion", "tenantry.dev/v1alpha1")
                            .toString();
                    gateway.kubectl(manifest, "apply --filename=- --server-side=" + way)
                            .outOrThrow("apply");
                    assertThat(ADMIN.read(division.team(way).ref())
                                    .at("/spec/displayName")
                                    .asText())
                            .isEqualTo(name);
                }
            }
            gateway.get("/apis/tenantry.dev/v1alpha1/tenants/anothers").refused("cannot get");
        }
    }
}
