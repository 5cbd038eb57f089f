package dev.tenantry.operator.classes;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ClassesIT {
    private final Team team = Team.next();
    private final Ref shared = Ref.cluster("TenantClass", team.name());

    @Test
    void tenantsFollowTheirClassInAnyOrderAndOutliveIt() {
        ADMIN.apply(team.ref(), team.fill("spec: {className: $t}")).warned("no TenantClass is named");
        Status.awaitNotReady(team.ref(), "ClassNotFound");
        applyClass("namespaceQuota: {hard: {pods: '4'}}").quiet();
        team.awaitNamespaces("$t-main");
        var other = Team.next();
        ADMIN.apply(other.ref(), team.fill("spec: {className: $t, namespaceQuota: {hard: {pods: '9'}}}"))
                .quiet();
        assertThat(Status.awaitReady(other.ref()).path("overrides"))
                .isEqualTo(Yaml.parse("[namespaceQuota.hard.pods]"));

        int logged = Cluster.operatorLog().length();
        applyClass("namespaceQuota: {hard: {pods: '5'}}").quiet();
        eventually(
                () -> assertThat(Status.awaitReady(shared).path("tenantCount").asInt())
                        .isEqualTo(2));
        assertThat(podsOf(team)).isEqualTo("5");
        assertThat(Cluster.operatorLog().substring(logged).lines().filter(line -> line.contains("\"Applying\"")))
                .anyMatch(line -> line.contains(team.main()))
                .noneMatch(line -> line.contains(other.main()));
        assertThat(Cli.run("status", other.name()).out()).contains(team.name(), "namespaceQuota.hard.pods");

        ADMIN.delete(shared).refused("the class is in use", team.name());
        ADMIN.patch(team.ref(), "spec: {className: gone, members: [{kind: User, name: late}]}")
                .warned("\"gone\"");
        Status.awaitNotReady(team.ref(), "ClassNotFound");
        team.owner().read(Ref.all(team.main(), "Pod"));
        ADMIN.as("late").get(Ref.all(team.main(), "Pod")).refused("cannot list");
        assertThat(podsOf(team)).isEqualTo("5");
        ADMIN.patch(team.ref(), "spec: {cordoned: true}").allowed();
        eventually(
                () -> team.owner().dry().create(team.object("ConfigMap", "c")).refused("cordoned"));

        ADMIN.delete(other.ref()).allowed();
        ADMIN.delete(shared).allowed();
        eventually(() -> ADMIN.get(shared).absent());
        ADMIN.delete(team.ref()).allowed();
        eventually(() -> ADMIN.get(team.ref()).absent());
    }

    @Test
    void anInvalidMergeStopsThatTenantAloneAndTemplatesSeeTheResolvedOne() {
        applyClass("data: {tier: silver}, deletionPolicy: Prevent").allowed();
        ADMIN.apply(team.ref(), team.fill("spec: {className: $t}")).allowed();
        var broken = Team.next();
        ADMIN.apply(broken.ref(), team.fill("spec: {className: $t, defaultEnvironment: prod}"))
                .warned("with its class", "spec.defaultEnvironment");
        Status.awaitNotReady(broken.ref(), "InvalidSpec", "\"prod\"");
        team.awaitNamespaces("$t-main");
        ADMIN.get(broken.namespace("main")).absent();
        ADMIN.dry().delete(team.ref()).refused("of its class is Prevent");
        ADMIN.delete(broken.ref()).allowed();

        team.owner().create(team.object("TenantResource", "tier"), """
            spec: {resources: [{generators: [{template: '{apiVersion: v1, kind: ConfigMap, metadata: {name: tier}, data: {tier: {{ $.tenant.spec.data.tier }} }}'}]}]}""").allowed();
        eventually(() -> assertThat(ADMIN.read(team.object("ConfigMap", "tier"))
                        .at("/data/tier")
                        .asText())
                .isEqualTo("silver"));
        applyClass("data: {tier: gold}").allowed();
        eventually(() -> assertThat(ADMIN.read(team.object("ConfigMap", "tier"))
                        .at("/data/tier")
                        .asText())
                .isEqualTo("gold"));
        eventually(() -> ADMIN.dry().delete(team.ref()).allowed());
    }

    @Test
    void aSelectorGivesOneRuleToManyAndTheOlderOfTwoWins() {
        applyClass("environments: [{name: dev}, {name: prod}], defaultEnvironment: dev")
                .allowed();
        ADMIN.apply(
                        team.ref(),
                        team.fill(
                                "{metadata: {labels: {team: $t}}, spec: {className: $t, namespaces: [{name: $t-prod, environment: prod}]}}"))
                .allowed();
        team.awaitNamespaces("$t-main", "$t-prod");
        User owner = team.owner().dry();
        String nodePort = "spec: {type: NodePort, ports: [{port: 80}]}";
        try (var older = Policy.named(team.name() + "-a")
                        .enforce(
                                team.fill(
                                        "{scope: {selector: {classes: [$t], environments: [prod]}}, options: {service-type: {mode: denyList, values: [NodePort]}}}"));
                var younger = Policy.named(team.name() + "-b")) {
            eventually(() -> owner.create(team.in("prod", "Service", "s"), nodePort)
                    .refused(older.ref().name(), "NodePort"));
            owner.create(team.in("prod", "Service", "s"), "spec: {ports: [{port: 80}]}")
                    .allowed();
            owner.create(team.object("Service", "s"), nodePort).allowed();

            younger.apply(
                            ADMIN,
                            team.fill(
                                    "{scope: {selector: {tenants: {matchLabels: {team: $t}}, environments: [dev, prod]}}, options: {service-type: {mode: denyList, values: [ClusterIP]}}}"))
                    .warned("already governs");
            Status.awaitNotReady(younger.ref(), "Conflicted", older.ref().name());
            eventually(() -> owner.create(team.object("Service", "s"), "spec: {ports: [{port: 80}]}")
                    .refused(younger.ref().name()));
            owner.create(team.in("prod", "Service", "s"), "spec: {ports: [{port: 80}]}")
                    .allowed();

            ADMIN.label(team.ref(), "team", null).allowed();
            Status.awaitReady(younger.ref());
            eventually(() -> owner.create(team.object("Service", "s"), "spec: {ports: [{port: 80}]}")
                    .allowed());
        }
    }

    @Test
    void podsGetTheTenantsTolerationsAndObjectsItsMetadata() {
        team.update("""
            tolerations: [{key: pool, value: own, effect: NoSchedule}]
            objectMetadata: [{resources: [pods, configmaps], labels: {cost: '{{tenant.name}}'}, forbiddenKeyPatterns: ['mesh/.*']}]""");
        User owner = team.owner().dry();
        Ref pod = team.object("Pod", "p");
        eventually(() -> {
            JsonNode made = owner.create(pod, Team.POD).allowed();
            assertThat(made.at("/spec/tolerations").toString()).contains("\"own\"");
            assertThat(made.at("/metadata/labels/cost").asText()).isEqualTo(team.name());
        });
        owner.create(team.object("ConfigMap", "c"), "metadata: {labels: {cost: other}}")
                .refused("the tenant sets", "cost");
        owner.create(team.object("ConfigMap", "c"), "metadata: {annotations: {mesh/off: a}}")
                .refused("reserved key mesh/off");
        owner.create(team.object("Secret", "s"), "metadata: {labels: {cost: other}, annotations: {mesh/off: a}}")
                .allowed();

        UnaryOperator<String> tolerating =
                what -> "spec: {tolerations: [" + what + "], containers: [{name: a, image: a}]}";
        Ref claim = team.object("PersistentVolumeClaim", "c");
        UnaryOperator<String> tuned = name ->
                "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: "
                        + name + "}";
        try (var policy = Policy.of(
                team,
                "toleration: {mode: allowList, values: [spot]}, volume-attributes-class: {mode: allowList, values: [slow]}")) {
            eventually(() -> owner.create(pod, tolerating.apply("{key: gpu, operator: Exists}"))
                    .refused(policy.ref().name(), "gpu"));
            owner.create(pod, tolerating.apply("{operator: Exists}")).refused("toleration");
            owner.create(pod, tolerating.apply("{key: spot, operator: Exists}")).allowed();
            owner.create(claim, tuned.apply("fast")).refused("volume-attributes-class");
            owner.create(claim, tuned.apply("slow")).allowed();
        }
    }

    private Answer applyClass(String fields) {
        return ADMIN.apply(
                shared,
                "spec: {owners: [{kind: User, name: '{{tenant.name}}-owner'}], namespaces: [{name: '{{tenant.name}}-main'}], "
                        + fields + "}");
    }

    private static String podsOf(Team tenant) {
        return ADMIN.read(tenant.object("ResourceQuota", "tenantry-quota"))
                .at("/spec/hard/pods")
                .asText();
    }
}
