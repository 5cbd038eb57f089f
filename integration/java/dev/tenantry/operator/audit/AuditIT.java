package dev.tenantry.operator.audit;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Corpus;
import dev.tenantry.testing.CustomKinds;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * The shared operator does not audit, and guardrails hold for everyone, so this has a sandbox of its own.
 * {@code -Dreport.crds=DIR} takes the two projects' real CRDs in place of stand-ins.
 */
@Order(Turn.OWN_SANDBOX)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AuditIT {
    private static final Ref TENANT = Ref.cluster("Tenant", "solar");
    private static final Ref POLICY = Ref.cluster("TenantPolicy", "images");
    private static final Ref GUARDRAILS = Ref.cluster("Guardrails", "cluster");
    private static final String TEMPLATE =
            "template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: '%s'}], restartPolicy: %s}}";

    private static Sandbox sandbox;
    private static User admin;

    @BeforeAll
    static void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path dir) {
        sandbox = Sandbox.start(SandboxOptions.in(dir));
        admin = User.admin(sandbox.controlPlane());
        admin.create(
                        TENANT,
                        "spec: {owners: [{kind: User, name: alice}], namespaces: [{name: solar-dev}, {name: solar-lab}]}")
                .allowed();
        Status.awaitReason(admin, TENANT, "Provisioned");
        admin.create(
                        in("Deployment", "web"),
                        "spec: {replicas: 3, selector: {matchLabels: {a: b}}, "
                                + TEMPLATE.formatted("nginx:1", "Always") + "}")
                .allowed();
        admin.create(
                        in("CronJob", "nightly"),
                        "spec: {schedule: '@yearly', jobTemplate: {spec: {"
                                + TEMPLATE.formatted("ghcr.io/solar/job:latest", "Never") + "}}}")
                .allowed();
        admin.create(in("ConfigMap", "old"), "data: {debug: 'on'}").allowed();
        eventually(() -> assertThat(admin.names(Ref.all("solar-dev", "Pod"))).hasSize(3));
    }

    @AfterAll
    static void stop() {
        sandbox.close();
    }

    @Test
    @Order(1)
    void violationsAreCountedAndReportedByTheirTopOwner() {
        assertThat(run("audit").outOrThrow("audit")).contains("Would be refused: 0, warned of: 0");
        installReports("wgpolicyk8s.io", "v1alpha2", "PolicyReport", "policyreports");
        admin.create(
                        POLICY,
                        "spec: {scope: {platformWide: {}}, options: {image: {mode: allowList, values: [ghcr.io/solar]}}}")
                .allowed();
        eventually(() -> Stream.of(TENANT, POLICY)
                .forEach(counted -> assertThat(admin.read(counted)
                                .at("/status/violations/count")
                                .asInt())
                        .isOne()));
        assertThat(Cluster.probe(sandbox.operator().healthUrl().resolve("/metrics")))
                .contains("tenantry_violations{kind=\"Tenant\",name=\"solar\"} 1");
        eventually(() -> assertThat(admin.as("alice")
                        .read(in("PolicyReport", "tenantry"))
                        .at("/results/0/resources/0/name")
                        .asText())
                .isEqualTo("web"));
        admin.get(Ref.in("solar-lab", "PolicyReport", "tenantry")).absent();

        CommandResult own = run("audit", "--as=alice", "-o=json");
        assertThat(own.exitCode()).isOne();
        assertThat(Yaml.parse(own.out()).path("offenders"))
                .singleElement()
                .asString()
                .contains("\"kind\":\"Deployment\",\"name\":\"web\"", "\"pods\":3");
        assertThat(Yaml.parse(own.out()).path("notJudged").toString()).contains("guardrails");

        JsonNode counted = admin.read(TENANT);
        installReports("openreports.io", "v1alpha1", "Report", "reports");
        admin.patch(POLICY, "spec: {options: {image: {values: [ghcr.io/solar, quay.io]}}}")
                .allowed();
        eventually(() -> assertThat(admin.as("alice")
                        .read(in("Report", "tenantry"))
                        .at("/summary/fail")
                        .asInt())
                .isOne());
        eventually(() -> admin.get(in("PolicyReport", "tenantry")).absent());
        assertThat(admin.read(TENANT)).isEqualTo(counted);
    }

    @Test
    @Order(2)
    void guardrailsAreJudgedUnlessTheyNeedTheCaller(@TempDir Path dir) throws IOException {
        String onConfigMaps = "rules: [{apiGroups: [''], resources: [configmaps], operations: [CREATE, UPDATE]}]";
        String spec = """
            spec: {policies: {mutable-image-tags: {},
              no-debug: {%s, allowExistingViolations: true, validations: [{expression: "!('debug' in object.?data.orValue({}))", message: no debugging}]},
              not-bob: {%1$s, validations: [{expression: "request.userInfo.username != 'bob'"}]}}}""".formatted(onConfigMaps);
        // Neither a Pod's node nor a default that admission adds may make a workload look refused.
        admin.patch(TENANT, "spec: {limitRange: {limits: [{type: Container, default: {memory: 1Gi}}]}}")
                .allowed();
        admin.create(in("Pod", "scheduled"), "spec: {nodeName: a, containers: [{name: a, image: 'ghcr.io/solar/a:1'}]}")
                .allowed();
        admin.create(
                        Ref.in("solar-lab", "Deployment", "idle"),
                        "spec: {replicas: 0, selector: {matchLabels: {a: b}}, "
                                + TEMPLATE.formatted("ghcr.io/solar/a:1", "Always") + "}")
                .allowed();
        Path onPods = Files.writeString(
                dir.resolve("pods.json"),
                GUARDRAILS.with("""
        spec: {policies: {protected-objects: {}, plain: {rules: [{apiGroups: [''], resources: [pods], operations: [CREATE]}],
          validations: [{expression: "!has(object.spec.nodeName) && object.spec.containers.all(c, has(c.resources) && has(c.resources.limits))"}]}}}""").put("apiVersion", "tenantry.dev/v1alpha1").toString());
        assertThat(run("preview", "-f", onPods.toString()).out())
                .contains("Breaks: 0", "not judged: the guardrail \"protected-objects\"");
        Path file = Files.writeString(
                dir.resolve("guardrails.json"),
                GUARDRAILS.with(spec).put("apiVersion", "tenantry.dev/v1alpha1").toString());
        assertThat(run("preview", "-f", file.toString()).out())
                .contains(
                        "Would break (2)",
                        "CronJob nightly",
                        "needs a digest",
                        "ConfigMap old",
                        "no debugging",
                        "not judged: the guardrail \"not-bob\"");

        admin.patch(GUARDRAILS, spec).allowed();
        Status.awaitReason(admin, GUARDRAILS, "InForce");
        assertThat(run("audit", "solar").out()).contains("Would be refused: 3", "not-bob");
        admin.dry().label(in("ConfigMap", "old"), "a", "b").allowed();
        admin.dry().create(in("ConfigMap", "new"), "data: {debug: 'on'}").refused("no debugging");
        admin.create(in("ConfigMap", "clean")).allowed();
        admin.dry().patch(in("ConfigMap", "clean"), "data: {debug: 'on'}").refused("no debugging");
    }

    @Test
    @Order(3)
    void aWaiverHoldsAndThenLapsesWithTheOperatorDead() {
        var waiver = Ref.cluster("Waiver", "legacy");
        Instant end = Instant.now().plusSeconds(15).truncatedTo(ChronoUnit.SECONDS);
        admin.create(
                        waiver,
                        "spec: {tenantRef: {name: solar}, namespaces: [solar-dev], options: {image: {values: [nginx]}}, guardrails: [mutable-image-tags], reason: moving, expires: '"
                                + end + "'}")
                .allowed();
        Status.awaitReason(admin, waiver, "InForce");
        sandbox.operator().kill();
        User alice = admin.as("alice");
        UnaryOperator<String> pod = image -> "spec: {containers: [{name: a, image: '" + image + "'}]}";
        alice.create(in("Pod", "waived"), pod.apply("nginx:latest")).allowed();
        alice.dry()
                .create(Ref.in("solar-lab", "Pod", "p"), pod.apply("ghcr.io/solar/a:latest"))
                .refused("mutable-image-tags");
        alice.dry().create(in("ConfigMap", "new"), "data: {debug: 'on'}").refused("no debugging");

        eventually(
                () -> alice.dry().create(in("Pod", "p"), pod.apply("nginx:1")).refused("until " + end));
        assertThat(Instant.now()).isAfterOrEqualTo(end);
        alice.dry().create(in("Pod", "p"), pod.apply("ghcr.io/solar/a:latest")).refused("mutable-image-tags");
        assertThat(run("audit", "solar").out()).contains("Pod waived");
        alice.dry().strategicPatch(in("Pod", "waived"), pod.apply("nginx:2")).allowed();
    }

    private static void installReports(String group, String version, String kind, String plural) {
        String real = System.getProperty("report.crds");
        JsonNode crd = real != null
                ? Yaml.documents(Corpus.read(Path.of(real, group + "_" + plural + ".yaml")))
                        .get(0)
                : CustomKinds.definition(group, version, kind, plural);
        admin.apply(Ref.cluster("CustomResourceDefinition", plural + "." + group), crd.toString())
                .allowed();
        eventually(() -> admin.read(Ref.all("default", kind)));
    }

    private static Ref in(String kind, String name) {
        return Ref.in("solar-dev", kind, name);
    }

    private static CommandResult run(String command, String... arguments) {
        return Cli.run(
                command,
                Stream.concat(Stream.of("--kubeconfig=" + sandbox.controlPlane().kubeconfig()), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
