package dev.tenantry.runtime.kubeconfig;

import dev.tenantry.runtime.tls.CertifiedKey;
import io.fabric8.kubernetes.client.vertx5.Vertx5HttpClientFactory;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.WebSocketClientOptions;
import io.vertx.ext.web.client.WebClientOptions;
import java.util.Optional;

/** Makes fabric8's plain HTTP clients with a server's TLS settings and proxy. They add no headers. */
public final class ServerTransport extends Vertx5HttpClientFactory {
    /** One thread for all connections. With more, most requests would be handed from one to another and back. */
    private static final Vertx VERTX = Vertx.vertx(new VertxOptions()
            .setEventLoopPoolSize(1)
            .setUseDaemonThread(true)
            .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));

    private final Server server;
    private final Optional<CertifiedKey> certificate;

    public ServerTransport(Server server, Optional<CertifiedKey> certificate) {
        super(VERTX);
        this.server = server;
        this.certificate = certificate;
    }

    @Override
    protected void additionalConfig(WebClientOptions requests, WebSocketClientOptions webSockets, PoolOptions pool) {
        server.configure(requests, certificate);
        server.configure(webSockets, certificate);
    }
}
