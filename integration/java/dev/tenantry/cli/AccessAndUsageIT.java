package dev.tenantry.cli;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Keys;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Grants;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AccessAndUsageIT {
    private static final List<String> ROLES = List.of("view", "edit", "admin");

    /** Each is what its role may do, and the one before it may not. */
    private static final List<String> TELLING = List.of(
            "verb: list, resource: pods",
            "verb: get, resource: secrets",
            "verb: create, group: rbac.authorization.k8s.io, resource: roles");

    @Test
    void accessAgreesWithTheApiServerOverRandomGrants() {
        var random = new Random(20);
        var team = Team.next();
        List<String> people =
                IntStream.range(0, 8).mapToObj(i -> team.name() + "-p" + i).toList();
        team.update(
                "{environments: [{name: dev}, {name: prod}], defaultEnvironment: dev, namespaces: [{name: $t-main}, {name: $t-prod, environment: prod}], members: [%s]}"
                        .formatted(IntStream.range(0, 5)
                                .mapToObj(i ->
                                        "{kind: User, name: %s, clusterRoles: [%s], environments: [%s], expires: '%d-01-01T00:00:00Z'}"
                                                .formatted(
                                                        people.get(random.nextInt(5)),
                                                        ROLES.get(random.nextInt(3)),
                                                        List.of("", "dev", "prod")
                                                                .get(random.nextInt(3)),
                                                        random.nextInt(4) == 0 ? 2020 : 2099))
                                .collect(joining(","))));
        List<String> namespaces = List.of(team.main(), team.name() + "-prod");
        IntStream.range(0, 4)
                .forEach(i -> Grants.bind(
                        ADMIN.as(people.get(3 + random.nextInt(4))),
                        namespaces.get(random.nextInt(2)),
                        ROLES.get(random.nextInt(3))));
        Ref everywhere = Grants.bind(ADMIN.as(people.get(7)), null, "view");

        JsonNode holdings = Yaml.parse(Cli.run("access", team.name(), "-o=json").outOrThrow("access"))
                .path("holdings");
        for (String person : people) {
            for (String namespace : namespaces) {
                int strongest = holdings.valueStream()
                        .filter(held -> held.path("name").asText().equals(person)
                                && List.of(namespace, "*")
                                        .contains(held.path("namespace").asText()))
                        .mapToInt(held -> ROLES.indexOf(held.path("role").asText()))
                        .max()
                        .orElse(-1);
                for (int role = 0; role < ROLES.size(); role++) {
                    JsonNode review = ADMIN.create(
                                    Ref.cluster("SubjectAccessReview", null),
                                    "spec: {user: %s, resourceAttributes: {namespace: %s, %s}}"
                                            .formatted(person, namespace, TELLING.get(role)))
                            .allowed();
                    assertThat(review.at("/status/allowed").asBoolean())
                            .as("%s in %s as %s: %s", person, namespace, ROLES.get(role), holdings)
                            .isEqualTo(role <= strongest);
                }
            }
        }
        assertThat(holdings.findValuesAsText("source"))
                .contains("owner", "member", "handMade", "clusterWide", "controlPlane");
        assertThat(holdings.valueStream()
                        .filter(held -> held.path("source").asText().equals("member")))
                .allMatch(held -> held.path("expires").asText().startsWith("2099"));
        ADMIN.delete(everywhere).allowed();
    }

    @Test
    void whoWouldStayIsNamedAtEachWayOfLeavingAndAfterwards() {
        var team = Team.ready("owners: [{kind: User, name: $t-owner}, {kind: User, name: $t-leaver}]");
        Ref kept = Grants.bind(ADMIN.as(team.name() + "-leaver"), team.main(), "edit");
        Grants.bind(ADMIN.as("=cmd"), team.main(), "view");
        CommandResult own = Cli.run("access", "--as", team.owner().name(), "-o=csv");
        assertThat(own.out()).containsPattern(team.main() + ",,User,'=cmd,view,test-\\d+,handMade,outsider,");
        assertThat(own.err()).contains("not shown: clusterrolebindings");
        assertThat(Cli.run("access", "--subject", team.name() + "-leaver").out())
                .contains(kept.name())
                .doesNotContain("=cmd");
        assertThat(Cli.run("status", team.name()).out()).contains("Guests", "=cmd");

        eventually(() -> team.apply(ADMIN.dry(), "{}").warned(kept.name(), "keep someone in"));
        team.apply(ADMIN.dry(), "owners: [{kind: User, name: $t-leaver}]").quiet();
        ADMIN.dry().label(team.namespace("main"), Keys.TENANT, null).warned(kept.name());
        ADMIN.delete(team.ref()).warned(kept.name());
        eventually(() -> assertThat(Cli.run("status").out())
                .containsPattern(
                        "LeftBehind \\(tenant/" + team.name() + "\\)\\R.*" + team.main() + ".*" + kept.name()));
    }

    @Test
    void takingAnOwnerOutOfAClassWarnsToo() {
        var team = Team.next();
        var shared = Ref.cluster("TenantClass", team.name());
        ADMIN.apply(shared, "spec: {owners: [{kind: User, name: lea}, {kind: User, name: max}]}")
                .allowed();
        team.update("className: $t");
        ADMIN.create(
                        team.object("RoleBinding", "spare"),
                        "{roleRef: {kind: ClusterRole, name: edit}, subjects: [{kind: User, name: lea}]}")
                .allowed();
        eventually(() -> ADMIN.dry()
                .apply(shared, "spec: {owners: [{kind: User, name: max}]}")
                .warned(team.main() + "/spare"));
        ADMIN.dry().apply(shared, "spec: {owners: [{kind: User, name: lea}]}").quiet();
    }

    @Test
    void aRetainedVolumeShowsAndIsFlaggedOnceItCanBeClaimed() {
        var team = Team.ready("selfService: {}");
        var volume = Ref.cluster("PersistentVolume", team.name());
        ADMIN.create(
                        volume,
                        team.fill(
                                "spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /a}, storageClassName: $t, claimRef: {namespace: $t-gone, name: data, uid: earlier}}"))
                .allowed();
        assertThat(Cli.run("status").out()).contains("VolumeRetained (persistentvolume/" + team.name());
        assertThat(Cli.run("verify", team.name(), "-o", "json").out()).doesNotContain("retained-volume");
        ADMIN.patch(volume, "spec: {claimRef: {uid: null}}").allowed();
        assertThat(Cli.run("verify", team.name(), "-o", "json").out())
                .contains("retained-volume", "self-service could create");
        ADMIN.delete(volume).allowed();
    }

    @Test
    void useShowsBesideTheBudgetAndADryRunCanBorrow() {
        String spec =
                "environments: [{name: dev}, {name: prod}], defaultEnvironment: dev, namespaces: [{name: $t-main}, {name: $t-prod, environment: prod}], quota: {hard: {requests.cpu: '10'}";
        var team = Team.ready("{" + spec + "}}");
        String pod = "spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 9500m}}}]}";
        team.owner().dry().create(team.object("Pod", "big"), pod).refused("exceeded quota: tenantry-quota");
        team.update("{" + spec + ", moveOnDryRun: true}}");
        team.owner().dry().create(team.object("Pod", "big"), pod).allowed();
        team.owner()
                .dry()
                .create(team.object("Pod", "big"), pod.replace("9500m", "11"))
                .refused("the budget of tenant");
        team.owner().create(team.object("Pod", "big"), pod).allowed();

        eventually(() -> assertThat(
                        Cli.run("usage", "--as", team.owner().name(), "-o=csv").out())
                .contains(team.name() + ",requests.cpu,9.5,10,95"));
        assertThat(Cli.run("usage", team.name(), "--by=environment").out())
                .containsPattern("dev +requests.cpu +9500m")
                .containsPattern("prod +requests.cpu +0");
        eventually(() -> assertThat(Cli.run("status", "-l", "team=" + team.name())
                        .out()
                        .lines()
                        .filter(line -> line.startsWith("team")))
                .singleElement()
                .asString()
                .contains("NearBudget"));
        assertThat(Cluster.metrics())
                .contains(
                        "tenantry_usage{class=\"\",department=\"\",environment=\"dev\",resource=\"requests.cpu\",tenant=\""
                                + team.name() + "\"} 9.5");

        assertThat(Cli.run("usage", "--prometheus=http://127.0.0.1:1").err()).contains("cannot reach Prometheus");
        assertThat(Cli.run("usage", "--prometheus=" + CLUSTER.operator().healthUrl())
                        .err())
                .contains("answered with an error");
        assertThat(Cli.run("usage", "--prometheus=http://127.0.0.1:1", "--since=1w")
                        .err())
                .contains("such as 30d");
    }
}
