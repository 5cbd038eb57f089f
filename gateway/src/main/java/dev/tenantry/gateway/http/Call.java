package dev.tenantry.gateway.http;

import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.common.Hashes;
import dev.tenantry.runtime.client.RawClient;
import dev.tenantry.runtime.client.RetryAfter;
import dev.tenantry.runtime.kubeconfig.Connection;
import dev.tenantry.runtime.kubeconfig.Credentials;
import dev.tenantry.runtime.kubeconfig.Login;
import io.netty.handler.codec.http2.Http2Error;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClosedException;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One request from a client, and the only way to the API server: as that client, and for as long as it waits. */
public final class Call {
    /** The API server gives up after a minute, so a longer silence is a dead connection. */
    private static final Duration SILENCE = Duration.ofSeconds(70);

    private static final String IMPERSONATE = "Impersonate-";

    /** What the calls of one gateway share. */
    public record Surroundings(Vertx vertx, Door door, Upstream upstream, GatewayLimits limits) {}

    private final Surroundings around;
    private final HttpServerRequest request;
    private final Connection connection;
    private final String credential;
    private final Set<HttpClientRequest> open = new HashSet<>();
    private final Promise<Void> over = Promise.promise();
    private String account;
    private boolean tokenWasGood;

    /** Throws a {@link StatusException} if the door stays shut. */
    public Call(Surroundings around, HttpServerRequest request) {
        this.around = around;
        this.request = request;
        String token = Door.takeToken(request);
        connection = around.door().open(token);
        credential = Hashes.of(token);
        account = credential;
        request.response().closeHandler(closed -> finish());
    }

    public HttpServerRequest request() {
        return request;
    }

    public Vertx vertx() {
        return around.vertx();
    }

    public GatewayLimits limits() {
        return around.limits();
    }

    boolean isShared() {
        return around.door().isShared();
    }

    public Parameters parameters() {
        return Parameters.of(request.uri());
    }

    /** The same for two calls only if the API server takes them for the same person. It gives no token away. */
    public String sender() {
        return credential
                + identityHeaders()
                        .filter(header -> isImpersonation(header.getKey()))
                        .toList();
    }

    /** Until it is known who the caller is, limits count for each token. */
    public void chargeTo(String known) {
        account = known;
    }

    /** Whatever it holds goes back when the call is over. */
    public Ration.Portion portion(Ration ration) {
        Ration.Portion portion = ration.portionOf(account);
        whenOver(portion::close);
        return portion;
    }

    public Future<Incoming> get(String uri, String accept) {
        return send(HttpMethod.GET, uri, accept, "", Buffer.buffer());
    }

    /** Asks a busy server again when it says to. The client cannot, once a part of its answer has gone out. */
    public Future<Incoming> getPatiently(String uri, String accept) {
        return getPatiently(uri, accept, RetryAfter.AS_KUBECTL.retries());
    }

    private Future<Incoming> getPatiently(String uri, String accept, int retries) {
        return get(uri, accept)
                .compose(incoming -> RetryAfter.seconds(
                                incoming.code(), incoming.headers().get("Retry-After"))
                        .filter(seconds -> retries > 0 && seconds < SILENCE.toSeconds())
                        .map(seconds -> incoming.whole()
                                .compose(refusal -> vertx().timer(Math.max(1, seconds * 1000L)))
                                .compose(waited -> getPatiently(uri, accept, retries - 1)))
                        .orElse(Future.succeededFuture(incoming)));
    }

    public Future<Reply> post(String uri, JsonNode object) {
        return send(HttpMethod.POST, uri, RawClient.JSON, RawClient.JSON, Buffer.buffer(object.toString()))
                .compose(Incoming::whole);
    }

    public Future<Incoming> send(HttpMethod method, String uri, String accept, String contentType, Buffer body) {
        return send(tokenWasGood ? Upstream.Use.OWN : Upstream.Use.PASSED_ON, method, uri, accept, contentType, body);
    }

    private Future<Incoming> send(
            Upstream.Use use, HttpMethod method, String uri, String accept, String contentType, Buffer body) {
        return begin(use, method, uri).compose(outgoing -> {
            identityHeaders().forEach(header -> outgoing.headers().add(header.getKey(), header.getValue()));
            outgoing.putHeader("Accept", accept);
            long timer = vertx().setTimer(
                            SILENCE.toMillis(), silent -> outgoing.connection().close());
            outgoing.response().onComplete(any -> vertx().cancelTimer(timer));
            if (body.length() == 0) {
                outgoing.end();
            } else {
                outgoing.putHeader("Content-Type", contentType).end(body);
            }
            return answerTo(outgoing)
                    .recover(failure -> wasNeverRead(outgoing, failure)
                            ? send(Upstream.Use.PASSED_ON, method, uri, accept, contentType, body)
                            : Future.failedFuture(failure));
        });
    }

