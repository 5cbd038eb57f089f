package dev.tenantry.operator.tenant;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Keys;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SelfServiceIT {

    @Test
    void anOwnerMakesANamespaceUsesItAndDeletesIt() {
        var team = Team.ready("selfService: {}");
        var created = team.owner().create(team.namespace("lab")).allowed();
        assertThat(created.at("/metadata/labels").path(Keys.TENANT).asText()).isEqualTo(team.name());
        assertThat(created.at("/metadata/ownerReferences")).isEmpty();

        team.awaitNamespaces("$t-main", "$t-lab");
        team.owner().dry().create(team.in("lab", "Pod", "p"), Team.POD).allowed();

        var deletion = CLUSTER.controlPlane()
                .kubectl(null, "--as", team.owner().name(), "delete", "ns", team.fill("$t-lab"), "--timeout=90s");
        assertThat(deletion.exitCode()).as(deletion.err()).isZero();
        team.awaitNamespaces("$t-main");
    }

    @Test
    void withoutSelfServiceOrOwnershipThereIsNone() {
        var closed = Team.ready("{}");
        closed.owner().create(closed.namespace("lab")).refused("cannot create resource \"namespaces\"");

        var open = Team.ready("{selfService: {}, members: [{kind: User, name: $t-member, clusterRoles: [admin]}]}");
        ADMIN.as(open.fill("$t-member")).create(open.namespace("lab")).refused("cannot create resource \"namespaces\"");
        open.owner()
                .create(closed.namespace("lab"), closed.fill("metadata: {labels: {tenantry.dev/tenant: $t}}"))
                .refused("you do not own a tenant named");
        open.owner().dry().create(open.namespace("lab")).allowed();

        open.update("{}");
        eventually(() ->
                open.owner().dry().create(open.namespace("lab")).refused("cannot create resource \"namespaces\""));
    }

    @Test
    void namesAreHeldToThePrefixAndToWhatIsKeptBack() {
        var neighbour = Team.ready("""
                selfService: {}
                owners: [{kind: ServiceAccount, name: deployer, namespace: gitops-$t}]
                networkIsolation: {allow: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: peer-$t}}}]}]}
                """);
        var prefixed = Team.ready("selfService: {}");
        prefixed.owner().dry().create(Ref.namespace("elsewhere")).refused(prefixed.fill("with the prefix \"$t-\""));
        prefixed.owner()
                .dry()
                .create(Ref.namespace(null), prefixed.fill("metadata: {generateName: $t-}"))
                .allowed();

        var owner = Team.ready("selfService: {prefix: ''}").owner().dry();
        owner.create(Ref.namespace("kube-mine")).refused("kept back for the system");
        owner.create(Ref.namespace("openshift-mine")).refused("kept back for the system");
        owner.create(Ref.namespace("tenantry-system")).refused("kept back for the system");
        owner.create(Ref.namespace(null), "metadata: {generateName: kube-}").refused("kept back for the system");
        owner.create(Ref.namespace("all-reserved")).refused("the platform reserves it");
        owner.create(neighbour.namespace("lab")).refused("under another tenant's prefix");
        owner.create(Ref.namespace(neighbour.fill("gitops-$t"))).refused("a Tenant refers to it");
        owner.create(Ref.namespace(neighbour.fill("peer-$t"))).refused("a Tenant refers to it");
        owner.create(Ref.namespace("elsewhere")).allowed();
    }

    @Test
    void aNamespaceThatIsAlreadyTheirsSaysSoAsHelmExpects() {
        var team = Team.ready("selfService: {maxNamespaces: 1}");
        Answer again = team.owner().create(team.namespace("main"));
        assertThat(again.code()).isEqualTo(409);
        assertThat(again.body().path("reason").asText()).isEqualTo("AlreadyExists");
    }

    @Test
    void ownersChooseAmongTheAllowedEnvironments() {
        var team = Team.ready("""
                environments: [{name: dev}, {name: test}, {name: prod}]
                defaultEnvironment: dev
                selfService: {environments: [dev, test]}
                """);
        var owner = team.owner().dry();
        String in = "metadata: {labels: {tenantry.dev/environment: %s}}";
        owner.create(team.namespace("a"), in.formatted("prod")).refused("environments [dev, test], not in \"prod\"");
        owner.create(team.namespace("a"), in.formatted("test")).allowed();
        assertThat(owner.create(team.namespace("a"))
                        .allowed()
                        .at("/metadata/labels")
                        .path(Keys.ENVIRONMENT)
                        .asText())
                .isEqualTo("dev");
    }

    @Test
    void reservedKeysCannotBeBroughtAlong() {
        var team = Team.ready(
                "{selfService: {}, namespaceMetadata: {labels: {cost: '1'}, forbiddenKeyPatterns: ['istio.*']}}");
        var owner = team.owner().dry();
        for (String metadata : List.of(
                "labels: {pod-security.kubernetes.io/enforce: privileged}",
                "labels: {tenantry.dev/shared-service: 'true'}",
                "annotations: {rules.tenantry.dev/provisioned: $t/}",
                "labels: {cost: '2'}",
                "annotations: {istio-injection: enabled}")) {
            owner.create(team.namespace("a"), team.fill("metadata: {" + metadata + "}"))
                    .refused("reserved key");
        }
        owner.create(team.namespace("a"), "metadata: {labels: {colour: green, cost: '1'}}")
                .allowed();
    }

    @Test
    void aNameMustFitInTheLabelsThatQuoteIt() {
        var team = Team.ready("{selfService: {}, namespaceMetadata: {labels: {id: 'id-{{namespace}}'}}}");
        String longest = "x".repeat(63 - team.fill("id-$t-").length());

        team.owner().dry().create(team.namespace(longest + "x")).refused("id=id-", "choose a shorter name");
        team.owner().dry().create(team.namespace(longest)).allowed();
    }

    @Test
    void serviceAccountsOfOneNameAreDifferentOwners() {
        var left = Team.next();
        var right = Team.next();
        left.update("{selfService: {}, owners: [{kind: ServiceAccount, name: deployer, namespace: ci-$t}]}");
        right.update("{selfService: {}, owners: [{kind: ServiceAccount, name: deployer, namespace: ci-$t}]}");

        var deployer = ADMIN.asServiceAccount(left.fill("ci-$t"), "deployer").dry();
        deployer.create(right.namespace("a"), right.fill("metadata: {labels: {tenantry.dev/tenant: $t}}"))
                .refused("you do not own");
        deployer.get(Ref.all(right.main(), "Secret")).refused("cannot list");
        deployer.create(left.namespace("a")).allowed();
        deployer.get(Ref.all(left.main(), "Secret")).allowed();
    }

    @Test
    void anOwnerByUserAndByGroupIsOneMatch() {
        var team = Team.ready(
                "{selfService: {prefix: ''}, owners: [{kind: User, name: $t-owner}, {kind: Group, name: $t-devs}]}");
        var created = ADMIN.as(team.fill("$t-owner"), team.fill("$t-devs"))
                .dry()
                .create(Ref.namespace("anything"))
                .allowed();
        assertThat(created.at("/metadata/labels").path(Keys.TENANT).asText()).isEqualTo(team.name());
    }

    @Test
    void anOwnerOfTwoTenantsIsToldHowToChoose() {
        var first = Team.ready("selfService: {prefix: ''}");
        var second = Team.ready(first.fill("{selfService: {}, owners: [{kind: User, name: $t-owner}]}"));
        var owner = first.owner().dry();

        owner.create(Ref.namespace("which"))
                .refused(first.name(), second.name(), "Choose one with the label tenantry.dev/tenant=");
        owner.create(Ref.namespace("which"), first.fill("metadata: {labels: {tenantry.dev/tenant: $t}}"))
                .allowed();
        assertThat(owner.create(second.namespace("a"))
                        .allowed()
                        .at("/metadata/labels")
                        .path(Keys.TENANT)
                        .asText())
                .isEqualTo(second.name());
    }

    @Test
    void twentyConcurrentCreatesLeaveExactlyFiveAndDryRunsReserveNothing() throws Exception {
        var team = Team.ready("{selfService: {maxNamespaces: 5}, namespaces: []}");
        IntStream.range(0, 8)
                .forEach(i ->
                        team.owner().dry().create(team.namespace("dry" + i)).allowed());
        team.owner()
                .create(team.namespace("refused"), "metadata: {labels: {tenantry.dev/x: y}}")
                .refused("reserved key");

        var pool = Executors.newFixedThreadPool(20);
        var answers = new ArrayList<Answer>();
        for (var answer : pool.invokeAll(IntStream.range(0, 20)
                .<Callable<Answer>>mapToObj(i -> () -> team.owner().create(team.namespace("n" + i)))
                .toList())) {
            answers.add(answer.get());
        }
        pool.shutdown();

        var made = ADMIN.names(Ref.namespace(null)).stream()
                .filter(name -> name.startsWith(team.name() + "-"))
                .toList();
        assertThat(made).hasSize(5);
        assertThat(answers)
                .filteredOn(answer -> !answer.ok())
                .hasSize(15)
                .allSatisfy(answer -> answer.refused("limit of 5 namespaces"));

        ADMIN.delete(Ref.namespace(made.get(0))).allowed();
        eventually(() -> team.owner().create(team.namespace("next")).allowed());
    }

    @Test
    void aNamespaceThatWasCountedButNeverCameHoldsItsPlaceForFortySeconds() {
        var team = Team.ready("{selfService: {maxNamespaces: 2}, namespaces: []}");
        team.owner().create(team.namespace("first")).allowed();
        IntConsumer countedSecondsAgo = age -> ADMIN.patch(
                        Ref.in("tenantry-system", "ConfigMap", "tenantry-namespaces-" + team.name()),
                        "data: {lost: '{\"uid\": \"u\", \"admittedAt\": %d}'}"
                                .formatted(Instant.now().getEpochSecond() - age))
                .allowed();

        countedSecondsAgo.accept(20);
        team.owner().dry().create(team.namespace("second")).refused("limit of 2 namespaces");
        countedSecondsAgo.accept(40);
        team.owner().dry().create(team.namespace("second")).allowed();
    }

    @Test
    void declaredNamespacesCountTowardsTheLimit() {
        var team = Team.ready("selfService: {maxNamespaces: 2}");
        team.owner().create(team.namespace("second")).allowed();
        team.owner().create(team.namespace("third")).refused("limit of 2 namespaces");
    }

    @Test
    void kubectlApplyNeedsAllowApply() {
        var team = Team.ready("selfService: {}");
        Supplier<CommandResult> apply = () -> CLUSTER.controlPlane()
                .kubectl(
                        team.fill("apiVersion: v1\nkind: Namespace\nmetadata: {name: $t-applied}"),
                        "--as",
                        team.owner().name(),
                        "apply",
                        "-f",
                        "-");
        assertThat(apply.get().err()).contains("cannot get resource \"namespaces\"");

        team.update("selfService: {allowApply: true}");
        eventually(() -> assertThat(apply.get().out()).contains("created"));
    }
}
