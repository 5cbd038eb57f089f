package dev.tenantry.console;

import static java.util.Objects.requireNonNull;

import dev.tenantry.console.web.Changes;
import dev.tenantry.console.web.Porter;
import dev.tenantry.console.web.Rejected;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.gateway.InnerPorts;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import io.vertx.ext.web.handler.PlatformHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Serves the console. All that it asks of the cluster goes through a gateway, with the token that its {@link Porter} gives. */
public final class ConsoleServer implements AutoCloseable {
    /** What a form may hold, as the browser encodes it. */
    public static final int BODY_BYTES = 1 << 20;

    private static final int WORKERS = 12;
    private static final int HEAD_BYTES = 64 << 10;
    private static final int IDLE_SECONDS = 600;
    private static final String TOKEN = "token";

    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "same-origin",
            "Cross-Origin-Opener-Policy", "same-origin",
            "Cross-Origin-Resource-Policy", "same-origin",
            "Cache-Control", "no-store");

    private static final Map<String, String> ASSETS =
            Map.of("console.css", "text/css", "console.js", "text/javascript", "icon.svg", "image/svg+xml");

    private final Vertx vertx = Vertx.vertx(new VertxOptions()
            .setEventLoopPoolSize(1)
            .setWorkerPoolSize(WORKERS)
            .setMaxWorkerExecuteTime(Duration.ofSeconds(IDLE_SECONDS).toNanos())
            .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
    private final Router router = Router.router(vertx);
    private final Responder responder;

    /** {@code operatorNamespace} is where those look for the operator's Lease who may not ask. */
    public ConsoleServer(InnerPorts gateway, Porter porter, String operatorNamespace) {
        responder = new Responder(gateway, porter, operatorNamespace);
        var changes = new Changes(vertx, gateway);
        // A PlatformHandler may stand before the BodyHandler, so that no stranger's body is read.
        router.route().handler((PlatformHandler) request -> {
            HEADERS.forEach(request.response()::putHeader);
            request.put(TOKEN, porter.admit(request.request())).next();
        });
        router.post().handler(BodyHandler.create(false).setBodyLimit(BODY_BYTES).setMergeFormAttributes(false));
        ASSETS.forEach(this::serveAsset);
        router.get("/changes").handler(request -> changes.serve(request.request(), request.get(TOKEN)));
        Routes.PAGES.forEach((path, page) -> serve(router.get(path), page));
        Routes.FORMS.forEach(
                (path, page) -> serve(router.route(path).method(HttpMethod.GET).method(HttpMethod.POST), page));
        serve(router.get(), visit -> {
            throw Rejected.notFound("The console has no such page.");
        });
        router.route().failureHandler(ConsoleServer::refuse);
    }

    /** Without {@code keys} it speaks plain HTTP. */
    public HttpServer listen(String address, int port, Optional<KeyCertOptions> keys) {
        var options = new HttpServerOptions()
                .setHttp2ClearTextEnabled(false)
                .setMaxHeaderSize(HEAD_BYTES)
                .setMaxFormAttributeSize(BODY_BYTES)
                .setIdleTimeout(IDLE_SECONDS);
        keys.ifPresent(options.setSsl(keys.isPresent())::setKeyCertOptions);
        return vertx.createHttpServer(options)
                .exceptionHandler(broken -> {})
                .requestHandler(router)
                .listen(port, address)
                .await();
    }

    @Override
    public void close() {
        vertx.close().await();
        responder.close();
    }

    private void serve(Route route, Function<Visit, Result> page) {
        route.blockingHandler(request -> responder.respond(request, request.get(TOKEN), page), false);
    }

    private void serveAsset(String name, String type) {
        try (InputStream in = requireNonNull(ConsoleServer.class.getResourceAsStream(name), name)) {
            byte[] content = in.readAllBytes();
            router.get("/" + name)
                    .handler(request -> request.response()
                            .putHeader("Content-Type", type + "; charset=utf-8")
                            .end(Buffer.buffer(content)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In plain text, as whoever is not let in could not load a style sheet either. */
    private static void refuse(RoutingContext request) {
        Rejected why = request.failure() instanceof Rejected rejected
                ? rejected
                : request.statusCode() == HttpURLConnection.HTTP_ENTITY_TOO_LARGE
                        ? new Rejected(
                                request.statusCode(),
                                "A form takes at most 1 MiB. For more, use tenantry preview and kubectl.")
                        : new Rejected(HttpURLConnection.HTTP_BAD_REQUEST, "The console cannot read this request.");
        if (!request.response().headWritten() && !request.response().closed()) {
            request.response()
                    .setStatusCode(why.status())
                    .putHeader("Content-Type", "text/plain; charset=utf-8")
                    .end(why.reason() + "\n");
        }
    }
}
