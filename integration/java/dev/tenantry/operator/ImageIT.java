package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.image.UnpackedImage;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Corpus;
import dev.tenantry.testing.Ref;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the image's entry point as a kubelet would: with the Deployment's arguments, and a ServiceAccount's files. There
 * is no container runtime and no base image here, so paths are moved, and {@code -Dimage.java} names the Java to use.
 */
class ImageIT {
    @Test
    void theEntryPointRunsWithTheChartsArguments(@TempDir Path dir) throws Exception {
        var unpacked = UnpackedImage.of(Path.of("target/image-without-base.tar"), dir);
        Path root = unpacked.root();
        JsonNode image = unpacked.config();
        assertThat(image.path("User").asText()).isEqualTo("65532:65532");

        assertThat(filesIn(root.resolve("app")).stream()
                        .map(file -> file.getFileName().toString()))
                .as("only what runs in a cluster")
                .anyMatch(name -> name.startsWith("tenantry-operator-"))
                .noneMatch(name -> name.matches("tenantry(-sandbox-.*|-testkit-.*|-[0-9].*)?[.]jar"));
        JsonNode container =
                ADMIN.read(Ref.in("tenantry-system", "Deployment", "tenantry")).at("/spec/template/spec/containers/0");
        var command = new ArrayList<>(List.of(
                System.getProperty("image.java", System.getProperty("java.home") + "/bin/java"),
                "-Duser.home=" + root,
                "-Djava.io.tmpdir=" + Files.createDirectory(dir.resolve("tmp")),
                "-XX:MaxRAM=512m",
                "-Dkubernetes.auth.serviceAccount.token="
                        + Files.writeString(
                                dir.resolve("token"),
                                CLUSTER.controlPlane()
                                        .kubectl("", "create", "token", "tenantry", "--namespace=tenantry-system")
                                        .out()
                                        .strip()),
                "-Dkubernetes.certs.ca.file="
                        + Files.write(
                                dir.resolve("ca.crt"),
                                Base64.getDecoder()
                                        .decode(CLUSTER.controlPlane()
                                                .adminConfig()
                                                .getCaCertData()))));
        command.addAll(unpacked.arguments());
        container.path("args").forEach(word -> command.add(word.asText()));
        int health;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            health = free.getLocalPort();
        }
        command.addAll(List.of(
                "--bind-address=127.0.0.1",
                "--health-port=" + health,
                "--webhook-port=0",
                "--webhook-url=" + CLUSTER.operator().webhookUrl(),
                "--identity=image"));

        Path log = dir.resolve("log");
        var builder = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "KUBERNETES_SERVICE_HOST",
                        "127.0.0.1",
                        "KUBERNETES_SERVICE_PORT",
                        "" + URI.create(CLUSTER.controlPlane().url()).getPort(),
                        // As a cluster behind a proxy gives every Pod. Nothing here is to use it.
                        "HTTPS_PROXY",
                        "http://127.0.0.1:" + health,
                        "NO_PROXY",
                        "*.example.com, .svc,10.0.0.0/8"));
        container
                .path("env")
                .forEach(variable -> builder.environment()
                        .put(
                                variable.path("name").asText(),
                                variable.path("value").asText()));
        List<Path> files = filesIn(root);
        Process operator = builder.start();
        try {
            eventually(() -> assertThat(Cluster.probe(URI.create("http://127.0.0.1:" + health
                            + container.at("/readinessProbe/httpGet/path").asText())))
                    .as(Corpus.read(log))
                    .isEqualTo("ok"));
            operator.destroy();
            assertThat(operator.onExit()).succeedsWithin(Duration.ofMinutes(1));
        } finally {
            operator.destroyForcibly();
        }
        assertThat(Files.readAllLines(log))
                .allMatch(line -> line.startsWith("{"))
                .anyMatch(line -> line.contains("\"Stopped\""));
        assertThat(filesIn(root)).as("the root may be read-only").isEqualTo(files);
    }

    private static List<Path> filesIn(Path root) throws IOException {
        try (var files = Files.walk(root)) {
            return files.sorted().toList();
        }
    }
}
