package dev.tenantry.operator.guardrails;

import static dev.tenantry.operator.guardrails.Rails.ANONYMOUS;
import static dev.tenantry.operator.guardrails.Rails.GATEKEEPER;
import static dev.tenantry.operator.guardrails.Rails.GUARDRAILS;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.model.guardrails.GatekeeperPlanner;
import dev.tenantry.model.guardrails.GuardrailPlanner;
import dev.tenantry.sandbox.SandboxOptions;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The Gatekeeper engine on a real API server, with the test standing in for Gatekeeper. It is one story, in order. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Order(Turn.OWN_SANDBOX)
@Slow
class GatekeeperLifecycleIT {
    private static final String ON_GATEKEEPER = "engine: Gatekeeper\n" + ANONYMOUS;
    private static final Ref CRD =
            Ref.cluster("CustomResourceDefinition", "constrainttemplates.templates.gatekeeper.sh");
    private static final Ref WEBHOOK =
            Ref.cluster("ValidatingWebhookConfiguration", "gatekeeper-validating-webhook-configuration");
    private static final Ref DEPLOYMENT = Ref.in(GATEKEEPER, "Deployment", "gatekeeper-controller-manager");
    private static final Ref TEMPLATE =
            Ref.cluster("ConstraintTemplate", GatekeeperPlanner.templateName("anonymous-bindings"));
    private static final Ref CONSTRAINT =
            Ref.cluster("T" + TEMPLATE.name().substring(1), "tenantry-anonymous-bindings");

    private static Rails rails;
    private static User admin;

