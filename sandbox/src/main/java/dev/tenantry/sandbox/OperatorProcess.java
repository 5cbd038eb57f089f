package dev.tenantry.sandbox;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operator as a child JVM, with the arguments and the ServiceAccount that the chart gave its Deployment. */
public final class OperatorProcess {
    static final String PRIMARY_NAME = "operator";

    /** As in the image, under the chart's memory limit. */
    private static final List<String> JVM_FLAGS = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xms24m",
            "-XX:NewSize=8m",
            "-XX:MaxNewSize=16m",
            "-XX:MinHeapFreeRatio=20",
            "-XX:MaxRAM=512m",
            "-XX:MaxRAMPercentage=60",
            "-XX:+ExitOnOutOfMemoryError");

    private static final Duration GRACE = Duration.ofSeconds(10);

    private final String name;
    private final String identity;
    private final Chart chart;
    private final Supervisor supervisor;
    private final URI healthUrl = Loopback.url("http", Loopback.freePort());
    private final URI webhookUrl = Loopback.url("https", Loopback.freePort());
    private final URI registeredWebhookUrl;
    private volatile ChildProcess process;

    /** @param registeredWebhookUrl where the API server is to call, if not this process */
    private OperatorProcess(
            String name, String identity, Chart chart, @Nullable URI registeredWebhookUrl, List<String> extraArgs) {
        this.name = name;
        this.identity = identity;
        this.chart = chart;
        this.supervisor = chart.controlPlane().supervisor();
        this.registeredWebhookUrl = Objects.requireNonNullElse(registeredWebhookUrl, webhookUrl);
        this.process = launch(extraArgs);
    }

    static OperatorProcess startPrimary(Chart chart) {
        var operator = new OperatorProcess(PRIMARY_NAME, "sandbox", chart, null, List.of());
        operator.process.awaitReady(Probes.answersOk(operator.healthUrl.resolve("/guardz")));
        return operator;
    }

    OperatorProcess startReplica(String replicaIdentity, List<String> extraArgs) {
        return new OperatorProcess(
                PRIMARY_NAME + "-" + replicaIdentity, replicaIdentity, chart, registeredWebhookUrl, extraArgs);
    }

    /** Starts it again on the same ports, with the Deployment's present arguments, and returns when it is ready. */
    public synchronized void start(String... extraArgs) {
        if (isAlive()) {
            throw new SandboxException(name + " is already running");
        }
        process = launch(List.of(extraArgs));
    }

    /** Sends SIGKILL and waits. */
    public void kill() {
        process.kill();
    }

    /** Sends SIGTERM and waits. SIGKILL follows after ten seconds. */
    public void stop() {
        process.stop();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public long pid() {
        return process.pid();
    }

    public Path log() {
        return supervisor.directory().log(name);
    }

    /** The health server's root, with no path. */
    public URI healthUrl() {
        return healthUrl;
    }

    /** The root of this process's own webhook server. The API server calls only the first operator's. */
    public URI webhookUrl() {
        return webhookUrl;
    }

    /** Reports it if the present process ends other than through {@link #stop} or {@link #kill}. */
    public void onDeath(Consumer<SandboxException> listener) {
        process.onDeath(listener);
    }

    private ChildProcess launch(List<String> extraArgs) {
        Path kubeconfig = supervisor.directory().privateFolder("pki").resolve(name + ".kubeconfig");
        chart.controlPlane().kubeconfigs().writeForToken(kubeconfig, chart.operatorToken());

        List<String> command = chart.options().operatorCommand().isEmpty()
                ? ownCommand()
                : chart.options().operatorCommand();
        List<String> args = new ArrayList<>(chart.options().operatorJvmFlags());
        args.addAll(command.subList(1, command.size()));
        args.addAll(chart.operatorArgs());
        args.addAll(List.of(
                "--kubeconfig=" + kubeconfig,
                "--bind-address=" + Loopback.HOST,
                "--webhook-port=" + webhookUrl.getPort(),
                "--webhook-url=" + registeredWebhookUrl,
                "--health-port=" + healthUrl.getPort(),
                "--identity=" + identity));
        args.addAll(extraArgs);

        ChildProcess started = supervisor.start(name, Commands.isolated(Path.of(command.get(0)), args), GRACE);
        PrivateFiles.write(supervisor.directory().pidFile(name), started.pid() + "\n");
        started.awaitReady(Probes.answersOk(healthUrl.resolve("/readyz")));
        return started;
    }

    private static List<String> ownCommand() {
        return Stream.of(
                        List.of(Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString()),
                        JVM_FLAGS,
                        List.of("-cp", System.getProperty("java.class.path"), "dev.tenantry.server.ServerMain"))
                .flatMap(List::stream)
                .toList();
    }
}
