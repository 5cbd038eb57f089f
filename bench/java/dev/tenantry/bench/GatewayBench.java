package dev.tenantry.bench;

import static java.util.stream.Collectors.joining;

import dev.tenantry.runtime.webhook.SelfSigned;
import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.server.ServerMain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The gateway as the chart runs it, in a JVM of its own, and {@code tenantry run} through the archive's launcher. */
record GatewayBench(Sandbox sandbox, BareClient client, Table table, Path dir) {
    private static final int LARGE = 100_000;

    void run(List<String> jvmFlags) throws IOException {
        var timer = new ProxyTimer(client, table);
        String token = timer.createOwner();
        client.create(null, BareClient.API + "tenants", """
                {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "proxied"},
                 "spec": {"owners": [{"kind": "ServiceAccount", "name": "developer", "namespace": "default"}], "namespaces": [%s]}}""".formatted(IntStream.range(0, ProxyTimer.NAMESPACES)
                .mapToObj(i -> "{\"name\": \"" + ProxyTimer.namespace(i) + "\"}")
                .collect(joining(","))));
        timer.fill();
        int port = freePort();
        Process gateway = start(port, jvmFlags);
        try (var through = ProxyTimer.client("https://127.0.0.1:" + port, token)) {
            timer.measure("Gateway", "https://127.0.0.1:" + port, token, 1.3);
            timeRun();
            timer.fill(100, 104, LARGE);
            long small = residentAfterLists(gateway, through);
            timer.fill(104, 140, LARGE);
            table.ratio(
                    "Gateway: memory after lists of 200 MB, beside lists of 20 MB",
                    residentAfterLists(gateway, through),
                    small,
                    "MiB",
                    1.1);
        } finally {
            gateway.destroyForcibly();
        }
    }

    private static long residentAfterLists(Process gateway, BareClient through) {
        IntStream.range(0, 5).forEach(i -> through.drain("api/v1/configmaps"));
        return Processes.resident(gateway.pid());
    }

    /** With 50 namespaces {@code tenantry namespaces} would be slower and flatter {@code run}, so this owner has two. */
    private void timeRun() {
        client.create(null, BareClient.API + "tenants", """
                {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "small"},
                 "spec": {"owners": [{"kind": "User", "name": "alice"}], "namespaces": [{"name": "small-a"}, {"name": "small-b"}]}}""");
        client.createOnceAllowed("alice", "api/v1/namespaces/small-b/configmaps", "{\"metadata\": {\"name\": \"m\"}}");
        client.awaitQuiet();
        String kubectl = sandbox.controlPlane().kubectlProgram().toString();
        Runnable run = command("tenantry run --as alice -- " + kubectl + " get configmaps -A");
        Duration first = BareClient.time(run);
        BareClient.until(
                () -> Stream.of(dir.resolve("tenantry").toFile().list()).allMatch(name -> name.endsWith(".jsa")),
                "no archive of classes was made");
        List<Duration> times = Interleaved.medians(
                7,
                List.of(
                        run,
                        command(kubectl + " --as alice get configmaps -n small-a"),
                        command("tenantry namespaces --as alice")));
        table.ratio(
                "What `run` adds to kubectl, beside `tenantry namespaces`",
                times.get(0).minus(times.get(1)),
                times.get(2),
                0.5);
        table.ratio("The same at its very first start", first.minus(times.get(1)), times.get(2));
    }

    private Runnable command(String line) {
        String launcher =
                "tenantry() { home=$PWD jar=$PWD/target/tenantry.jar cache=$HOME/tenantry; . cli/src/dist/launch.sh; }; ";
        var command = new ProcessBuilder("sh", "-c", launcher + line)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment()
                .putAll(Map.of("KUBECONFIG", sandbox.controlPlane().kubeconfig().toString(), "HOME", dir.toString()));
        return () -> {
            try {
                if (command.start().onExit().join().exitValue() != 0) {
                    throw new IllegalStateException(line + " failed");
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    /** The admin's kubeconfig serves only for its watch of RoleBindings. */
    private Process start(int port, List<String> jvmFlags) throws IOException {
        var certificate = SelfSigned.issue("127.0.0.1", Instant.now(), Duration.ofDays(1));
        Files.writeString(dir.resolve("tls.crt"), certificate.certificate());
        Files.writeString(dir.resolve("tls.key"), certificate.key());
        int health = freePort();
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        sandbox.controlPlane()
                .helm("template", Path.of("charts/tenantry").toAbsolutePath().toString(), "--set=gateway.enabled=true")
                .outOrThrow("render the chart")
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith("- -X"))
                .forEach(line -> command.add(line.substring(2)));
        command.add("-XX:MaxRAM=512m");
        command.addAll(jvmFlags);
        command.addAll(List.of(
                "-cp",
                "target/tenantry.jar",
                ServerMain.class.getName(),
                "gateway",
                "--kubeconfig=" + sandbox.controlPlane().kubeconfig(),
                "--tls-dir=" + dir,
                "--port=" + port,
                "--health-port=" + health));
        Process gateway = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(dir.resolve("gateway.log").toFile())
                .start();
        BareClient.until(() -> !gateway.isAlive() || listens(port), "the gateway did not start");
        return gateway;
    }

    private static boolean listens(int port) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException e) {
            return false;
        }
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
