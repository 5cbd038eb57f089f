package dev.tenantry.operator.replication;

import static dev.tenantry.operator.replication.Specs.TWO_NAMESPACES;
import static dev.tenantry.operator.replication.Specs.awaitData;
import static dev.tenantry.operator.replication.Specs.awaitGone;
import static dev.tenantry.operator.replication.Specs.awaitToken;
import static dev.tenantry.operator.replication.Specs.configMap;
import static dev.tenantry.operator.replication.Specs.copies;
import static dev.tenantry.operator.replication.Specs.platformNamespace;
import static dev.tenantry.operator.replication.Specs.raw;
import static dev.tenantry.operator.replication.Specs.secretIn;
import static dev.tenantry.operator.replication.Specs.version;
import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Replica;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CopyingIT {

    @Test
    void aSourceIsFollowedFromBeforeItExistsUntilItIsGone() {
        var team = Team.ready("{selfService: {}, " + TWO_NAMESPACES + "}");
        var source = Ref.in(platformNamespace(team), "Secret", "ca");
        var replica = Replica.global(team, "ca");
        var status = replica.ready(copies(secretIn(source.namespace(), "ca")));
        assertThat(status.path("size").asInt()).isZero();
        assertThat(status.path("serviceAccount"))
                .isEqualTo(Yaml.parse("{name: tenantry-replicator, namespace: tenantry-system}"));
        assertThat(status.path("selectedTenants")).isEqualTo(Yaml.parse("[" + team.name() + "]"));

        ADMIN.create(source, "stringData: {token: one, old: x}").allowed();
        eventually(() ->
                assertThat(ADMIN.read(replica.ref()).at("/status/size").asInt()).isEqualTo(2));
        ADMIN.patch(source, "{data: {old: null}, stringData: {token: two}}").allowed();
        awaitToken(team.object("Secret", "ca"), "two");
        awaitToken(team.in("other", "Secret", "ca"), "two");

        JsonNode untouched = version(team.object("Secret", "ca"));
        team.owner().create(team.namespace("new")).allowed();
        awaitToken(team.in("new", "Secret", "ca"), "two");
        assertThat(version(team.object("Secret", "ca"))).isEqualTo(untouched);

        ADMIN.delete(source).allowed();
        awaitGone(team.object("Secret", "ca"));
    }

    @Test
    void copiesLoseWhatTiesThemToTheirSourceAndFollowTheSelector() {
        var team = Team.ready(TWO_NAMESPACES);
        var source = team.object("ConfigMap", "shared");
        team.owner()
                .create(source, """
                metadata:
                  labels: {share: "yes", colour: green, app.kubernetes.io/instance: x, kustomize.toolkit.fluxcd.io/name: x, helm.sh/chart: x}
                  annotations: {note: kept, argocd.argoproj.io/tracking-id: x, meta.helm.sh/release-name: x}
                  ownerReferences: [{apiVersion: v1, kind: Namespace, name: %s, uid: %s}]
                data: {a: b}
                """.formatted(
                                team.main(), ADMIN.read(team.namespace("main")).at("/metadata/uid")))
                .allowed();
        JsonNode original = version(source);

        Replica.local(team, "share").ready("""
                resources:
                  - additionalMetadata: {labels: {in: "{{namespace}}"}}
                    namespacedItems: [{apiVersion: v1, kind: ConfigMap, selector: {matchLabels: {share: "yes"}}}]
                """);
        var copy = team.in("other", "ConfigMap", "shared");
        JsonNode metadata = ADMIN.read(copy).path("metadata");
        assertThat(ownKeys(metadata.path("labels"))).containsExactlyInAnyOrder("colour", "in");
        assertThat(metadata.at("/labels/in").asText()).isEqualTo(copy.namespace());
        assertThat(ownKeys(metadata.path("annotations"))).containsExactly("note");
        assertThat(metadata.has("ownerReferences")).isFalse();
        assertThat(version(source)).isEqualTo(original);

        team.owner().label(source, "share", null).allowed();
        awaitGone(copy);
    }

    @Test
    void twoReplicationsThatFeedEachOtherLeaveTheSourceAlone() {
        var team = Team.ready(TWO_NAMESPACES);
        var source = team.object("ConfigMap", "ring");
        team.owner().create(source, "data: {a: b}").allowed();
        JsonNode original = version(source);
        String from = "settings: {adopt: true, force: true}\n"
                + copies("{apiVersion: v1, kind: ConfigMap, name: ring, namespace: %s}");

        Replica.local(team, "out").ready(from.formatted(team.main()));
        assertThat(Replica.local(team, "back")
                        .ready(from.formatted("$t-other"))
                        .path("size")
                        .asInt())
                .isZero();
        assertThat(version(source)).isEqualTo(original);
    }

    @Test
    void itemsForOneObjectAreMergedAndLandWhereTheyWereRenderedFor() {
        var team = Team.ready("""
                displayName: Solar
                data: {replicas: 3}
                namespaces: [{name: $t-main}, {name: $t-other, labels: {skip: "yes"}}]
                """);
        ADMIN.create(team.object("ConfigMap", "settings"), "data: {colour: green}")
                .allowed();
        Replica.global(team, "merged").ready("""
                resources:
                  - namespaceSelector: {matchExpressions: [{key: skip, operator: DoesNotExist}]}
                    rawItems: [{apiVersion: v1, kind: ConfigMap, metadata: {name: one, namespace: default}, data: {raw: "{{tenant.name}}"}}]
                    context: {resources: [{index: found, apiVersion: v1, kind: ConfigMap, name: settings}]}
                    generators:
                      - template: |
                          apiVersion: v1
                          kind: List
                          items:
                            - apiVersion: v1
                              kind: ConfigMap
                              metadata: {name: one}
                              data:
                                made: {{ $.tenant.spec.displayName }}-{{ $.tenant.spec.data.replicas }}-{{ $.namespace.metadata.name }}
                                read: {{ (index $.found 0).data.colour }}
                """);
        var merged = team.object("ConfigMap", "one");
        awaitData(merged, team.fill("{raw: $t, made: Solar-3-$t-main, read: green}"));
        ADMIN.get(team.in("other", "ConfigMap", "one")).absent();
        ADMIN.get(Ref.in("default", "ConfigMap", "one")).absent();

        ADMIN.patch(team.object("ConfigMap", "settings"), "data: {colour: red}").allowed();
        ADMIN.patch(team.ref(), "spec: {displayName: Sun}").allowed();
        awaitData(merged, team.fill("{raw: $t, made: Sun-3-$t-main, read: red}"));
    }

    @Test
    void scopesTenantAndNoneRenderOnceEachAndFollowTheTenantSelector() {
        var team = Team.ready(TWO_NAMESPACES);
        String home = platformNamespace(team);
        String object = "{apiVersion: v1, kind: ConfigMap, metadata: {name: '%s', namespace: " + home + "}}";
        assertThat(Replica.global(team, "each")
                        .ready("scope: Tenant\n" + raw(object.formatted("of-{{tenant.name}}")))
                        .path("size")
                        .asInt())
                .isEqualTo(1);
        assertThat(Replica.global(team, "once")
                        .ready("scope: None\n" + raw(object.formatted("once")))
                        .path("size")
                        .asInt())
                .isEqualTo(1);
        ADMIN.read(Ref.in(home, "ConfigMap", team.fill("of-$t")));

        ADMIN.label(team.ref(), "team", null).allowed();
        awaitGone(Ref.in(home, "ConfigMap", team.fill("of-$t")));
        ADMIN.read(Ref.in(home, "ConfigMap", "once"));
    }

    @Test
    void driftIsRepairedAndAPassWithNothingToDoWritesNothing() {
        var team = Team.ready("{}");
        var replica = Replica.global(team, "drift");
        replica.ready(
                raw(
                        configMap("c", "a: b, c: d"),
                        "{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {token: x}}",
                        "{apiVersion: v1, kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, max: {cpu: 1000m}}]}}",
                        "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: p}, spec: {podSelector: {}, ingress: [{ports: [{port: 80}]}]}}"));
        var copy = team.object("ConfigMap", "c");

        ADMIN.patch(copy, "data: {a: changed}").allowed();
        awaitData(copy, "{a: b, c: d}");
        ADMIN.patch(copy, "data: {c: null}").allowed();
        awaitData(copy, "{a: b, c: d}");
        ADMIN.delete(copy).allowed();
        awaitData(copy, "{a: b, c: d}");

        replica.reconcile();
        long writes = writesFor(team);
        assertThat(writes).isGreaterThanOrEqualTo(7);
        replica.reconcile();
        assertThat(writesFor(team)).isEqualTo(writes);
    }

    @Test
    void anImmutableCopyIsReplacedWhenItsSourceChanges() {
        var team = Team.ready("{}");
        var replica = Replica.global(team, "sealed");
        String secret = "{apiVersion: v1, kind: Secret, metadata: {name: s}, immutable: true, stringData: {token: %s}}";
        replica.ready(raw(secret.formatted("one")));
        replica.ready(raw(secret.formatted("two")));
        awaitToken(team.object("Secret", "s"), "two");
    }

    @Test
    void copiedWorkloadsWorkAreNotTheOwnersToChangeAndDoNotHoldTheirNamespaceUp() {
        var team = Team.ready("selfService: {}");
        team.owner().create(team.namespace("lab")).allowed();
        team.awaitNamespaces("$t-main", "$t-lab");
        team.owner()
                .create(
                        team.object("Service", "web"),
                        "spec: {type: NodePort, selector: {app: web}, ports: [{port: 80}]}")
                .allowed();
        team.owner()
                .create(
                        team.object("Deployment", "web"),
                        "spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, "
                                + Team.POD + "}}")
                .allowed();
        team.owner()
                .create(team.object("PodDisruptionBudget", "web"), "spec: {minAvailable: 0}")
                .allowed();
        var replica = Replica.local(team, "web");
        var status = replica.ready("resyncPeriod: 1s\n"
                + copies(
                        "{apiVersion: v1, kind: Service, name: web}",
                        "{apiVersion: policy/v1, kind: PodDisruptionBudget, name: web}",
                        "{apiVersion: apps/v1, kind: Deployment, name: web}"));
        assertThat(Status.condition(status, "Watching").path("message").asText())
                .contains("may not watch poddisruptionbudgets", "resyncPeriod");

        var service = team.in("lab", "Service", "web");
        var deployment = team.in("lab", "Deployment", "web");
        team.owner().patch(deployment, "spec: {replicas: 5}").refused("what Tenantry manages");
        team.owner().delete(service).refused("what Tenantry manages");
        eventually(() -> ADMIN.read(team.in("lab", "Endpoints", "web")));
        team.owner()
                .patch(team.object("Deployment", "web"), "spec: {replicas: 2}")
                .allowed();
        eventually(
                () -> assertThat(ADMIN.read(deployment).at("/status/replicas").asInt())
                        .isEqualTo(2));

        team.owner().delete(team.namespace("lab")).allowed();
        awaitGone(team.namespace("lab"));
        Status.awaitReady(replica.ref());
    }

    @Test
    void aTenantsSecretsAreCopiedByEnvironmentAndRemovedWithItsAccess() {
        var team = Team.next();
        var source = Ref.in(platformNamespace(team), "Secret", "token-of-solar");
        String spec = """
                environments: [{name: dev}, {name: prod}]
                defaultEnvironment: dev
                namespaces: [{name: $t-main}, {name: $t-prod, environment: prod}]
                secrets:
                  - {name: token, from: {namespace: platform-$t, name: token-of-solar}}
                  - {name: live, from: {namespace: platform-$t, name: token-of-solar}, environments: [prod]}
                """;
        team.apply(ADMIN, spec).allowed();
        Status.awaitNotReady(team.ref(), "SourceNotFound", "spec.secrets", "token-of-solar does not exist");

        ADMIN.create(source, "stringData: {token: one}").allowed();
        team.awaitReady();
        assertThat(ADMIN.names(Ref.all(team.main(), "Secret"))).containsExactly("token");
        assertThat(ADMIN.names(Ref.all(team.fill("$t-prod"), "Secret"))).containsExactly("live", "token");

        team.update(spec + "cordoned: true");
        ADMIN.patch(source, "stringData: {token: two}").allowed();
        awaitToken(team.object("Secret", "token"), "two");

        Replica.global(team, "stays").ready(raw(configMap("stays", "")));
        ADMIN.delete(team.ref()).allowed();
        awaitGone(team.ref());
        assertThat(ADMIN.names(Ref.all(team.fill("$t-prod"), "Secret"))).isEmpty();
        Replica.global(team, "stays").reconcile();
        ADMIN.read(team.object("ConfigMap", "stays"));
    }

    private static long writesFor(Team team) {
        return Cluster.operatorLog()
                .lines()
                .filter(line -> line.contains("Applying a copy") && line.contains(team.main()))
                .count();
    }

    private static Stream<String> ownKeys(JsonNode map) {
        return map.properties().stream().map(Map.Entry::getKey).filter(key -> !key.contains("tenantry.dev/"));
    }

    @Test
    void charactersThatYamlForbidsSurviveACopy() {
        var team = Team.ready("{}");
        String data = "a: \"\\x7f \\x85 \\x9b \\u2028 \\U0001F600\"";
        ADMIN.create(team.object("ConfigMap", "odd"), "data: {" + data + "}").allowed();
        team.update(TWO_NAMESPACES);
        Replica.local(team, "odd").ready(copies("{apiVersion: v1, kind: ConfigMap, namespace: $t-main, name: odd}"));
        awaitData(team.in("other", "ConfigMap", "odd"), data);
    }

    @Test
    void theStatusListsTheFirstItems() {
        var team = Team.ready("{}");
        var replica = Replica.local(team, "many");
        String spec = """
        resources: [{generators: [{template: "{{ range until %d }}\\n---\\n{apiVersion: v1, kind: ConfigMap, metadata: {name: c{{ . }} } }{{ end }}"}]}]""";

        assertThat(replica.ready(spec.formatted(1)).path("items"))
                .containsExactly(
                        Yaml.parse(team.fill("{apiVersion: v1, kind: ConfigMap, namespace: $t-main, name: c0}")));
        JsonNode status = replica.ready(spec.formatted(101));
        assertThat(status.path("items")).hasSize(100);
        assertThat(status.path("size").asInt()).isEqualTo(101);
    }
}
