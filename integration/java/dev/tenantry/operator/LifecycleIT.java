package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Replica;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.User;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** One installation from a restore to its end. That would undo every other test, so it has a sandbox of its own. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Order(Turn.OWN_SANDBOX)
@Slow
class LifecycleIT {
    private static final String IN_NAMESPACE = "--namespace=tenantry-system";
    private static final List<String> ADMISSION_KINDS = List.of(
            "ValidatingAdmissionPolicy",
            "ValidatingAdmissionPolicyBinding",
            "ValidatingWebhookConfiguration",
            "MutatingWebhookConfiguration");

    private static Sandbox sandbox;
    private static User admin;
    private static Team team;
    private static User owner;
    private static Replica replica;

    @BeforeAll
    static void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path dir) {
        sandbox = Sandbox.start(SandboxOptions.in(dir)
                .withChartValues(List.of("operator.tenantsReadTheirOwn=false", "operator.danglingReferences=Warn")));
        admin = User.admin(sandbox.controlPlane());
        team = Team.ready("{selfService: {maxNamespaces: 3}, deletionPolicy: Delete, quota: {hard: {pods: 10}}}");
        owner = admin.as(team.owner().name());
        replica = Replica.global(team, "copies");
    }

    @AfterAll
    static void stop() {
        sandbox.close();
    }

    @Test
    @Order(1)
    void aBackupIsRestoredIntoAnEmptyClusterInAnyOrder() {
        eventually(() -> team.owner().create(team.namespace("lab")).allowed());
        team.awaitNamespaces("$t-main", "$t-lab");
        Policy policy = Policy.of(team, "image: {mode: allowList, values: [registry.k8s.io]}");
        replica.ready(copies("kept", "dropped"));
        team.owner().create(team.object("ConfigMap", "data"), "data: {a: b}").allowed();

        var backup = new ArrayList<>(List.of(
                team.ref(),
                policy.ref(),
                replica.ref(),
                team.namespace("main"),
                team.namespace("lab"),
                Ref.in("tenantry-system", "ConfigMap", "tenantry-budget-" + team.name()),
                Ref.in("tenantry-system", "ConfigMap", "tenantry-namespaces-" + team.name())));
        for (String namespace : List.of(team.main(), team.fill("$t-lab"))) {
            Stream.of("ConfigMap", "Secret", "ResourceQuota", "NetworkPolicy", "RoleBinding")
                    .forEach(kind -> ADMIN.names(Ref.all(namespace, kind))
                            .forEach(name -> backup.add(Ref.in(namespace, kind, name))));
        }
        Collections.shuffle(backup, new Random(Long.getLong("seed", 5)));
        // As a restore tool does, it tries again what had no namespace yet, and leaves what is already there.
        eventually(() -> {
            backup.removeIf(ref -> {
                var object = (ObjectNode) ADMIN.read(ref);
                object.withObjectProperty("metadata").retain("labels", "annotations", "finalizers");
                return Set.of(201, 409)
                        .contains(admin.create(ref, object.without("status").toString())
                                .code());
            });
            assertThat(backup).isEmpty();
        });
        assertWhole();

        admin.patch(replica.ref(), "spec: {" + copies("kept") + "}").allowed();
        eventually(() -> assertThat(admin.names(Ref.all(team.main(), "Secret"))).containsExactly("kept"));
    }

    @Test
    @Order(2)
    void aChartUpgradeLeavesTheCaBundleAlone() {
        var webhooks = Ref.cluster("ValidatingWebhookConfiguration", "tenantry");
        JsonNode before = admin.read(webhooks);
        sandbox.upgradeChart(List.of("operator.workers=4"));
        assertThat(admin.read(webhooks)).isEqualTo(before);
        assertThat(cleanup().err()).contains("still installed");
    }

    @Test
    @Order(3)
    void anUninstallDeletesNothingOfATenantsAndEndsSelfService() {
        owner.create(team.object("Pod", "workload"), Team.POD).allowed();
        sandbox.controlPlane().helm("uninstall", "tenantry", IN_NAMESPACE).outOrThrow("uninstall");
        sandbox.operator().kill();
        eventually(() -> ADMISSION_KINDS.forEach(
                kind -> assertThat(admin.names(Ref.cluster(kind, null))).isEmpty()));
        owner.create(team.namespace("more")).refused("cannot create resource \"namespaces\"");
        owner.label(team.namespace("main"), "a", "b").refused("cannot patch");
        owner.read(team.object("Pod", "workload"));

        assertThat(cleanup("--dry-run").out())
                .contains(
                        "would remove the finalizer from Tenant " + team.name(),
                        "would remove the compiled rules from Namespace " + team.main());
        assertThat(admin.read(team.ref()).toString()).contains(Keys.FINALIZER);
        assertThat(cleanup().exitCode()).isZero();
        Stream.of(team.ref(), replica.ref(), team.namespace("main"))
                .forEach(ref -> assertThat(admin.read(ref)
                                .path("metadata")
                                .<ObjectNode>deepCopy()
                                .without("managedFields")
                                .toString())
                        .doesNotContain(Keys.FINALIZER, Rules.PREFIX));
        assertThat(cleanup().out()).isEmpty();
    }

    @Test
    @Order(4)
    void installingAgainByTemplateAndApplyPicksEverythingUp() {
        String manifests = sandbox.controlPlane()
                .helm(
                        "template",
                        "tenantry",
                        Path.of("charts/tenantry").toAbsolutePath().toString(),
                        IN_NAMESPACE,
                        "--set=replicas=0,operator.tenantsReadTheirOwn=false,operator.leaseDuration=2m")
                .outOrThrow("render");
        sandbox.controlPlane().kubectl(manifests, "apply", "--filename=-").outOrThrow("apply");
        sandbox.operator().start();
        eventually(
                () -> assertThat(admin.read(team.namespace("main")).toString()).contains(Rules.PROVISIONED));
        assertWhole();
        owner.read(team.object("Pod", "workload"));
    }

    @Test
    @Order(5)
    void aBadStoredTenantFailsAloneAndDeletingTheCrdDeletesNothing() {
        var crd = Ref.cluster("CustomResourceDefinition", "tenants.tenantry.dev");
        var bad = Ref.cluster("Tenant", "bad");
        admin.jsonPatch(
                        crd,
                        "[{op: remove, path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/deletionPolicy/enum}]")
                .allowed();
        eventually(() -> admin.create(bad, "spec: {deletionPolicy: Sometimes}").allowed());
        Status.awaitReason(admin, bad, "InvalidSpec", "spec.deletionPolicy", "Sometimes");
        admin.patch(team.ref(), "spec: {displayName: Changed}").allowed();
        Status.awaitReason(admin, team.ref(), "Provisioned");
        owner.get(team.ref()).refused("cannot get resource \"tenants\"");

        admin.delete(crd).allowed();
        eventually(() -> admin.get(crd).absent());
        assertThat(admin.read(team.namespace("main")).at("/status/phase").asText())
                .isEqualTo("Active");
        owner.create(team.object("ConfigMap", "still-mine")).allowed();
    }

    private static void assertWhole() {
        eventually(() -> assertThat(
                        Status.awaitReason(admin, team.ref(), "Provisioned").path("namespaces"))
                .hasSize(2));
        assertThat(owner.read(team.object("ConfigMap", "data")).at("/data/a").asText())
                .isEqualTo("b");
        eventually(() -> {
            owner.read(team.in("lab", "Secret", "kept"));
            owner.dry().create(team.object("Pod", "p"), Team.POD).allowed();
            owner.dry()
                    .create(team.object("Pod", "p"), Team.POD.replace("registry.k8s.io", "evil.example"))
                    .refused("limits image");
            owner.dry().create(team.namespace("third")).allowed();
            assertThat(Stream.of("main", "lab")
                            .mapToInt(each -> admin.read(team.in(each, "ResourceQuota", "tenantry-quota"))
                                    .at("/status/hard/pods")
                                    .asInt())
                            .sum())
                    .isEqualTo(10);
        });
    }

    private static String copies(String... names) {
        return "resources: [{rawItems: [%s]}]"
                .formatted(Stream.of(names)
                        .map(name -> "{apiVersion: v1, kind: Secret, metadata: {name: " + name + "}}")
                        .collect(joining(",")));
    }

    private static CommandResult cleanup(String... flags) {
        return Cli.run(
                "cleanup",
                Stream.concat(Stream.of("--kubeconfig=" + sandbox.controlPlane().kubeconfig()), Stream.of(flags))
                        .toArray(String[]::new));
    }
}
