package dev.tenantry.operator.policy;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.CustomKinds;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.SharedOperator;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Turns MutatingAdmissionPolicy on and off under a running operator, and holds what it fills against the webhook. */
@Slow
@Alone
@Order(Turn.LEAVES_NO_OPERATOR)
class MutatingPoliciesIT {
    private static final Ref WEBHOOKS = Ref.cluster("MutatingWebhookConfiguration", "tenantry");
    private static final String STAND_IN = "node-selector.tenantry.dev";
    private static final String SEATS = "spec: {rows: [{seats: [{}, {example.com/class: own}]}, {}, {seats: [{}]}]}";
    private static final List<Ref> CLASSES = List.of(
            Ref.cluster("PriorityClass", "usual"),
            Ref.cluster("PriorityClass", "filled"),
            Ref.cluster("OptionType", "seat"));

    private final Team team = Team.ready("""
            owners: [{kind: User, name: $t-owner, clusterRoles: [cluster-admin]}]
            tolerations: [{key: pool, value: own}, {key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]
            objectMetadata: [{resources: [pods, persistentvolumeclaims], labels: {example.com/team: a}, annotations: {note: "x\\\\n\\ny z"}}]
            nodeSelector: {pool: solar, example.com/empty: ''}""");

    @Test
    void theyFillWhatTheWebhookDoesAlsoWithTheOperatorDeadAndHandBackWithoutARestart() {
        Assumptions.assumeTrue(
                Yaml.parse(ADMIN.raw("/version")).path("minor").asInt() == 34, "the flags are those of 1.34");
        prepare();
        try {
            List<JsonNode> byWebhook = filled();
            assertThat(byWebhook.toString())
                    .contains(
                            "\"priority\":7",
                            "\"pool\":\"solar\"",
                            "\"Always\"",
                            "a\\\"b",
                            "\"fast\"",
                            "\"own\"",
                            "example.com/team");

            CLUSTER.controlPlane()
                    .restartApiServer(
                            "--feature-gates=MutatingAdmissionPolicy=true",
                            "--runtime-config=admissionregistration.k8s.io/v1beta1=true");
            eventually(() -> assertThat(ADMIN.read(WEBHOOKS).toString()).doesNotContain(STAND_IN));
            CLUSTER.operator().kill();

            eventually(() -> assertThat(filled()).containsExactlyElementsOf(byWebhook));
            team.owner()
                    .dry()
                    .create(team.object("Pod", "q"), Samples.podWith("nodeSelector: {pool: wind}"))
                    .refused("must include");
            SharedOperator.ensureUsual();
        } finally {
            CLUSTER.controlPlane().restartApiServer();
            CLASSES.forEach(ADMIN::delete);
        }
        eventually(() -> assertThat(ADMIN.read(WEBHOOKS).toString()).contains(STAND_IN));
    }

    private void prepare() {
        CustomKinds.install(ADMIN, "example.com", "Train", "trains");
        ADMIN.create(CLASSES.get(0), "{value: 1, globalDefault: true}").allowed();
        ADMIN.create(CLASSES.get(1), "{value: 7, preemptionPolicy: Never}").allowed();
        ADMIN.create(
                        CLASSES.get(2),
                        "spec: {fields: [{group: example.com, resource: trains, path: 'spec.rows[*].seats[*][\"example.com/class\"]'}]}")
                .allowed();
        eventually(() -> team.owner()
                .create(team.object("Pod", "old"), Samples.pod("a:1"))
                .allowed());
        team.owner()
                .create(team.object("Train", "old"), "spec: {rows: [{seats: [{}, {example.com/class: own}]}]}")
                .allowed();
        Status.awaitReady(CLASSES.get(2));
        Policy.of(team, """
                image-pull-policy: {mode: pin, values: [Always]}, priority-class: {mode: default, default: filled},
                storage-class: {mode: default, default: fast}, seat: {mode: default, default: 'a"b'}""");
    }

    private List<JsonNode> filled() {
        User owner = team.owner().dry();
        Ref pod = team.object("Pod", "p");
        Ref claim = team.object("PersistentVolumeClaim", "c");
        return Stream.of(
                        owner.create(
                                pod,
                                "spec: {containers: [{name: a, image: 'a:1'}, {name: b, image: b}], initContainers: [{name: c, image: 'c:1'}]}"),
                        owner.create(
                                pod,
                                Samples.podWith(
                                        "nodeSelector: {disk: ssd, pool: solar}, priorityClassName: system-node-critical")),
                        owner.create(
                                pod,
                                Samples.podWith(
                                        "volumes: [{name: i, image: {reference: 'i:1'}}, {name: e, emptyDir: {}}]")),
                        owner.patch(
                                team.object("Pod", "old").sub("ephemeralcontainers"),
                                "spec: {ephemeralContainers: [{name: d, image: 'd:1'}]}"),
                        owner.create(claim, Samples.claim("")),
                        owner.create(claim, Samples.claim("storageClassName: ''")),
                        owner.create(
                                claim,
                                "{metadata: {annotations: {volume.beta.kubernetes.io/storage-class: slow}}, "
                                        + Samples.claim("") + "}"),
                        owner.create(team.object("Train", "t"), SEATS),
                        owner.create(team.object("Train", "t"), "spec: {}"),
                        owner.patch(
                                team.object("Train", "old"), "spec: {rows: [{seats: [{}, {}, {}]}, {seats: [{}]}]}"))
                .map(answer -> Yaml.parse(Json.write(Stream.of("/spec", "/metadata/labels", "/metadata/annotations")
                                .map(answer.allowed()::at)
                                .toList())
                        .replaceAll("kube-api-access-\\w+", "token")))
                .toList();
    }
}
