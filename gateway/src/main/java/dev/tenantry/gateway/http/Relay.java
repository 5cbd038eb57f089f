package dev.tenantry.gateway.http;

import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.net.NetSocket;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Passes a request on as it came, and its answer back, both streamed. */
public final class Relay {
    private static final int SWITCHING_PROTOCOLS = 101;
    private static final List<String> ONE_HOP = List.of(
            "Connection",
            "Keep-Alive",
            "Proxy-Authenticate",
            "Proxy-Authorization",
            "Proxy-Connection",
            "TE",
            "Trailer",
            "Transfer-Encoding",
            "Upgrade",
            "Host",
            "Expect",
            "HTTP2-Settings",
            Channels.WAS_POST);

    private Relay() {}

    public static boolean isUpgrade(HttpServerRequest request) {
        return request.headers().contains("Upgrade")
                && request.headers().getAll("Connection").stream()
                        .anyMatch(value -> value.toLowerCase(Locale.ROOT).contains("upgrade"));
    }

    /** {@code forbidden} answers in place of a 403. */
    public static Future<Void> pass(Call call, Function<Reply, Future<Void>> forbidden) {
        HttpServerRequest request = call.request();
        return call.begin(Upstream.Use.PASSED_ON, request.method(), request.uri())
                .compose(outgoing -> {
                    MultiMap headers = endToEnd(request.headers());
                    outgoing.headers().names().forEach(name -> headers.remove(name));
                    outgoing.headers().addAll(headers);
                    if (isUpgrade(request)) {
                        return upgrade(call, outgoing, forbidden);
                    }
                    if (request.headers().contains("Content-Length")
                            || request.headers().contains("Transfer-Encoding")) {
                        outgoing.setChunked(!headers.contains("Content-Length"));
                        // A body that breaks off must not arrive as a whole one.
                        request.pipe().endOnFailure(false).to(outgoing);
                    } else {
                        outgoing.end();
                    }
                    return answer(call, outgoing, forbidden);
                });
    }

    static MultiMap endToEnd(MultiMap headers) {
        MultiMap kept = MultiMap.caseInsensitiveMultiMap().addAll(headers);
        ONE_HOP.forEach(kept::remove);
        return kept;
    }

    private static Future<Void> answer(Call call, HttpClientRequest outgoing, Function<Reply, Future<Void>> forbidden) {
        return call.answerTo(outgoing)
                // The API server hangs up on a body that is too large, and its answer can be lost in that.
                .recover(failure -> Future.failedFuture(
                        call.request().bytesRead() > GatewayLimits.BODY_BYTES
                                ? StatusException.tooLarge("the API server hung up on a body of more than "
                                        + GatewayLimits.BODY_BYTES + " bytes")
                                : failure))
                .compose(incoming -> incoming.code() == HttpURLConnection.HTTP_FORBIDDEN
                        ? incoming.whole().compose(forbidden)
                        : stream(call, incoming));
    }

    private static Future<Void> stream(Call call, Incoming incoming) {
        HttpServerResponse response = call.request().response().setStatusCode(incoming.code());
        response.headers().setAll(endToEnd(incoming.headers()));
        Outlet outlet = call.isShared() ? new Outlet(call) : new Outlet(call).waitingForEver();
        if (incoming.headers().contains("Transfer-Encoding")) {
            // A watch may have nothing to say for a long time, and its client waits for the head.
            response.setChunked(true).writeHead();
        }
        return incoming.read(outlet, outlet::write).compose(end -> outlet.end());
    }

    private static Future<Void> upgrade(
            Call call, HttpClientRequest outgoing, Function<Reply, Future<Void>> forbidden) {
        HttpServerRequest request = call.request();
        outgoing.putHeader("Connection", "Upgrade").putHeader("Upgrade", request.getHeader("Upgrade"));
        if (request.headers().contains(Channels.WAS_POST)) {
            Channels.sendNextAsPost(outgoing.connection());
        }
        return outgoing.connect().compose(response -> {
            if (response.statusCode() != SWITCHING_PROTOCOLS) {
                // The request was never ended, so its connection can carry no other.
                call.whenOver(() -> outgoing.connection().close());
                return answer(call, outgoing, forbidden);
            }
            NetSocket server = response.netSocket().pause();
            call.whenOver(server::close);
            request.response().headers().setAll(response.headers());
            return request.toNetSocket().compose(client -> join(client, server));
        });
    }

    /** When one side closes, the other still gets all that it had sent. */
    private static Future<Void> join(NetSocket client, NetSocket server) {
        Promise<Void> closed = Promise.promise();
        client.pipeTo(server).onComplete(end -> closed.tryComplete());
        server.pipeTo(client).onComplete(end -> closed.tryComplete());
        return closed.future();
    }
}
