package dev.tenantry.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.api.Json;
import dev.tenantry.gateway.access.AskedDirectory;
import dev.tenantry.gateway.http.Door;
import dev.tenantry.gateway.http.GatewayLimits;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.runtime.kubeconfig.Connection;
import io.vertx.core.Vertx;
import io.vertx.core.net.KeyCertOptions;
import java.net.HttpURLConnection;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** A gateway on loopback for one user. Whoever shows its secret acts with that user's credentials, and nobody else does. */
public final class LocalGateway implements AutoCloseable {

    private final Gateway gateway;
    private final Connection connection;
    private final String secret;
    private final String certificate;
    private final int port;
    private final AtomicBoolean served = new AtomicBoolean();

    private LocalGateway(Vertx vertx, LoopbackCertificate issued, Connection connection) {
        this.connection = connection;
        var random = new byte[32];
        new SecureRandom().nextBytes(random);
        secret = HexFormat.of().formatHex(random);
        certificate = issued.certificate();
        gateway = new Gateway(
                vertx,
                connection.server(),
                new SecretDoor(),
                new AskedDirectory(connection.namespace()),
                new GatewayLimits());
        gateway.onAnswer(code -> served.compareAndSet(false, code == HttpURLConnection.HTTP_OK));
        port = gateway.listen(Gateway.LOOPBACK, 0, KeyCertOptions.wrap(issued.keys()))
                .actualPort();
    }

    /** What does not depend on the kubeconfig starts while {@code connection} reads it and logs in. */
    public static LocalGateway start(Supplier<Connection> connection) {
        var certificate = CompletableFuture.supplyAsync(() -> LoopbackCertificate.issue(Instant.now()));
        var vertx = CompletableFuture.supplyAsync(Gateway::newVertx);
        try {
            Connection user = connection.get();
            // Now, while a login plugin still has the terminal to itself.
            user.credentials().current();
            return new LocalGateway(vertx.join(), certificate.join(), user);
        } catch (RuntimeException e) {
            vertx.join().close();
            throw e;
        }
    }

    /** Whether a request has been through it, and succeeded. */
    public boolean hasServed() {
        return served.get();
    }

    public InnerPorts listenInside() {
        return gateway.listenInside(connection.impersonation().user());
    }

    public String secret() {
        return secret;
    }

    /** It holds the secret, and none of the user's own credentials. */
    public String kubeconfig(String context) {
        return """
                apiVersion: v1
                kind: Config
                current-context: %1$s
                contexts:
                - name: %1$s
                  context: {cluster: %1$s, user: %1$s, namespace: %2$s}
                clusters:
                - name: %1$s
                  cluster:
                    server: https://%3$s:%4$s
                    certificate-authority-data: %5$s
                users:
                - name: %1$s
                  user:
                    token: "%6$s"
                """.formatted(
                        Json.write(context),
                        Json.write(connection.namespace()),
                        Gateway.LOOPBACK,
                        port,
                        Base64.getEncoder().encodeToString(certificate.getBytes(UTF_8)),
                        secret);
    }

    @Override
    public void close() {
        gateway.close();
    }

    private final class SecretDoor implements Door {
        @Override
        public Connection open(String token) {
            if (!MessageDigest.isEqual(token.getBytes(UTF_8), secret.getBytes(UTF_8))) {
                throw StatusException.unauthorized("this gateway takes only the token in the kubeconfig that it wrote");
            }
            return connection;
        }

        @Override
        public boolean isShared() {
            return false;
        }
    }
}
