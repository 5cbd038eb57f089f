package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Keys;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Grants;
import dev.tenantry.testing.Obstacle;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.SharedOperator;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** The presets, with the identities and objects that each platform's own source and docs give. */
@Alone(startsItsOwnOperator = true)
@Order(Turn.OWN_OPERATOR)
@Slow
class PlatformsIT {
    private static final String RESERVED = "reserved key";
    private static final Ref WEBHOOKS = Ref.cluster("MutatingWebhookConfiguration", "tenantry");

    @Test
    void openShiftsControllersDoTheirWorkAndItsKeysAreOutOfOwnersReach() {
        start("--platform=openshift", "--control-plane-group=node-agents");
        String spec = "{serviceAccounts: [{name: agent}], selfService: {}}";
        var team = Team.ready(spec);
        Ref main = team.namespace("main");
        User allocator = powerful("openshift-infra", "namespace-security-allocation-controller");
        User syncer = powerful("openshift-infra", "podsecurity-admission-label-syncer-controller");
        User pullSecrets = powerful("openshift-infra", "serviceaccount-pull-secrets-controller");
        User templates = powerful("openshift-infra", "template-instance-controller");
        String range = "metadata: {annotations: {openshift.io/sa.scc.uid-range: 1000650000/10000}}";
        String secretRef =
                "metadata: {annotations: {openshift.io/internal-registry-pull-secret-ref: agent-dockercfg-a}}";

        team.owner().patch(main, range).refused(RESERVED, "sa.scc.uid-range");
        team.owner().label(main, "openshift.io/run-level", "0").refused(RESERVED);
        team.owner()
                .label(main, "policy-group.network.openshift.io/ingress", "")
                .refused(RESERVED);
        team.owner()
                .patch(main, "metadata: {annotations: {openshift.io/display-name: Ours}}")
                .allowed();
        allocator.patch(main, range).allowed();
        allocator.label(main, Keys.TENANT, "other").refused(RESERVED);
        syncer.label(main, "pod-security.kubernetes.io/warn", "restricted").allowed();
        pullSecrets.patch(team.object("ServiceAccount", "agent"), secretRef).allowed();
        templates.label(team.object("ServiceAccount", "agent"), "a", "b").refused("marks what Tenantry manages");
        ADMIN.as(templates.name(), "node-agents")
                .label(team.object("ServiceAccount", "agent"), "a", "b")
                .allowed();
        assertThat(ADMIN.read(team.object("NetworkPolicy", "tenantry-isolation"))
                        .toString())
                .contains("policy-group.network.openshift.io/ingress", "DoesNotExist");

        // This is who deletes the Namespace on `oc delete project`.
        User projects = ADMIN.asServiceAccount("openshift-apiserver", "openshift-apiserver-sa")
                .dry();
        Grants.bind(projects, null, "cluster-admin");
        eventually(() -> team.owner().create(team.namespace("lab")).allowed());
        projects.patch(main, "metadata: {annotations: {openshift.io/description: Ours}}")
                .allowed();
        Stream.of(
                        "annotations: {image.rules.tenantry.dev/pattern: ''}",
                        "annotations: {openshift.io/description: " + "a".repeat(1025) + "}",
                        "ownerReferences: [{apiVersion: v1, kind: Node, name: gone, uid: gone}]")
                .forEach(change ->
                        projects.patch(main, "metadata: {" + change + "}").refused("through a Project only"));
        projects.delete(main).refused("oc delete namespace");
        projects.delete(team.namespace("lab")).allowed();
    }

    @Test
    void aRewriteOfTheWebhooksOnAutopilotIsLeftAloneButANewPlanStillArrives() {
        start("--platform=gke");
        var team = Team.ready("{}");
        String rewrite =
                "[{op: add, path: /webhooks/0/namespaceSelector/matchExpressions/-, value: {key: kubernetes.io/metadata.name, operator: NotIn, values: [gke-managed-system]}}]";
        ADMIN.jsonPatch(WEBHOOKS, rewrite).allowed();

        // The repair of another object shows that the operator has been through them all since.
        var binding = Ref.cluster("ValidatingAdmissionPolicyBinding", "tenantry-quantities");
        for (int pass = 0; pass < 2; pass++) {
            ADMIN.delete(binding).allowed();
            eventually(() -> ADMIN.read(binding));
        }
        assertThat(ADMIN.read(WEBHOOKS).toString()).contains("gke-managed-system");

        ADMIN.apply(
                        Ref.cluster("OptionType", team.name()),
                        "spec: {fields: [{group: example.com, resource: planes, path: spec.seat}]}")
                .allowed();
        eventually(() -> assertThat(ADMIN.read(WEBHOOKS).toString()).contains(team.name()));
        ADMIN.delete(Ref.cluster("OptionType", team.name())).allowed();
    }

    /** The policy asks what Rancher's webhook asks. */
    @Test
    void onRancherTheOperatorMaySetPodSecurityLabelsAndOwnersCannotJoinAProject() {
        // Beside the installed role, which other tests have taken out of Helm's hands.
        JsonNode rules = Yaml.documents(CLUSTER.controlPlane()
                        .helm("template", "charts/tenantry", "--set=platform=rancher")
                        .outOrThrow("render"))
                .stream()
                .filter(object ->
                        object.at("/metadata/name").asText().equals("tenantry:operator") && object.has("rules"))
                .findFirst()
                .orElseThrow()
                .get("rules");
        ADMIN.create(Ref.cluster("ClusterRole", "on-rancher"), "rules: " + rules)
                .allowed();
        Ref binding = Grants.bind(ADMIN.asServiceAccount("tenantry-system", "tenantry"), null, "on-rancher");
        try (var unused = Obstacle.to(
                "rancher",
                "namespaces",
                "oldObject == null && 'pod-security.kubernetes.io/enforce' in object.metadata.?labels.orValue({}) && !authorizer.group('management.cattle.io').resource('projects').check('updatepsa').allowed()",
                () -> powerful("default", "someone")
                        .dry()
                        .create(
                                Ref.namespace("a"),
                                "metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}"))) {
            start("--platform=rancher");
            var team = Team.ready("{}");

            team.owner()
                    .label(team.namespace("main"), "fleet.cattle.io/managed", "true")
                    .refused(RESERVED);
            team.owner()
                    .patch(team.namespace("main"), "metadata: {annotations: {field.cattle.io/projectId: 'c:p'}}")
                    .refused(RESERVED);
            powerful("cattle-system", "cattle")
                    .patch(team.namespace("main"), "metadata: {annotations: {cattle.io/status: '{}'}}")
                    .allowed();
        } finally {
            ADMIN.delete(binding).allowed();
        }
    }

    private static void start(String... flags) {
        SharedOperator.restart(flags);
        eventually(() -> assertThat(Cluster.probe("/guardz")).isEqualTo("ok"));
    }

    /** RBAC lets it write namespaces and accounts, but it is no platform admin. */
    private static User powerful(String namespace, String account) {
        User user = ADMIN.asServiceAccount(namespace, account);
        Grants.clusterWide(user, "{apiGroups: [''], resources: [namespaces, serviceaccounts], verbs: [create, patch]}");
        return user;
    }
}
