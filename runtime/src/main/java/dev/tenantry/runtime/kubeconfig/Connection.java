package dev.tenantry.runtime.kubeconfig;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where a context's requests go, and as whom. */
public record Connection(Server server, Credentials credentials, Impersonation impersonation, String namespace) {
    /** To a port of this very process, in plain HTTP and as nobody. */
    public static Connection onLoopback(int port) {
        var server = new Server(
                Address.ofServer("http://127.0.0.1:" + port).orElseThrow(),
                List.of(),
                true,
                Optional.empty(),
                Optional.empty(),
                new Variables(Map.of()));
        return new Connection(
                server,
                new Credentials(() -> Login.NONE),
                Impersonation.of(Optional.empty(), null, List.of()),
                "default");
    }

    public Connection at(Server other) {
        return new Connection(other, credentials, impersonation, namespace);
    }

    public Connection in(String otherNamespace) {
        return new Connection(server, credentials, impersonation, otherNamespace);
    }

    /** To the same server as this token's holder, and with nothing of this connection's own identity. */
    public Connection bearing(String token) {
        var login = new Login(Optional.of(Login.bearer(token)), Optional.empty(), Instant.MAX);
        return new Connection(
                server,
                new Credentials(login, () -> login),
                Impersonation.of(Optional.empty(), null, List.of()),
                namespace);
    }

    /**
     * What to add to a request.
     *
     * @param impersonates whether the request names a user itself, who must not get the kubeconfig's groups
     */
    public List<Map.Entry<String, String>> headers(Login credential, boolean impersonates) {
        var headers = new ArrayList<>(impersonates ? List.of() : impersonation.headers());
        credential.authorization().ifPresent(value -> headers.add(Map.entry("Authorization", value)));
        return headers;
    }
}
