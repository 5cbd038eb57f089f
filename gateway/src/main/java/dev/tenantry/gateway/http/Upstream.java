package dev.tenantry.gateway.http;

import dev.tenantry.runtime.kubeconfig.Login;
import dev.tenantry.runtime.kubeconfig.Server;
import dev.tenantry.runtime.tls.CertifiedKey;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** The connections to the API server. They show no certificate but the caller's. */
public final class Upstream {
    /**
     * What is passed on has a connection to itself, since the API server closes one on which a token was bad. The
     * gateway's own many requests share a few, once their token has been good.
     */
    enum Use {
        PASSED_ON,
        OWN
    }

    private static final int CONNECT_MILLIS = 10_000;
    /** What a response can buffer while it waits for its turn. */
    private static final int STREAM_WINDOW = 128 << 10;

    private static final int STREAMS_ON_A_CONNECTION = 250;
    /** What was opened with an earlier certificate has this long to end. */
    private static final Duration DRAIN = Duration.ofHours(12);

    private final Vertx vertx;
    private final Server server;
    private final Map<Use, HttpClient> clients = new EnumMap<>(Use.class);
    private Optional<CertifiedKey> certificate = Optional.empty();

    public Upstream(Vertx vertx, Server server) {
        this.vertx = vertx;
        this.server = server;
    }

    Future<HttpClientRequest> request(Use use, Login login, HttpMethod method, String uri) {
        if (!certificate.equals(login.certificate())) {
            clients.values().forEach(client -> client.shutdown(DRAIN.toSeconds(), TimeUnit.SECONDS));
            clients.clear();
            certificate = login.certificate();
        }
        return clients.computeIfAbsent(use, this::client)
                .request(new RequestOptions()
                        .setMethod(method)
                        .setHost(server.host())
                        .setPort(server.port())
                        .setURI(server.pathTo(uri)));
    }

    private HttpClient client(Use use) {
        var options = new HttpClientOptions()
                .setConnectTimeout(CONNECT_MILLIS)
                .setTcpKeepAlive(true)
                .setMaxHeaderSize(1 << 20)
                .setMaxChunkSize(64 << 10);
        server.configure(options, certificate);
        if (use == Use.OWN && server.usesTls()) {
            options.setProtocolVersion(HttpVersion.HTTP_2)
                    .setUseAlpn(true)
                    .setHttp2MultiplexingLimit(STREAMS_ON_A_CONNECTION)
                    // So that the streams which wait never stall the others.
                    .setHttp2ConnectionWindowSize(2 * STREAMS_ON_A_CONNECTION * STREAM_WINDOW)
                    .getInitialSettings()
                    .setInitialWindowSize(STREAM_WINDOW);
        }
        // The limits bound them, and a request must not wait for a watch to end.
        return vertx.createHttpClient(
                options, new PoolOptions().setHttp1MaxSize(30_000).setHttp2MaxSize(200));
    }
}