    /** The API server gives up a shared connection when a token on it expires, and says which requests it still took. */
    private static boolean wasNeverRead(HttpClientRequest outgoing, Throwable failure) {
        return failure instanceof HttpClosedException closed
                && closed.goAway() != null
                && outgoing.streamId() > closed.goAway().getLastStreamId();
    }

    /** The request's own body, for the few that the gateway has to read. */
    public Future<Buffer> body() {
        Promise<Buffer> read = Promise.promise();
        Buffer body = Buffer.buffer();
        Ration.Portion held = portion(limits().bytes);
        request.handler(chunk -> {
            if (body.length() + chunk.length() > GatewayLimits.BODY_BYTES) {
                read.tryFail(
                        StatusException.tooLarge("the body is larger than " + GatewayLimits.BODY_BYTES + " bytes"));
            } else if (!read.future().isComplete()) {
                try {
                    held.take(chunk.length());
                    body.appendBuffer(chunk);
                } catch (StatusException e) {
                    read.fail(e);
                }
            }
        });
        request.end().onSuccess(end -> read.tryComplete(body)).onFailure(read::tryFail);
        request.resume();
        return read.future();
    }

    public Future<Void> reply(Reply reply) {
        return isOver() ? Future.succeededFuture() : reply(request.response(), reply);
    }

    public static Future<Void> reply(HttpServerResponse response, Reply reply) {
        response.headers().setAll(reply.headers()).remove("Content-Length");
        return response.setStatusCode(reply.code()).end(reply.body());
    }

    /** Says what went wrong if nothing has been said yet. Otherwise the answer must not look whole. */
    public void fail(Throwable failure) {
        if (request.response().headWritten()) {
            breakOff();
        } else {
            reply(StatusException.replyTo(failure));
        }
    }

    /** At once, without waiting for a client that does not read. */
    public void breakOff() {
        finish();
        Channels.cut(request.connection());
    }

    public boolean isOver() {
        return over.future().isComplete();
    }

    public void whenOver(Runnable cleanUp) {
        over.future().onComplete(done -> cleanUp.run());
    }

    /** Cancels whatever is still under way for it. */
    public void finish() {
        if (over.tryComplete()) {
            List.copyOf(open).forEach(outgoing -> outgoing.reset(Http2Error.CANCEL.code()));
        }
    }

    /** A request that has the caller's credentials, and is not sent yet. */
    Future<HttpClientRequest> begin(Upstream.Use use, HttpMethod method, String uri) {
        if (isOver()) {
            return Future.failedFuture("the client has gone");
        }
        Credentials credentials = connection.credentials();
        return credentials
                .ready()
                .map(Future::succeededFuture)
                .orElseGet(() -> vertx().executeBlocking(credentials::current))
                .compose(login ->
                        around.upstream().request(use, login, method, uri).map(outgoing -> sign(outgoing, login)));
    }

    Future<Incoming> answerTo(HttpClientRequest outgoing) {
        return outgoing.response()
                .map(Incoming::new)
                .onSuccess(incoming -> incoming.end().onComplete(end -> open.remove(outgoing)))
                .onFailure(failure -> open.remove(outgoing));
    }

    private HttpClientRequest sign(HttpClientRequest outgoing, Login login) {
        // Its futures tell of a failure. Without a handler Vert.x would log it too.
        outgoing.exceptionHandler(failure -> {});
        if (isOver()) {
            outgoing.reset(Http2Error.CANCEL.code());
            throw new IllegalStateException("the client has gone");
        }
        open.add(outgoing);
        connection
                .headers(login, request.headers().contains(IMPERSONATE + "User"))
                .forEach(header -> outgoing.headers().add(header.getKey(), header.getValue()));
        if (isShared()) {
            outgoing.putHeader(
                    "X-Forwarded-For",
                    Stream.concat(
                                    request.headers().getAll("X-Forwarded-For").stream(),
                                    Stream.of(request.remoteAddress().hostAddress()))
                            .collect(joining(", ")));
        }
        outgoing.response().onSuccess(response -> {
            tokenWasGood = response.statusCode() != HTTP_UNAUTHORIZED;
            if (!tokenWasGood) {
                connection.credentials().refused(login);
            }
        });
        return outgoing;
    }

    /** With these, the audit log shows the gateway's own requests as it shows the client's. */
    private Stream<Map.Entry<String, String>> identityHeaders() {
        return request.headers().entries().stream()
                .filter(header ->
                        isImpersonation(header.getKey()) || header.getKey().equalsIgnoreCase("User-Agent"));
    }

    private static boolean isImpersonation(String header) {
        return header.regionMatches(true, 0, IMPERSONATE, 0, IMPERSONATE.length());
    }
}
