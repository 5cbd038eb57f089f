package dev.tenantry.console;

import dev.tenantry.common.Failures;
import dev.tenantry.console.web.SecretPorter;
import dev.tenantry.gateway.LocalGateway;
import dev.tenantry.inspect.lint.Lint;
import dev.tenantry.runtime.kubeconfig.Connection;
import java.util.Optional;
import java.util.function.Supplier;

/** The console on loopback for one user, with a gateway of its own. */
public final class LocalConsole implements AutoCloseable {
    private final LocalGateway gateway;
    private final SecretPorter porter;
    private final ConsoleServer server;
    private final int port;

    /** With {@code wanted} as 0 it takes any free port. */
    public LocalConsole(Supplier<Connection> user, int wanted) {
        gateway = LocalGateway.start(user);
        porter = new SecretPorter(gateway.secret());
        server = new ConsoleServer(gateway.listenInside(), porter, Lint.USUAL_NAMESPACE);
        try {
            port = server.listen("127.0.0.1", wanted, Optional.empty()).actualPort();
        } catch (Exception e) { // Vert.x throws a BindException without declaring it.
            close();
            throw new IllegalArgumentException("cannot listen on port " + wanted + ": " + Failures.describe(e), e);
        }
    }

    /** It holds the secret. */
    public String address() {
        return porter.address(port);
    }

    public String addressForOneUse() {
        return porter.addressForOneUse(port);
    }

    @Override
    public void close() {
        server.close();
        gateway.close();
    }
}
