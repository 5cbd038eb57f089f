package dev.tenantry.server;

import dev.tenantry.console.ConsoleServer;
import dev.tenantry.console.web.TokenPorter;
import dev.tenantry.gateway.SharedGateway;
import dev.tenantry.operator.wiring.Logging;
import dev.tenantry.runtime.kubeconfig.Connection;
import dev.tenantry.runtime.kubeconfig.Kubeconfig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "gateway",
        description = "Runs the gateway for everyone who has a bearer token.",
        showDefaultValues = true,
        sortOptions = false)
final class SharedGatewayCommand implements Callable<Integer> {
    /** Until the Service has dropped a replica, clients go on calling it. */
    private static final Duration SHUTDOWN_DELAY = Duration.ofSeconds(3);

    @Option(names = "--kubeconfig", paramLabel = "FILE", description = "Default: the Pod's ServiceAccount.")
    private @Nullable Path kubeconfig;

    @Option(names = "--bind-address", description = "The address that it listens on.")
    private String address = "127.0.0.1";

    @Option(names = "--port", description = "The HTTPS port for clients.")
    private int port = 8443;

    @Option(names = "--health-port", description = "The HTTP port of /healthz, /readyz and /metrics.")
    private int healthPort = 8081;

    @Option(
            names = "--tls-dir",
            paramLabel = "DIR",
            description = "Holds tls.crt and tls.key, which are read again each minute.")
    private Path certificates = Path.of("/etc/tenantry/tls");

    @Option(
            names = "--console-port",
            paramLabel = "PORT",
            description = "Also serves the console, in HTTPS on this port.")
    private @Nullable Integer consolePort;

    @Option(
            names = "--console-host",
            paramLabel = "HOST",
            description = "A Host that the console answers to. Repeatable. Default: any.",
            showDefaultValue = CommandLine.Help.Visibility.NEVER)
    private List<String> consoleHosts = new ArrayList<>();

    @Option(names = "--log-level", description = "One of ${COMPLETION-CANDIDATES}.")
    private Logging.Level logLevel = Logging.Level.info;

    @Override
    public Integer call() throws InterruptedException {
        Logging.switchOn(logLevel);
        Connection own = Kubeconfig.load(kubeconfig, System.getenv()).connect();
        var gateway = new SharedGateway(own, new SharedGateway.Options(address, port, healthPort, certificates));
        gateway.start(keys -> Stream.ofNullable(consolePort)
                .map(wanted -> new ConsoleServer(gateway.listenInside(), new TokenPorter(consoleHosts), own.namespace())
                        .listen(address, wanted, Optional.of(keys)))
                .toList());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            gateway.leaveService();
            CompletableFuture.runAsync(
                            gateway::close,
                            CompletableFuture.delayedExecutor(SHUTDOWN_DELAY.toMillis(), TimeUnit.MILLISECONDS))
                    .join();
            // After SIGTERM the JVM would exit with 143, which Kubernetes shows as an error.
            Runtime.getRuntime().halt(CommandLine.ExitCode.OK);
        }));
        Thread.currentThread().join();
        return CommandLine.ExitCode.OK;
    }
}
