package dev.tenantry.cli.importer;

import static dev.tenantry.cli.importer.Imported.capsule;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.inspect.manifest.ManifestFiles;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The clusters that {@link MigrationIT} does not have. */
class MigrationScriptTest {
    private static final String OWNED =
            "ownerReferences: [{apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, name: solar, uid: u1}]";
    private static final String LABELLED = "labels: {capsule.clastix.io/tenant: solar}";
    private static final String TENANT = capsule(
            "Tenant", "name: solar, finalizers: [controller.projectcapsule.dev/finalize, example.com/keep]", "{}");
    private static final String INSTALLATION = """
            ---
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: manager, namespace: ops, labels: {app.kubernetes.io/name: capsule}}
            spec: {selector: {matchLabels: {app: c}}}
            ---
            apiVersion: admissionregistration.k8s.io/v1
            kind: ValidatingWebhookConfiguration
            metadata: {name: hooks}
            webhooks: [{name: namespaces.validating.projectcapsule.dev}]
            ---
            apiVersion: rbac.authorization.k8s.io/v1
            kind: ClusterRoleBinding
            metadata: {name: makers}
            roleRef: {name: capsule-namespace-provisioner}
            """;

    @Test
    void itAdoptsWhatATenantOwnsOrListsAndIsNotGoingAway() {
        String steps = steps(
                TENANT + "status: {namespaces: [restored]}\n",
                namespace("name: owned, " + OWNED),
                namespace("name: restored, " + LABELLED),
                namespace("name: pretender, " + LABELLED),
                namespace("name: terminating, deletionTimestamp: now, " + OWNED));
        assertThat(steps)
                .containsSubsequence(
                        "kubectl label namespace owned restored tenantry.dev/tenant=solar\n",
                        "kubectl patch namespace owned '",
                        "{\"finalizers\":[\"example.com/keep\"]}",
                        "kubectl delete tenant.capsule.clastix.io/solar --cascade=orphan")
                .doesNotContain("pretender", "terminating");
    }

    @Test
    void itGoesNoFurtherUnlessItKnowsHowToStopCapsule() {
        String daemonSet = """
                ---
                apiVersion: apps/v1
                kind: DaemonSet
                metadata: {name: "it's", namespace: ops}
                spec:
                  selector: {matchLabels: {app: c}}
                  template: {spec: {containers: [{image: "ghcr.io/projectcapsule/%s:v1"}]}}
                """;
        assertThat(steps(TENANT, daemonSet.formatted("capsule-proxy")))
                .contains("CAPSULE_IS_STOPPED")
                .doesNotContain("daemonset");
        assertThat(steps(TENANT, daemonSet.formatted("capsule")))
                .contains("kubectl delete 'daemonset.apps/it'\\''s' -n ops", "kubectl wait pods -n ops -l 'app in (c)'")
                .doesNotContain("CAPSULE_IS_STOPPED");
    }

    @Test
    void theProvisionerGoesBeforeTheWebhooksAndTheWebhooksBeforeTheirServer() {
        assertThat(steps(TENANT, INSTALLATION))
                .containsSubsequence(
                        "clusterrolebinding.rbac.authorization.k8s.io/makers\n",
                        "kubectl delete",
                        "validatingwebhookconfiguration.admissionregistration.k8s.io/hooks\n",
                        "\nunhook\nkubectl scale deployment.apps/manager");
    }

    @Test
    void policiesStandInFromBeforeTheWebhooksGoUntilCapsulesObjectsAreDeleted() {
        String configuration = capsule("CapsuleConfiguration", "name: default", "rbac: {provisioner: maker}");
        assertThat(steps(TENANT, INSTALLATION, configuration))
                .containsSubsequence(
                        "kind: ValidatingAdmissionPolicy\n",
                        "in [\"capsule-namespace-provisioner\",\"maker\"]",
                        "\nunhook\n",
                        "kubectl delete networkpolicies",
                        "kubectl delete validatingadmissionpolicybindings,validatingadmissionpolicies");
    }

    @Test
    void itDoesNotWaitForWhatACordonHoldsUp() {
        String home = namespace("name: home, " + OWNED);
        String replication = capsule("TenantResource", "name: shared, namespace: home", "resources: []");
        String wait = "kubectl wait tenantresource.tenantry.dev/shared -n home";
        assertThat(steps(TENANT, home, replication)).contains(wait);
        assertThat(steps(capsule("Tenant", "name: solar", "cordoned: true"), home, replication))
                .doesNotContain(wait);
    }

    @Test
    void promotedServiceAccountsStayOwners() {
        String tenant = TENANT
                + "status: {owners: [{kind: ServiceAccount, name: 'system:serviceaccount:a:b', clusterRoles: [edit]}]}\n";
        new Imported(cluster(tenant).convert())
                .has("Tenant", "/spec/owners", "[{kind: ServiceAccount, name: b, namespace: a, clusterRoles: [edit]}]");
        Imported.from(tenant).has("Tenant", "/spec/owners", "");
    }

    private static String namespace(String metadata) {
        return "---\n{apiVersion: v1, kind: Namespace, metadata: {" + metadata + "}}\n";
    }

    private static CapsuleCluster cluster(String... documents) {
        return new CapsuleCluster(ManifestFiles.read(
                List.of(Path.of("-")),
                new ByteArrayInputStream(String.join("", documents).getBytes(UTF_8))));
    }

    private static String steps(String... documents) {
        CapsuleCluster cluster = cluster(documents);
        return cluster.steps(cluster.convert());
    }
}
