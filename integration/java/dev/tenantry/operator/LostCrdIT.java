package dev.tenantry.operator;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Corpus;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.User;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Losing a CRD is a mishap, not a request. It would undo every other test, so it has a sandbox of its own. */
@Order(Turn.OWN_SANDBOX)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Slow
class LostCrdIT {
    private static final String LOST = "CrdLost";
    private static final Ref TENANT = Ref.cluster("Tenant", "solar");
    private static final Ref GRANT = Ref.in("platform", "ReferenceGrant", "to-solar");
    private static final Ref ACCEPTANCE = Ref.in("solar-main", "ReferenceGrant", "accept");
    private static final Ref TARGET = Ref.in("solar-main", "RegistryTarget", "pull");
    private static final Ref LOCAL = Ref.in("solar-main", "TenantResource", "ca");
    private static final Ref GLOBAL = Ref.cluster("GlobalTenantResource", "cards");
    private static final Ref COPY = Ref.in("solar-main", "Secret", "ca");
    private static final Ref CARD = Ref.in("platform", "ConfigMap", "solar");

    private static Sandbox sandbox;
    private static User admin;

    @BeforeAll
    static void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path dir) {
        sandbox = Sandbox.start(SandboxOptions.in(dir));
        admin = User.admin(sandbox.controlPlane());
        sandbox.controlPlane()
                .kubectl(Corpus.read(Path.of("integration/resources/lost-crd.yaml")), "apply", "--filename=-")
                .outOrThrow("apply");
        Status.awaitReason(admin, TENANT, "Provisioned");
        admin.create(
                        ACCEPTANCE,
                        "spec: {from: [{group: tenantry.dev, kind: RegistryBinding, namespace: platform}], to: [{group: tenantry.dev, kind: RegistryTarget}]}")
                .allowed();
        admin.create(TARGET).allowed();
        admin.create(
                        LOCAL,
                        "spec: {resources: [{namespacedItems: [{apiVersion: v1, kind: Secret, namespace: platform, name: ca}]}]}")
                .allowed();
        eventually(() -> Stream.of(COPY, CARD).forEach(admin::read));
        Status.awaitReason(admin, TARGET, "Delivered");
    }

    @AfterAll
    static void stop() {
        sandbox.close();
    }

    @Test
    @Order(1)
    void credentialsStayWithoutTheirRegistryOrBinding() {
        for (Ref lost :
                List.of(Ref.in("platform", "Registry", "harbor"), Ref.in("platform", "RegistryBinding", "harbor"))) {
            JsonNode backup = admin.read(lost);
            loseCrd(
                    lost.kind().equals("Registry") ? "registries" : "registrybindings",
                    () -> Status.awaitReason(admin, TARGET, LOST, lost.kind()));
            assertThat(hosts()).containsExactly("harbor.example.com");

            restore(lost, backup);
            Status.awaitReason(admin, TARGET, "Delivered");
        }
    }

    @Test
    @Order(2)
    void copiesAndCredentialsStayWithoutTheirGrantsUntilThoseAreReallyWithdrawn() {
        Map<Ref, JsonNode> backup = Map.of(GRANT, admin.read(GRANT), ACCEPTANCE, admin.read(ACCEPTANCE));
        JsonNode copy = admin.read(COPY);
        loseCrd(
                "referencegrants",
                () -> Stream.of(LOCAL, TARGET)
                        .forEach(each -> Status.awaitReason(admin, each, LOST, "ReferenceGrant")));
        admin.patch(Ref.in("platform", "Secret", "ca"), "stringData: {a: rotated}")
                .allowed();
        askForAPass(LOCAL);
        assertThat(admin.read(COPY)).isEqualTo(copy);
        assertThat(hosts()).containsExactly("harbor.example.com");

        backup.forEach(LostCrdIT::restore);
        Status.awaitReason(admin, LOCAL, "Replicated");
        Status.awaitReason(admin, TARGET, "Delivered");
        backup.keySet().forEach(grant -> admin.delete(grant).allowed());
        eventually(() -> admin.get(COPY).absent());
        eventually(() -> assertThat(hosts()).isEmpty());
    }

    @Test
    @Order(3)
    void rulesStayInForceAlsoAcrossARestartUntilTheyAreReallyDeleted() {
        var type = Ref.cluster("OptionType", "scheduler");
        var policy = Ref.cluster("TenantPolicy", "solar");
        admin.create(type, "spec: {fields: [{resource: pods, path: spec.schedulerName}]}")
                .allowed();
        admin.create(
                        policy,
                        "spec: {scope: {platformWide: {}}, options: {scheduler: {mode: allowList, values: [default-scheduler]}}}")
                .allowed();
        Status.awaitReason(admin, policy, "InForce");
        Status.awaitReason(admin, Ref.cluster("Guardrails", "cluster"), "InForce");
        JsonNode backup = admin.read(policy);
        Supplier<Answer> forbidden = () -> admin.dry()
                .create(
                        Ref.in("solar-main", "Pod", "p"),
                        "spec: {schedulerName: mine, containers: [{name: a, image: a}]}");

        loseCrd("guardrails", () -> assertThat(status()).contains(LOST, "crd/guardrails.tenantry.dev"));
        loseCrd("optiontypes", () -> {});
        loseCrd("tenantpolicies", () -> eventually(() -> assertThat(status()).contains(LOST, "tenantpolicy/solar")));
        sandbox.operator().kill();
        admin.patch(TENANT, "spec: {displayName: Solar}").allowed();
        sandbox.operator().start();
        Status.awaitReason(admin, TENANT, "Provisioned");
        eventually(() -> assertThat(Cluster.probe(sandbox.operator().healthUrl().resolve("/guardz")))
                .isEqualTo("ok"));

        forbidden.get().refused("limits scheduler");
        admin.read(Ref.cluster("ValidatingAdmissionPolicyBinding", "tenantry-guardrail-anonymous-bindings"));
        assertThat(status()).contains("optiontype/scheduler");

        admin.create(type, "spec: {fields: [{resource: pods, path: spec.schedulerName}]}")
                .allowed();
        restore(policy, backup);
        Status.awaitReason(admin, policy, "InForce");
        eventually(() -> assertThat(status()).doesNotContain(LOST));
        admin.delete(policy).allowed();
        eventually(() -> forbidden.get().allowed());
    }

    @Test
    @Order(4)
    void whatWasRenderedForATenantStaysUntilTheTenantIsReallyDeleted() {
        JsonNode backup = admin.read(TENANT);
        JsonNode uid = admin.read(CARD).at("/metadata/uid");
        loseCrd("tenants", () -> {});
        askForAPass(GLOBAL);
        Status.awaitReason(admin, GLOBAL, LOST, "Tenant");

        restore(TENANT, backup);
        Status.awaitReason(admin, TENANT, "Provisioned");
        Status.awaitReason(admin, GLOBAL, "Replicated");
        assertThat(admin.read(CARD).at("/metadata/uid")).isEqualTo(uid);
        admin.delete(TENANT).allowed();
        eventually(() -> admin.get(CARD).absent());
    }

    @Test
    @Order(5)
    void aTenantKeepsWhatItsClassGaveIt() {
        var shared = Ref.cluster("TenantClass", "silver");
        var wind = Ref.cluster("Tenant", "wind");
        admin.create(shared, "spec: {owners: [{kind: User, name: bob}], namespaces: [{name: '{{tenant.name}}-main'}]}")
                .allowed();
        admin.create(wind, "spec: {className: silver}").allowed();
        Status.awaitReason(admin, wind, "Provisioned");
        JsonNode backup = admin.read(shared);
        loseCrd("tenantclasses", () -> Status.awaitReason(admin, wind, "ClassNotFound"));
        admin.as("bob").read(Ref.all("wind-main", "Pod"));
        restore(shared, backup);
        Status.awaitReason(admin, wind, "Provisioned");
    }

    private static void loseCrd(String plural, Runnable meanwhile) {
        var crd = Ref.cluster("CustomResourceDefinition", plural + ".tenantry.dev");
        JsonNode backup = admin.read(crd);
        admin.delete(crd).allowed();
        eventually(() -> admin.get(crd).absent());
        meanwhile.run();
        restore(crd, backup);
        eventually(() -> admin.read(Ref.all(null, backup.at("/spec/names/kind").asText())));
    }

    private static void restore(Ref ref, JsonNode backup) {
        ObjectNode object = backup.deepCopy();
        object.withObjectProperty("metadata").retain("labels", "annotations");
        eventually(() -> admin.create(ref, object.without("status").toString()).allowed());
    }

    private static void askForAPass(Ref replication) {
        admin.patch(replication, "metadata: {annotations: {tenantry.dev/reconcile-requested: now}}")
                .allowed();
        eventually(() -> assertThat(admin.read(replication)
                        .at("/status/lastHandledReconcile")
                        .asText())
                .isEqualTo("now"));
    }

    private static Stream<String> hosts() {
        return admin.read(TARGET).at("/status/hosts").valueStream().map(JsonNode::asText);
    }

    private static String status() {
        CommandResult result =
                Cli.run("status", "--kubeconfig=" + sandbox.controlPlane().kubeconfig());
        return result.out() + result.err();
    }
}
