package dev.tenantry.e2e;

import static dev.tenantry.e2e.RealCluster.ROOT;
import static dev.tenantry.e2e.RealCluster.kubectl;
import static dev.tenantry.e2e.RealCluster.tenantry;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenantry.api.Json;
import dev.tenantry.inspect.verify.Finding;
import dev.tenantry.inspect.verify.Judgement;
import dev.tenantry.inspect.verify.Verification;
import dev.tenantry.testing.Ref;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Release.class)
@Order(3)
class SealedE2E {
    private static final String PROBE = "verify e2e-vault --probe --probe-image=" + Crew.TOOLS + " -o json";
    private static final String TWO_PORTS =
            "{metadata: {labels: {app: %s}}, spec: {terminationGracePeriodSeconds: 0, containers: [{name: app, image: '"
                    + Crew.TOOLS + "', command: [sh, -c, 'httpd -p 9090 -h /tmp; exec httpd -f -p 8080 -h /tmp']}]}}";

    private static final Map<String, String> TARGETS = new LinkedHashMap<>();
    private static Crew vault;
    private static Crew bank;

    @BeforeAll
    static void link() {
        Release.ensureCurrent();
        bank = Crew.ready("bank", "");
        Crew anyone = Crew.ready("anyone", "networkIsolation: {mode: None}");
        vault = Crew.ready("vault", "networkIsolation: {egress: {mode: Tenant}, peers: [e2e-bank], sealed: true}");
        Map<String, Ref> pods = Map.of(
                "client",
                vault.in("a", "Pod", "client"),
                "itself",
                vault.in("b", "Pod", "itself"),
                "linked",
                bank.in("a", "Pod", "linked"),
                "unlinked",
                bank.in("a", "Pod", "unlinked"),
                "open",
                anyone.in("a", "Pod", "open"));
        pods.forEach((name, pod) -> ROOT.create(pod, TWO_PORTS.formatted(name)).allowed());
        bank.owner()
                .create(
                        bank.in("a", "NetworkLink", "api"),
                        "spec: {from: [{tenant: e2e-vault}], podSelector: {matchLabels: {app: linked}}, ports: [{port: 8080}]}")
                .allowed();
        pods.forEach((name, pod) ->
                TARGETS.put(name, Crew.awaitRunning(pod).at("/status/podIP").asText() + " 8080"));
        TARGETS.remove("client");
        TARGETS.put("other-port", TARGETS.get("linked").replace(" 8080", " 9090"));
        TARGETS.put("api-server", "kubernetes.default.svc.cluster.local 443");
    }

    @AfterAll
    static void leave() {
        Stream.of("vault", "bank", "anyone")
                .forEach(name -> kubectl("delete pods --all --namespace=e2e-" + name + "-a"));
    }

    @Test
    void aSealedTenantReachesDnsTheApiServerItselfAndOneLinkedPort() {
        // Each of them answers someone.
        eventually(() ->
                assertThat(reachedFrom("e2e-bank-a unlinked")).contains("linked", "other-port", "unlinked", "open"));
        vault.owner()
                .create(vault.in("a", "NetworkPolicy", "out"), "spec: {podSelector: {}, egress: [{}]}")
                .refused("is sealed");
        vault.owner()
                .create(
                        vault.in("a", "NetworkPolicy", "out"),
                        "spec: {podSelector: {}, egress: [{to: [{namespaceSelector: {matchLabels: {tenantry.dev/tenant: e2e-bank}}}]}]}")
                .allowed();
        // The API server is found by name, so DNS works.
        eventually(() -> assertThat(reachedFrom("e2e-vault-a client"))
                .containsExactlyInAnyOrder("api-server", "itself", "linked"));

        List<Finding> sent = probe().stream().filter(Finding::sent).toList();
        assertThat(sent)
                .allMatch(finding -> finding.verdict() == Judgement.PASSED)
                .extracting(Finding::check)
                .contains("probe-dns", "probe-api-server", "probe-link", "probe-refused");
        assertThat(sent)
                .anyMatch(finding ->
                        finding.from().contains("e2e-vault") && finding.to().contains("(system)"));
        awaitNothingLeft();

        bank.owner().delete(bank.in("a", "NetworkLink", "api")).allowed();
        eventually(
                () -> assertThat(reachedFrom("e2e-vault-a client")).containsExactlyInAnyOrder("api-server", "itself"));
    }

    @Test
    void theProbeFailsOnANodeThatDoesNotEnforce() throws Exception {
        String enforcement = System.getenv("E2E_ENFORCEMENT");
        assumeTrue(enforcement != null, () -> {
            System.err.println("SKIPPED: E2E_ENFORCEMENT names no command that turns NetworkPolicy off on the nodes");
            return "E2E_ENFORCEMENT";
        });
        assertThat(new ProcessBuilder(enforcement, "0").inheritIO().start().waitFor())
                .isZero();
        try {
            assertThat(probe())
                    .filteredOn(finding -> finding.verdict() == Judgement.FAILED)
                    .isNotEmpty()
                    .allMatch(finding -> finding.sent() && finding.remedy().contains("is not enforced on Node"));
        } finally {
            assertThat(new ProcessBuilder(enforcement, "1").inheritIO().start().waitFor())
                    .isZero();
        }
    }

    @Test
    void anInterruptedProbeLeavesNothing() throws Exception {
        Process probing = new ProcessBuilder(("java -XX:TieredStopAtLevel=1 -jar target/tenantry.jar " + PROBE
                                + " --kubeconfig=" + RealCluster.KUBECONFIG)
                        .split(" "))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        eventually(() -> assertThat(probesOwn()).contains("pod/"));
        probing.destroy();
        assertThat(probing.waitFor()).isEqualTo(143);
        awaitNothingLeft();
    }

    private static List<Finding> probe() {
        return Json.read(tenantry(PROBE).out(), Verification.class).findings();
    }

    private static void awaitNothingLeft() {
        eventually(() -> assertThat(probesOwn()).isEmpty());
    }

    private static String probesOwn() {
        return kubectl(
                        "get pods,namespaces --all-namespaces --selector=app.kubernetes.io/name=tenantry-probe --output=name")
                .outOrThrow("list");
    }

    private static List<String> reachedFrom(String namespaceAndPod) {
        String script = TARGETS.entrySet().stream()
                .map(to -> "(nc -w 2 %s -e true && echo %s) &".formatted(to.getValue(), to.getKey()))
                .collect(joining(" ", "", " wait"));
        return kubectl("exec --namespace=" + namespaceAndPod + " -- sh -c", script)
                .outOrThrow("send packets")
                .lines()
                .toList();
    }
}
