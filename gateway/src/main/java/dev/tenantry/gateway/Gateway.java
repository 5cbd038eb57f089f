package dev.tenantry.gateway;

import dev.tenantry.gateway.access.Directory;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.Channels;
import dev.tenantry.gateway.http.Door;
import dev.tenantry.gateway.http.GatewayLimits;
import dev.tenantry.gateway.http.IdleConnections;
import dev.tenantry.gateway.http.Relay;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.gateway.http.Upstream;
import dev.tenantry.runtime.kubeconfig.Server;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.KeyCertOptions;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTPS server. It sends every request on with its caller's credentials, so it has no power to lend. */
final class Gateway implements AutoCloseable {
    static final String LOOPBACK = "127.0.0.1";

    private static final Logger LOG = LoggerFactory.getLogger(Gateway.class);

    private static final int HEAD_BYTES = 64 << 10;

    private final Vertx vertx;
    private final Call.Surroundings around;
    private final Router router;
    private final IdleConnections idle;
    private IntConsumer answered = code -> {};

    Gateway(Vertx vertx, Server upstream, Door door, Directory directory, GatewayLimits limits) {
        this.vertx = vertx;
        around = new Call.Surroundings(vertx, door, new Upstream(vertx, upstream), limits);
        router = new Router(directory);
        idle = new IdleConnections(vertx);
    }

    /** With one event loop, and the system's own resolver, which knows of VPNs. */
    static Vertx newVertx() {
        System.setProperty("vertx.disableDnsResolver", "true");
        return Vertx.vertx(new VertxOptions()
                .setEventLoopPoolSize(1)
                .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
    }

    GatewayLimits limits() {
        return around.limits();
    }

    /** It hears the status of each request when that ends. */
    void onAnswer(IntConsumer listener) {
        answered = listener;
    }

    HttpServer listen(String address, int port, KeyCertOptions keys) {
        return listen(address, port, new HttpServerOptions().setSsl(true).setKeyCertOptions(keys), router::route);
    }

    InnerPorts listenInside(Optional<String> actsAs) {
        ToIntFunction<Function<Call, Future<Void>>> port =
                route -> listen(LOOPBACK, 0, new HttpServerOptions().setHttp2ClearTextEnabled(false), route)
                        .actualPort();
        return new InnerPorts(
                port.applyAsInt(router::route), port.applyAsInt(call -> Relay.pass(call, call::reply)), actsAs);
    }

    private HttpServer listen(String address, int port, HttpServerOptions options, Function<Call, Future<Void>> route) {
        options.setTcpKeepAlive(true)
                .setMaxInitialLineLength(HEAD_BYTES)
                .setMaxHeaderSize(HEAD_BYTES)
                .setMaxChunkSize(HEAD_BYTES)
                .setHandle100ContinueAutomatically(true)
                .setWebSocketSubProtocols(List.of("*"))
                .setPerFrameWebSocketCompressionSupported(false)
                .setPerMessageWebSocketCompressionSupported(false);
        return vertx.createHttpServer(options)
                .exceptionHandler(failure -> LOG.debug("A connection failed: {}", failure.toString()))
                .connectionHandler(this::accept)
                .requestHandler(request -> serve(request, route))
                .listen(port, address)
                .await();
    }

    @Override
    public void close() {
        vertx.close().await();
    }

    private void accept(HttpConnection connection) {
        Channels.acceptPostUpgrades(connection);
        idle.opened(connection);
        connection.exceptionHandler(failure -> LOG.debug("A connection failed: {}", failure.toString()));
    }

    private void serve(HttpServerRequest request, Function<Call, Future<Void>> route) {
        idle.began(request.pause());
        Call call;
        try {
            call = new Call(around, request);
        } catch (RuntimeException e) {
            Call.reply(request.response(), StatusException.replyTo(e));
            wrapUp(request);
            return;
        }
        call.whenOver(() -> wrapUp(request));
        Future.succeededFuture(call)
                .compose(admitted -> {
                    call.portion(limits().requests).take(1);
                    return route.apply(call);
                })
                .onFailure(failure -> {
                    // A Status that reaches the client speaks for itself.
                    if (!call.isOver() && (request.response().headWritten() || !(failure instanceof StatusException))) {
                        LOG.atWarn()
                                .addKeyValue("path", request.path())
                                .log("A request failed: {}", failure.toString());
                    }
                    call.fail(failure);
                })
                .onComplete(result -> call.finish());
    }

    private void wrapUp(HttpServerRequest request) {
        answered.accept(request.response().getStatusCode());
        idle.ended(request);
    }
}