    @BeforeAll
    static void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path dir) {
        rails = new Rails(SandboxOptions.in(dir)
                .withKubernetesVersion("1.29.4")
                .withChartValues(List.of("guardrails.gatekeeper.rbac=true")));
        admin = rails.admin;
    }

    @AfterAll
    static void stop() {
        rails.close();
    }

    @Test
    @Order(1)
    void withoutAdmissionPoliciesTenantsGetNothingAndAutoWantsGatekeeper() {
        var tenant = Ref.cluster("Tenant", "solar");
        admin.create(
                        tenant,
                        "spec: {owners: [{kind: User, name: alice}], namespaces: [{name: solar}], selfService: {}}")
                .allowed();
        Status.awaitReason(admin, tenant, "UnsupportedCluster");
        eventually(() -> admin.read(Ref.in("solar", "NetworkPolicy", "tenantry-isolation")));
        admin.as("alice").get(Ref.all("solar", "Pod")).refused("cannot list");
        admin.as("alice").get(tenant).refused("cannot get");
        admin.as("alice").dry().create(Ref.namespace("solar-lab")).refused("cannot create");

        rails.set(ANONYMOUS);
        rails.await("InvalidManifest", "no ConfigMap tenantry-system/gatekeeper-release");
    }

    @Test
    @Order(2)
    void someoneElsesGatekeeperIsLeftAloneOnEveryPath() {
        JsonNode theirs = Yaml.parse(Rails.resource("stand-in.yaml").split("---\n", -1)[1]);
        admin.create(CRD, theirs.toString()).allowed();
        rails.provideManifest(Rails.resource("stand-in.yaml"));
        rails.await("ForeignGatekeeper", CRD.name());
        JsonNode before = admin.read(CRD);

        rails.set("managementState: Removed");
        rails.await("Removed");
        admin.delete(GUARDRAILS).allowed();
        eventually(() -> admin.get(GUARDRAILS).absent());
        crash();
        admin.get(GUARDRAILS).absent();
        rails.set(ANONYMOUS);
        rails.await("ForeignGatekeeper");

        assertThat(admin.read(CRD)).isEqualTo(before);
        admin.get(Ref.namespace(GATEKEEPER)).absent();
        admin.delete(CRD).allowed();
    }

    @Test
    @Order(3)
    void eachStepWaitsForTheOneBeforeAndATimeoutShows() {
        rails.set("gatekeeper: {timeout: 1s}\n" + ANONYMOUS);
        rails.await("TimedOut", "after 1s", "Deployment gatekeeper-controller-manager");
        assertThat(admin.read(DEPLOYMENT)
                        .at("/spec/template/spec/containers/0/args/1")
                        .asText())
                .isEqualTo("--exempt-namespace=" + GATEKEEPER);
        admin.get(WEBHOOK).absent();

        rails.set(ANONYMOUS);
        rails.startPods(2);
        rails.await("WaitingForGatekeeper", "take the template");
        assertThat(admin.read(WEBHOOK).at("/webhooks/0/rules/0/operations"))
                .isEqualTo(Yaml.parse("[CREATE, UPDATE, DELETE]"));
        assertThat(admin.read(TEMPLATE)
                        .at("/spec/targets/0/code/0/source/generateVAP")
                        .asBoolean(true))
                .isFalse();

        report(TEMPLATE, "{id: b, observedGeneration: 1, errors: [{message: not for me}]}");
        rails.await("InvalidPolicy", "not for me");
        JsonNode status = takePolicies();
        assertThat(status.path("engine").asText()).isEqualTo("Gatekeeper");
        assertThat(Status.condition(status, "FailsClosed").path("message").asText())
                .contains("fails open");
        assertThat(Status.condition(status, "Verified").path("status").asText()).isEqualTo("False");
    }

    @Test
    @Order(4)
    void driftIsRepairedAndBadCelNeverReachesGatekeeper() {
        admin.patch(CONSTRAINT, "spec: {enforcementAction: warn}").allowed();
        admin.delete(WEBHOOK).allowed();
        eventually(() -> {
            assertThat(admin.read(CONSTRAINT).at("/spec/enforcementAction").asText())
                    .isEqualTo("deny");
            admin.read(WEBHOOK);
        });

        rails.set(
                "policies: {anonymous-bindings: {}, own: {rules: [{apiGroups: [''], resources: [pods], operations: [CREATE]}], validations: [{expression: 'nonsense('}]}}");
        rails.await("InvalidPolicy", "policy own", "Syntax error");
        assertThat(admin.names(Ref.cluster("ConstraintTemplate", null))).containsExactly(TEMPLATE.name());
        rails.set(ANONYMOUS);
    }

    @Test
    @Order(5)
    void anUpgradeOfTheClusterMovesToAdmissionPoliciesAndBringsTenantsToLife() {
        rails.sandbox.controlPlane().upgradeApiServer("1.30.3");
        eventually(() ->
                assertThat(rails.await("InForce").path("engine").asText()).isEqualTo("ValidatingAdmissionPolicy"));
        rails.forbidden().refused("anonymous-bindings");
        admin.get(WEBHOOK).absent();
        eventually(() -> Stream.of(CRD, Ref.namespace(GATEKEEPER))
                .forEach(ref -> admin.get(ref).absent()));
        Status.awaitReason(admin, Ref.cluster("Tenant", "solar"), "Provisioned");
    }

    @Test
    @Order(6)
    void theOldEngineStaysUntilTheNewOneRefusesAlsoAcrossACrash() {
        rails.set(ON_GATEKEEPER);
        rails.startPods(2);
        rails.await("WaitingForGatekeeper", "take the template");
        crash();
        report(TEMPLATE, "{id: b, observedGeneration: 1}");
        eventually(() -> {
            report(
                    CONSTRAINT,
                    "{id: b, observedGeneration: %s, enforced: true}"
                            .formatted(admin.read(CONSTRAINT).at("/metadata/generation")));
            assertThat(Status.condition(admin.read(GUARDRAILS).path("status"), "Ready")
                            .path("reason")
                            .asText())
                    .isEqualTo("NotYetEnforced");
        });
        assertThat(admin.read(GUARDRAILS).at("/status/engine").asText()).isEqualTo("ValidatingAdmissionPolicy");
        rails.forbidden().refused("anonymous-bindings");

        // In Gatekeeper's place, refuse the probe.
        admin.create(Ref.cluster("ValidatingAdmissionPolicy", "stand-in"), """
                spec:
                  matchConstraints: {resourceRules: [{apiGroups: [tenantry.dev], apiVersions: ["*"], resources: [optiontypes], operations: [CREATE]}]}
                  validations: [{expression: "!request.name.startsWith('probe-')", message: %s}]
                """.formatted(
                                GuardrailPlanner.PROBE_REFUSAL))
                .allowed();
        admin.create(
                        Ref.cluster("ValidatingAdmissionPolicyBinding", "stand-in"),
                        "spec: {policyName: stand-in, validationActions: [Deny]}")
                .allowed();
        assertThat(rails.await("InForce").path("engine").asText()).isEqualTo("Gatekeeper");
        assertThat(rails.nativePolicies()).isEmpty();
    }

    @Test
    @Order(7)
    void removalSparesWhatOthersPutIn() {
        admin.create(Ref.cluster("ConstraintTemplate", "theirs")).allowed();
        rails.set("managementState: Removed");
        rails.await("Removed");
        assertThat(admin.names(Ref.cluster("ConstraintTemplate", null))).containsExactly("theirs");
        Stream.of(WEBHOOK, DEPLOYMENT).forEach(ref -> admin.get(ref).absent());
    }

    /** Does what Gatekeeper would: takes the template, makes the constraint's CRD, and takes the constraint. */
    private static JsonNode takePolicies() {
        report(TEMPLATE, "{id: b, observedGeneration: 1}");
        rails.await("WaitingForGatekeeper", "the constraint's CRD");
        admin.create(
                        Ref.cluster("CustomResourceDefinition", TEMPLATE.name() + ".constraints.gatekeeper.sh"),
                        """
                spec:
                  group: constraints.gatekeeper.sh
                  scope: Cluster
                  names: {kind: %s, plural: %s}
                  versions:
                    - {name: v1beta1, served: true, storage: true, subresources: {status: {}},
                       schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
                """.formatted(CONSTRAINT.kind(), TEMPLATE.name()))
                .allowed();
        rails.await("WaitingForGatekeeper", "take the constraint");
        report(CONSTRAINT, "{id: b, observedGeneration: 1, enforced: true}");
        return rails.await("InForce");
    }

    /** One Pod is content, and the other says this. */
    private static void report(Ref object, String secondPod) {
        JsonNode generation = admin.read(object).at("/metadata/generation");
        admin.patch(
                        object.sub("status"),
                        "status: {created: true, byPod: [{id: a, observedGeneration: %s, enforced: true}, %s]}"
                                .formatted(generation, secondPod))
                .allowed();
    }

    private static void crash() {
        rails.sandbox.operator().kill();
        rails.sandbox.operator().start();
    }
}
