package dev.tenantry.sandbox;

import dev.tenantry.sandbox.Pki.Holder;
import io.fabric8.kubernetes.client.Config;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** etcd, kube-apiserver and kube-controller-manager on loopback. There are no nodes, so no Pod ever runs. */
public final class ControlPlane implements AutoCloseable {
    private static final Duration ETCD_GRACE = Duration.ofSeconds(5);

    private final Supervisor supervisor;
    private final SandboxOptions options;
    private ServerCommands servers;
    private final Kubeconfigs kubeconfigs;
    private final AdminTools admin;
    private final CompletableFuture<SandboxException> failure = new CompletableFuture<>();
    private ChildProcess etcd;
    private ChildProcess apiServer;
    private ChildProcess controllerManager;

    private ControlPlane(SandboxOptions options, Supervisor supervisor) {
        this.options = options;
        this.supervisor = supervisor;
        Toolchain tools = findTools(options);
        options.progress()
                .accept("Starting the control plane from "
                        + tools.path(Tool.API_SERVER).getParent());
        Pki pki = Pki.loadOrCreate(supervisor.directory().privateFolder("pki"));
        URI url = Loopback.url("https", Loopback.freePort());
        servers = new ServerCommands(
                tools,
                minorVersion(tools),
                supervisor.directory(),
                pki,
                Loopback.url("https", Loopback.freePort()),
                url);
        kubeconfigs = new Kubeconfigs(url, pki);
        admin = new AdminTools(
                tools,
                supervisor,
                kubeconfigs.writeForCertificate(pki.folder().resolve("admin.kubeconfig"), Holder.ADMIN));

        etcd = startEtcd();
        apiServer = startApiServer();
        controllerManager = startControllerManager();
    }

    /** Restarts the API server as another version, on the same port and data. */
    public synchronized void upgradeApiServer(String version) {
        Toolchain tools = findTools(options.withKubernetesVersion(version));
        servers = new ServerCommands(
                tools,
                minorVersion(tools),
                servers.directory(),
                servers.pki(),
                servers.etcdUrl(),
                servers.apiServerUrl());
        restartApiServer();
    }

    private Toolchain findTools(SandboxOptions wanted) {
        return new ToolchainFinder(System.getenv(), ReleaseInstaller.Sites.upstream(), supervisor).find(wanted);
    }

    private int minorVersion(Toolchain tools) {
        String reported = supervisor
                .run(Commands.isolated(tools.path(Tool.API_SERVER), List.of("--version")), "", Duration.ofMinutes(1))
                .out();
        Matcher version = Pattern.compile("v1[.]([0-9]+)").matcher(reported);
        return version.find() ? Integer.parseInt(version.group(1)) : 0;
    }

    /** Starts a bare control plane, with no chart and no operator. */
    public static ControlPlane start(SandboxOptions options) {
        return start(options, controlPlane -> controlPlane);
    }

    /** Publishes the kubeconfig once {@code setUp} is done too, and stops everything if any step fails. */
    static <T> T start(SandboxOptions options, Function<ControlPlane, T> setUp) {
        Supervisor supervisor = Supervisor.open(options.dir());
        try {
            var controlPlane = new ControlPlane(options, supervisor);
            T result = setUp.apply(controlPlane);
            controlPlane.kubeconfigs.writeForCertificate(controlPlane.kubeconfig(), Holder.ADMIN);
            return result;
        } catch (RuntimeException | Error e) {
            supervisor.close();
            throw e;
        }
    }

    /** The admin's kubeconfig. The admin is in {@code system:masters}. */
    public Path kubeconfig() {
        return supervisor.directory().kubeconfig();
    }

    /** A fresh copy, which owes nothing to the user's kubeconfig or proxy settings. */
    public Config adminConfig() {
        return kubeconfigs.adminConfig();
    }

    public String url() {
        return servers.apiServerUrl().toString();
    }

    public CommandResult kubectl(@Nullable String stdin, String... args) {
        return admin.run(Tool.KUBECTL, Objects.requireNonNullElse(stdin, ""), args);
    }

