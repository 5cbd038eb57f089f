package dev.tenantry.operator.policy;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Grants;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class TrialsAndWaiversIT {
    private static final String FAR = "2099-01-01T00:00:00+01:00";

    @Test
    void aTrialOnlyWarnsAndAWaiverOpensOnlyWhatItNames() {
        var team = Team.ready(
                "{environments: [{name: dev}, {name: prod}], defaultEnvironment: dev, namespaces: [{name: $t-main}, {name: $t-prod, environment: prod}]}");
        var other = Team.ready("{}");
        Policy.of(team, "image: {mode: allowList, patterns: ['ghcr[.]io/{{tenant.name}}/.*', 'quay[.]io/.*']}");
        Policy.of(other, "image: {mode: allowList, values: [quay.io]}");
        Policy.named(team.name() + "-trial")
                .enforce(
                        Policy.scope(team)
                                + "enforcement: Trial\noptions: {image: {mode: allowList, values: [ghcr.io, docker.io/library/nginx]}, image-pull-policy: {mode: default, default: Never}, service-type: {mode: pin, values: [ClusterIP]}}");
        User owner = team.owner().dry();
        Ref pod = team.object("Pod", "p");
        eventually(() -> owner.create(pod, Samples.pod("quay.io/a:1"))
                .warned("on trial", team.name() + "-trial", "quay.io/a:1"));
        Answer fine = owner.create(pod, Samples.pod(team.fill("ghcr.io/$t/a:1")));
        fine.quiet();
        assertThat(fine.body().at("/spec/containers/0/imagePullPolicy").asText())
                .isEqualTo("IfNotPresent");
        owner.create(pod, Samples.pod("nginx")).refused("limits image");
        owner.create(
                        team.object("Job", "j"),
                        "spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: quay.io/a}]}}}")
                .warned("on trial");
        owner.create(team.object("Service", "s"), "spec: {type: NodePort, ports: [{port: 80}]}")
                .warned("on trial", "service-type");

        var waiver = Ref.cluster("Waiver", team.name());
        String spec = team.fill(
                "spec: {tenantRef: {name: $t}, environments: [dev], options: {image: {values: [redis]}}, reason: moving, expires: '"
                        + FAR + "'}");
        Grants.clusterWide(owner, "{apiGroups: [tenantry.dev], resources: [waivers], verbs: [create]}");
        owner.create(waiver, spec).refused("only a platform admin");
        ADMIN.create(waiver, spec).quiet();
        Status.awaitReason(ADMIN, waiver, "InForce");
        eventually(() -> owner.create(pod, Samples.pod("redis:7")).quiet());
        owner.create(pod, Samples.pod("redis-evil"))
                .refused(
                        "Waiver \"" + team.name() + "\" allows \"docker.io/library/redis\" until 2098-12-31T23:00:00Z");
        owner.create(team.in("prod", "Pod", "p"), Samples.pod("redis:7")).refused("limits image");
        other.owner()
                .dry()
                .create(other.object("Pod", "p"), Samples.pod("redis:7"))
                .refused("limits image");
        assertThat(Cli.run("options", "-n", team.main(), "--as", owner.name()).out())
                .contains("allowList (trial)", "docker.io/library/redis (Waiver " + team.name());
        assertThat(Cli.run("status", team.name(), "--as", owner.name()).out())
                .contains("Waivers", "2098-12-31T23:00:00Z");
        assertThat(Cli.run("verify", team.name(), "-o", "json").out()).contains("waiver/" + team.name());

        ADMIN.patch(waiver, "spec: {expires: '2020-01-01T00:00:00Z'}").warned("it ended at");
        Status.awaitNotReady(waiver, "Expired");
        eventually(() -> owner.create(pod, Samples.pod("redis:7")).refused("ended at 2020"));
        ADMIN.delete(waiver).allowed();
    }

    @Test
    void aBadWaiverSaysWhy() {
        var team = Team.ready("{}");
        var waiver = Ref.cluster("Waiver", team.name());
        UnaryOperator<String> with = fields -> "spec: "
                + ((ObjectNode) Yaml.parse(team.fill(
                                "{tenantRef: {name: $t}, guardrails: [mutable-image-tags], reason: moving, expires: '"
                                        + FAR + "'}")))
                        .setAll((ObjectNode) Yaml.parse(fields));
        ADMIN.dry().create(waiver, with.apply("{}")).quiet();
        ADMIN.dry().create(waiver, with.apply("reason: ' '")).refused("must say why");
        for (String time : List.of("2099-01-01", "3d", "2099-01-01T00:00:00", "2099-02-30T00:00:00Z")) {
            ADMIN.dry().create(waiver, with.apply("expires: '" + time + "'")).refused("such as 2027-01-15T18:00:00Z");
        }
        Map.of(
                        "options: {imgae: {values: [a]}}",
                        "UnknownOption",
                        "guardrails: [anonymous-bindings]",
                        "UnknownGuardrail",
                        "tenantRef: {name: nobody}",
                        "TenantNotFound")
                .forEach((fields, reason) -> {
                    ADMIN.apply(waiver, with.apply(fields)).warned("spec.");
                    Status.awaitNotReady(waiver, reason);
                });
        ADMIN.delete(waiver).allowed();
    }
}
