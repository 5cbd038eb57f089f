package dev.tenantry.runtime.client;

import dev.tenantry.runtime.kubeconfig.Server;
import dev.tenantry.runtime.kubeconfig.ServerTransport;
import dev.tenantry.runtime.tls.CertifiedKey;
import io.fabric8.kubernetes.client.http.StandardHttpClient;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The connections to one server. A renewed certificate gets new ones, as the old would go on showing the old. */
final class Transports implements AutoCloseable {
    private static final int CONNECT_SECONDS = 10;
    private static final int DRAIN_SECONDS = 60;

    private final Server server;
    private Optional<CertifiedKey> certificate = Optional.empty();
    private @Nullable StandardHttpClient<?, ?, ?> current;
    private boolean closed;

    Transports(Server server) {
        this.server = server;
    }

    synchronized StandardHttpClient<?, ?, ?> showing(Optional<CertifiedKey> wanted) {
        if (closed) {
            throw new IllegalStateException("the client is closed");
        }
        if (current != null && !certificate.equals(wanted)) {
            CompletableFuture.delayedExecutor(DRAIN_SECONDS, TimeUnit.SECONDS).execute(current::close);
            current = null;
        }
        if (current == null) {
            certificate = wanted;
            current = new ServerTransport(server, wanted)
                    .newBuilder()
                    .connectTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                    .build();
        }
        return current;
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (current != null) {
            current.close();
        }
    }
}