    /** For scripts that call kubectl themselves. */
    public Path kubectlProgram() {
        return admin.tools().path(Tool.KUBECTL);
    }

    public CommandResult helm(String... args) {
        return admin.run(Tool.HELM, "", args);
    }

    /** Kills the API server, and returns when a new one is ready on the same port. */
    public synchronized void restartApiServer(String... extraFlags) {
        apiServer.kill();
        apiServer = startApiServer(extraFlags);
    }

    /** Kills etcd, and starts it again. {@code whileDown} gets the folder of its data, as for a backup. */
    public synchronized void restartEtcd(Consumer<Path> whileDown) {
        etcd.kill();
        whileDown.accept(supervisor.directory().privateFolder("etcd"));
        etcd = startEtcd();
    }

    /** The same with all three servers down, as for a restore, after which none may go by what it has cached. */
    public synchronized void restartAll(Consumer<Path> whileDown) {
        controllerManager.kill();
        apiServer.kill();
        restartEtcd(whileDown);
        apiServer = startApiServer();
        controllerManager = startControllerManager();
    }

    /** Completes with the reason if one of the three servers dies. */
    public CompletableFuture<SandboxException> failure() {
        return failure.copy();
    }

    @Override
    public void close() {
        supervisor.close();
    }

    Supervisor supervisor() {
        return supervisor;
    }

    Kubeconfigs kubeconfigs() {
        return kubeconfigs;
    }

    private ChildProcess startEtcd() {
        return startServer(
                Tool.ETCD,
                servers.etcd(),
                ETCD_GRACE,
                Probes.listens(servers.etcdUrl().getPort()));
    }

    // It keeps no state, and on SIGTERM it would wait up to a minute for open watches.
    private ChildProcess startApiServer(String... extraFlags) {
        ProcessBuilder command = servers.apiServer();
        command.command().addAll(List.of(extraFlags));
        BooleanSupplier ready = Probes.answersOk(
                servers.apiServerUrl().resolve("/readyz"), servers.pki().certificate(Holder.CA));
        // It calls itself ready before it has compiled its admission policies, and until then refuses writes.
        BooleanSupplier admits = () -> !kubectl("", "create", "configmap", "ready", "--dry-run=server")
                .err()
                .contains("not yet ready");
        return startServer(
                Tool.API_SERVER, command, Duration.ZERO, () -> ready.getAsBoolean() && admits.getAsBoolean());
    }

    /** It has no port to ask, so it is ready when it has done some work: put back an account and filled a role. */
    private ChildProcess startControllerManager() {
        kubectl("", "delete", "serviceaccount/default", "--namespace=kube-node-lease", "--ignore-not-found")
                .outOrThrow("reach the API server");
        Path kubeconfig = kubeconfigs.writeForCertificate(
                servers.pki().folder().resolve("controller-manager.kubeconfig"), Holder.CONTROLLER_MANAGER);
        return startServer(
                Tool.CONTROLLER_MANAGER,
                servers.controllerManager(kubeconfig),
                Duration.ZERO,
                () -> get("/api/v1/namespaces/kube-node-lease/serviceaccounts/default")
                                        .exitCode()
                                == 0
                        && get("/api/v1/namespaces/default/serviceaccounts/default")
                                        .exitCode()
                                == 0
                        // `admin` gets this from `view` by way of `edit`, so it comes last.
                        && get("/apis/rbac.authorization.k8s.io/v1/clusterroles/admin")
                                .out()
                                .contains("pods/log"));
    }

    private CommandResult get(String path) {
        return kubectl("", "get", "--raw", path);
    }

    private ChildProcess startServer(Tool tool, ProcessBuilder command, Duration grace, BooleanSupplier ready) {
        ChildProcess server = supervisor.start(tool.fileName(), command, grace);
        server.onDeath(failure::complete);
        // A server that died meanwhile is the reason why this one will never be ready.
        server.awaitReady(() -> failure.isDone() || ready.getAsBoolean());
        if (failure.isDone()) {
            throw failure.join();
        }
        return server;
    }
}
