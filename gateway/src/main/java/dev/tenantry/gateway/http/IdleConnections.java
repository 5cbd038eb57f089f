package dev.tenantry.gateway.http;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Closes a client's connection when it has carried no request for a while. A quiet watch or shell is a request. */
public final class IdleConnections {
    /** Longer than Go's clients keep an idle connection, so that none writes to one that is closing. */
    private static final Duration IDLE = Duration.ofMinutes(2);

    private final Vertx vertx;
    private final Map<HttpConnection, Use> uses = new HashMap<>();

    /** The next request can begin just before the last one's end is heard of. */
    private static final class Use {
        int requests;
        long timer = -1;
    }

    public IdleConnections(Vertx vertx) {
        this.vertx = vertx;
    }

    public void opened(HttpConnection connection) {
        uses.put(connection, new Use());
        count(connection, 0);
        Channels.whenClosed(
                connection,
                () -> Optional.ofNullable(uses.remove(connection)).ifPresent(use -> vertx.cancelTimer(use.timer)));
    }

    public void began(HttpServerRequest request) {
        count(request.connection(), 1);
    }

    /** A body that nobody has read is dropped, as its client may hear the answer only once it has sent all. */
    public void ended(HttpServerRequest request) {
        if (!request.isEnded()) {
            request.handler(dropped -> {}).resume();
        }
        count(request.connection(), -1);
    }

    private void count(HttpConnection connection, int change) {
        Use use = uses.get(connection);
        if (use != null) {
            vertx.cancelTimer(use.timer);
            use.requests += change;
            if (use.requests == 0) {
                use.timer = vertx.setTimer(IDLE.toMillis(), timer -> Channels.cut(connection));
            }
        }
    }
}
