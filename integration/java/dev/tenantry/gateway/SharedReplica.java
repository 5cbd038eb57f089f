package dev.tenantry.gateway;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.console.ConsoleServer;
import dev.tenantry.console.web.TokenPorter;
import dev.tenantry.runtime.kubeconfig.Kubeconfig;
import dev.tenantry.runtime.webhook.SelfSigned;
import dev.tenantry.runtime.webhook.ServingCertificate;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Yaml;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.PemKeyCertOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A gateway as in the cluster, under the account and the RBAC that the chart gives it. */
public record SharedReplica(SharedGateway gateway, int port, int healthPort) implements AutoCloseable {
    private static final ServingCertificate CERTIFICATE = issue();
    private static final Path OWN_KUBECONFIG = install();
    private static SharedReplica common;

    public static synchronized SharedReplica common() {
        if (common == null) {
            common = start(0);
        }
        return common;
    }

    static SharedReplica start(int port) {
        Path certificates = Entrance.file("tls.crt", CERTIFICATE.certificate()).getParent();
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Files.writeString(certificates.resolve("tls.key"), CERTIFICATE.key());
            int health = free.getLocalPort();
            free.close();
            var gateway = new SharedGateway(
                    Kubeconfig.load(OWN_KUBECONFIG, Map.of()).connect(),
                    new SharedGateway.Options("127.0.0.1", port, health, certificates));
            return new SharedReplica(gateway, gateway.start(), health);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What the chart renders from one template. */
    static List<JsonNode> rendered(String template, String values) {
        return Yaml.documents(CLUSTER.controlPlane()
                .helm(
                        "template",
                        Path.of("charts/tenantry").toAbsolutePath().toString(),
                        "--namespace=tenantry-system",
                        "--show-only=templates/" + template,
                        "--set=" + values)
                .outOrThrow("render " + template));
    }

    /** Starts a console beside it, and returns its address. */
    public String serveConsole(List<String> hosts) {
        var keys = new PemKeyCertOptions()
                .setCertValue(Buffer.buffer(CERTIFICATE.certificate()))
                .setKeyValue(Buffer.buffer(CERTIFICATE.key()));
        return "https://127.0.0.1:"
                + new ConsoleServer(gateway.listenInside(), new TokenPorter(hosts), "tenantry-system")
                        .listen("127.0.0.1", 0, Optional.of(keys))
                        .actualPort();
    }

    Entrance entrance(String token) {
        return new Entrance(
                "https://127.0.0.1:" + port,
                Base64.getEncoder().encodeToString(CERTIFICATE.authorities().getBytes(UTF_8)),
                token,
                () -> {});
    }

    String metrics() {
        return Cluster.probe(URI.create("http://127.0.0.1:" + healthPort + "/metrics"));
    }

    @Override
    public void close() {
        gateway.close();
    }

    private static ServingCertificate issue() {
        return SelfSigned.issue("127.0.0.1", Instant.now(), Duration.ofDays(1));
    }

    private static Path install() {
        for (JsonNode object : rendered("gateway.yaml", "gateway.enabled=true,gateway.tlsSecret=none")) {
            String kind = object.path("kind").asText();
            if (kind.matches("ServiceAccount|ClusterRole.*")) {
                ADMIN.apply(
                                Ref.in(
                                        object.at("/metadata/namespace").textValue(),
                                        kind,
                                        object.at("/metadata/name").asText()),
                                object.toString())
                        .allowed();
            }
        }
        return Entrance.toApiServer(Account.tokenOf("tenantry-system", "tenantry-gateway"))
                .kubeconfig();
    }
}
