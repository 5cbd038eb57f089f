package dev.tenantry.gateway;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Keys;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewNamespacesIT {
    private static final String APPLY = "application/apply-patch+yaml";

    private static Account owner;
    private static Team team;
    private static Team other;
    private static Entrance gateway;

    @BeforeAll
    static void start() {
        owner = Account.next();
        team = owner.owns("environments: [{name: dev}, {name: prod}], defaultEnvironment: dev, selfService: {}");
        other = Team.ready("selfService: {}");
        gateway = Way.LOCAL.open(owner);
        eventually(() -> owner.direct().dry().create(team.namespace("trial")).allowed());
    }

    @AfterAll
    static void stop() {
        gateway.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"false", "true"})
    void aNamespaceAndItsContentsApplyAtTheFirstTryAndAgainWithAChange(String serverSide) {
        String name = team.name() + "-app-" + serverSide;
        String manifests = """
                {apiVersion: v1, kind: Namespace, metadata: {name: %1$s, labels: {stage: %%s}}}
                ---
                {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: %1$s}}
                ---
                {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: reader, namespace: %1$s}, rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]}
                """.formatted(name);
        String apply = "apply -f - --server-side=" + serverSide;
        assertThat(Entrance.toApiServer(owner.token())
                        .kubectl("---\n" + manifests.formatted("one"), apply)
                        .err())
                .contains("forbidden");
        for (String stage : List.of("one", "two")) {
            CommandResult result = gateway.kubectl("---\n" + manifests.formatted(stage), apply);
            assertThat(result.err()).isEmpty();
            assertThat(result.out().lines()).hasSize(3);
            assertThat(ADMIN.read(Ref.namespace(name))
                            .at("/metadata/labels/stage")
                            .asText())
                    .isEqualTo(stage);
            assertThat(gateway.keys("/api/v1/namespaces")).contains(name);
        }
    }

    @Test
    void helmCreatesItsNamespace() throws IOException {
        Path chart = Entrance.file("Chart.yaml", "{apiVersion: v2, name: app, version: 1.0.0}")
                .getParent();
        Files.writeString(
                Files.createDirectory(chart.resolve("templates")).resolve("map.yaml"),
                "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: app}\n");
        String install = team.fill("upgrade --install app " + chart + " -n $t-helm --create-namespace");
        assertThat(Entrance.toApiServer(owner.token()).helm(install).err()).contains("forbidden");
        assertThat(gateway.helm(install).outOrThrow("install")).contains("STATUS: deployed");
        assertThat(gateway.helm("list -A -q").outOrThrow("list").strip()).isEqualTo("app");
        ADMIN.read(team.in("helm", "ConfigMap", "app"));
    }

    @Test
    void onlyANamespaceThatTheCallerCouldCreateIsSaidToBeAbsent() {
        String free = team.fill("/api/v1/namespaces/$t-free");
        gateway.get(free).absent();
        gateway.get(free + "/secrets/release").absent();
        gateway.send("POST", free + "/configmaps", Entrance.JSON, "{\"metadata\": {\"name\": \"a\"}}")
                .absent();
        assertThat(gateway.get(free + "/secrets").allowed())
                .isEqualTo(Yaml.parse("{kind: SecretList, apiVersion: v1, items: [], metadata: {}}"));
        ADMIN.get(team.namespace("free")).absent();

        // A name that another tenant holds and one that it does not get the same answer.
        List<String> answers = Stream.of(other.main(), other.fill("$t-none"))
                .map(name -> {
                    gateway.get("/api/v1/namespaces/" + name + "/secrets").refused("cannot list");
                    Answer answer = gateway.get("/api/v1/namespaces/" + name);
                    answer.refused("cannot get");
                    return answer.toString().replace(name, "NAME");
                })
                .toList();
        assertThat(answers.get(0)).isEqualTo(answers.get(1)).contains("names its namespaces with the prefix");

        ADMIN.create(team.namespace("admins")).allowed();
        gateway.get(team.fill("/api/v1/namespaces/$t-admins/secrets")).refused("cannot list");
        Way.SHARED.open(Account.next()).get(free).refused("cannot get");
    }

    @Test
    void aNamespaceThatNeedsALabelCountsAsOneThatCouldBeCreated() {
        var picky = Account.next();
        Team strict = picky.owns(
                "environments: [{name: dev}, {name: prod}], defaultEnvironment: prod, selfService: {environments: [dev], maxNamespaces: 2}");
        Entrance shared = Way.SHARED.open(picky);
        eventually(() -> picky.direct().dry().create(strict.namespace("lab")).refused("choose with the label"));
        shared.kubectl(
                        strict.fill(
                                "---\n{apiVersion: v1, kind: Namespace, metadata: {name: $t-lab, labels: {tenantry.dev/environment: dev}}}"),
                        "apply -f -")
                .outOrThrow("apply");
        assertThat(shared.get(strict.fill("/api/v1/namespaces/$t-more")).warnings())
                .singleElement()
                .asString()
                .contains("has reached its limit");
    }

    @Test
    void aDryRunCreatesNothing() {
        String body = team.fill("{apiVersion: v1, kind: Namespace, metadata: {name: $t-dry}}");
        JsonNode answer = gateway.send(
                        "PATCH",
                        team.fill("/api/v1/namespaces/$t-dry?fieldManager=test&dryRun=All"),
                        APPLY,
                        Yaml.parse(body).toString())
                .allowed();
        assertThat(answer.at("/metadata/labels").path(Keys.TENANT).asText()).isEqualTo(team.name());
        gateway.kubectl("", team.fill("create namespace $t-dry --dry-run=server"))
                .outOrThrow("try");
        ADMIN.get(team.namespace("dry")).absent();
    }

    @Test
    void anApplyCreatesOnlyTheNamespaceThatItsPathNames() {
        BiFunction<String, String, Answer> apply = (path, name) -> gateway.send(
                "PATCH",
                "/api/v1/namespaces/" + path + "?fieldManager=test",
                APPLY,
                "apiVersion: v1\nkind: Namespace\nmetadata: {name: " + name + "}");
        apply.apply(team.fill("$t-one"), team.fill("$t-two")).refused("does not match the name on the URL");
        apply.apply(team.fill("$t-one"), "[").refused("not YAML");
        apply.apply(other.main(), other.main()).refused("names its namespaces with the prefix");
        ADMIN.get(team.namespace("two")).absent();
        Answer created = apply.apply(team.fill("$t-one"), team.fill("$t-one"));
        created.quiet();
        assertThat(created.code()).isEqualTo(201);
        assertThat(created.body()
                        .at("/metadata/managedFields")
                        .valueStream()
                        .filter(entry -> entry.path("operation").asText().equals("Update"))
                        .map(entry -> entry.path("manager").asText()))
                .doesNotContain("test");
    }
}
