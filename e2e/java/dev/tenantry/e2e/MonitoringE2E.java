package dev.tenantry.e2e;

import static dev.tenantry.e2e.RealCluster.KUBECONFIG;
import static dev.tenantry.e2e.RealCluster.ROOT;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A real Prometheus scrapes both replicas, by way of the API server, and runs the chart's queries. */
@ExtendWith(Release.class)
@Order(6)
class MonitoringE2E {
    private static final Path FILES = Path.of("charts/tenantry/files").toAbsolutePath();

    @TempDir
    Path dir;

    private String prometheus;

    @Test
    void everyPanelHasDataAndOnlyTheAlertsThatApplyFire() throws IOException {
        Release.ensureCurrent();
        var crew = Crew.ready("watched", "quota: {hard: {pods: 2}}");
        Stream.of("one", "two")
                .forEach(name -> crew.owner()
                        .create(crew.in("a", "Pod", name), Crew.server(Crew.TOOLS, ""))
                        .allowed());
        crew.update("quota: {hard: {pods: 1}}");
        Ref broken = Ref.cluster("Tenant", "e2e-broken");
        ROOT.apply(broken, "spec: {owners: [{kind: User, name: a, clusterRoles: [no-such-role]}]}")
                .allowed();
        Process proxy = new ProcessBuilder(
                        "kubectl",
                        "--kubeconfig=" + KUBECONFIG,
                        "proxy",
                        "--port=0",
                        "--reject-methods=POST,PUT,PATCH,DELETE",
                        "--accept-paths=/proxy/metrics$")
                .start();
        Process server = start(proxy.inputReader().readLine().replaceFirst(".* ", ""));
        try {
            eventually(() -> assertThat(query("up == 1")).hasSize(2));

            assertThat(Yaml.parse(Files.readString(FILES.resolve("dashboard.json")))
                            .findValuesAsText("expr"))
                    .isNotEmpty()
                    .allSatisfy(panel ->
                            eventually(() -> assertThat(query(panel)).as(panel).isNotEmpty()));
            eventually(() -> assertThat(get("rules").findValuesAsText("health"))
                    .isNotEmpty()
                    .containsOnly("ok"));
            eventually(() -> assertThat(query("ALERTS").findValuesAsText("alertname"))
                    .containsOnly("TenantOverBudget", "TenantNearBudget", "TenantryObjectNotReady"));

            proxy.destroy();
            eventually(() ->
                    assertThat(query("ALERTS").findValuesAsText("alertname")).contains("TenantryHasNoLeader"));
        } finally {
            Stream.of(proxy, server)
                    .forEach(process -> process.destroyForcibly().onExit().join());
            ROOT.delete(broken).allowed();
        }
    }

    /** The labels are those that the chart's ServiceMonitor gives. */
    private Process start(String apiServer) throws IOException {
        String targets = Release.replicas().stream()
                .map(RealCluster::refOf)
                .map(replica -> "{targets: ['%s'], labels: {pod: %s, __metrics_path__: '%s'}}"
                        .formatted(apiServer, replica.name(), Release.healthPath(replica, "/metrics")))
                .collect(joining(", "));
        Path config =
                Files.writeString(dir.resolve("prometheus.yaml"), """
                global: {scrape_interval: 1s, evaluation_interval: 1s}
                rule_files: ['%s']
                scrape_configs: [{job_name: tenantry, static_configs: [%s]}]
                """.formatted(FILES.resolve("alerts.yaml"), targets));
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            prometheus = "127.0.0.1:" + free.getLocalPort();
        }
        return new ProcessBuilder(
                        "prometheus",
                        "--config.file=" + config,
                        "--storage.tsdb.path=" + dir.resolve("data"),
                        "--web.listen-address=" + prometheus)
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target/e2e/prometheus.log").toFile())
                .start();
    }

    private JsonNode query(String expression) {
        return get("query?query=" + URLEncoder.encode(expression, StandardCharsets.UTF_8))
                .at("/data/result");
    }

    private JsonNode get(String path) {
        try (var answer =
                URI.create("http://" + prometheus + "/api/v1/" + path).toURL().openStream()) {
            return Json.MAPPER.readTree(answer);
        } catch (IOException e) {
            throw new AssertionError("Prometheus did not answer " + path, e);
        }
    }
}
