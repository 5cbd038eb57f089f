package dev.tenantry.gateway;

import dev.tenantry.common.Failures;
import dev.tenantry.gateway.access.BindingDirectory;
import dev.tenantry.gateway.http.Door;
import dev.tenantry.gateway.http.GatewayLimits;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.client.Clients;
import dev.tenantry.runtime.client.RawClient;
import dev.tenantry.runtime.kubeconfig.Connection;
import dev.tenantry.runtime.webhook.HealthServer;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServer;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.core.net.PemKeyCertOptions;
import io.vertx.core.net.ServerSSLOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A gateway in the cluster, for everyone who has a bearer token. Its own account only watches RoleBindings. */
public final class SharedGateway implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SharedGateway.class);
    private static final Duration REREAD_CERTIFICATE = Duration.ofMinutes(1);
    private static final Duration STALL_TIMEOUT = Duration.ofMinutes(5);
    private static final int LAST_REQUESTS_SECONDS = 5;

    /** {@code certificates} holds {@code tls.crt} and {@code tls.key}. */
    public record Options(String address, int port, int healthPort, Path certificates) {}

    private final Options options;
    private final KubernetesClient client;
    private final Caches caches;
    private final Vertx vertx = Gateway.newVertx();
    private final Gateway gateway;
    private final List<HttpServer> servers = new CopyOnWriteArrayList<>();
    private volatile Optional<String> notReady = Optional.of("starting");

    public SharedGateway(Connection own, Options options) {
        this.options = options;
        client = Clients.forOperator(own, () -> {
            throw new IllegalStateException("the gateway's own account writes nothing");
        });
        caches = new Caches(new RawClient(client), BindingDirectory.DIGESTS);
        gateway =
                new Gateway(vertx, own.server(), new TokenDoor(own), new BindingDirectory(caches), new GatewayLimits());
    }

    public InnerPorts listenInside() {
        return gateway.listenInside(Optional.empty());
    }

    public int start() {
        return start(keys -> List.of());
    }

    /**
     * Returns its port, once it knows every RoleBinding. Before that its lists would be short.
     *
     * @param others starts more servers with its certificate, which are renewed and stopped with its own
     */
    public int start(Function<KeyCertOptions, List<HttpServer>> others) {
        PemKeyCertOptions keys = readKeys();
        new HealthServer(Map.of("/healthz", caches.watchdog()::problem, "/readyz", () -> notReady), meters()::scrape)
                .listen(vertx, options.address(), options.healthPort());
        caches.start();
        caches.watchdog().start(STALL_TIMEOUT);
        HttpServer listening = gateway.listen(options.address(), options.port(), keys);
        servers.add(listening);
        servers.addAll(others.apply(keys));
        vertx.setPeriodic(
                REREAD_CERTIFICATE.toMillis(),
                timer -> vertx.executeBlocking(this::readKeys)
                        .compose(fresh -> Future.all(servers.stream()
                                .map(server -> server.updateSSLOptions(new ServerSSLOptions().setKeyCertOptions(fresh)))
                                .toList()))
                        .onFailure(failure -> LOG.warn(
                                "Keeps its certificate, as the new one cannot be used: {}",
                                Failures.describe(failure))));
        notReady = Optional.empty();
        return listening.actualPort();
    }

    /** It goes on serving, until the Service has dropped it. */
    public void leaveService() {
        notReady = Optional.of("stopping");
    }

    @Override
    public void close() {
        Future.join(servers.stream()
                        .map(server -> server.shutdown(LAST_REQUESTS_SECONDS, TimeUnit.SECONDS))
                        .toList())
                .await();
        gateway.close();
        caches.close();
        client.close();
    }

    private PrometheusMeterRegistry meters() {
        var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        gateway.onAnswer(code -> Counter.builder("tenantry.gateway.requests")
                .description("Requests that have ended, by status")
                .tag("code", Integer.toString(code))
                .register(meters)
                .increment());
        gateway.limits()
                .all()
                .forEach(ration -> Gauge.builder("tenantry.gateway.in.use", ration::inUse)
                        .description("How much of each limit all callers hold")
                        .tag("limit", ration.what())
                        .register(meters));
        return meters;
    }

    private PemKeyCertOptions readKeys() {
        try {
            return new PemKeyCertOptions()
                    .setCertValue(Buffer.buffer(
                            Files.readAllBytes(options.certificates().resolve("tls.crt"))))
                    .setKeyValue(Buffer.buffer(
                            Files.readAllBytes(options.certificates().resolve("tls.key"))));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read tls.crt and tls.key in " + options.certificates(), e);
        }
    }

    record TokenDoor(Connection own) implements Door {
        @Override
        public Connection open(String token) {
            return own.bearing(token);
        }

        @Override
        public boolean isShared() {
            return true;
        }
    }
}
