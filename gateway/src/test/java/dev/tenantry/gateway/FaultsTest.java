package dev.tenantry.gateway;

import static dev.tenantry.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.gateway.access.Directory;
import dev.tenantry.gateway.http.Channels;
import dev.tenantry.gateway.http.GatewayLimits;
import dev.tenantry.runtime.kubeconfig.Connection;
import dev.tenantry.runtime.kubeconfig.Kubeconfig;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.core.net.PemTrustOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a stand-in for the API server that fails in ways which the real one cannot be made to. */
class FaultsTest {
    private static final String ITEM = "{\"metadata\":{\"name\":\"x\",\"resourceVersion\":\"6\"},\"data\":{\"a\":\""
            + "x".repeat(100_000) + "\"}}";
    private static final String OPENING =
            "{\"kind\":\"ConfigMapList\",\"apiVersion\":\"v1\",\"metadata\":{\"resourceVersion\":\"5\"},\"items\":[";
    private static final String TOO_MANY = "{\"kind\":\"Status\",\"code\":429}";
    private static final String MAPS = "/api/v1/configmaps";

    private final Vertx vertx = Gateway.newVertx();
    private final GatewayLimits limits = new GatewayLimits(Duration.ofSeconds(2));
    private final List<String> asked = new CopyOnWriteArrayList<>();
    private final AtomicInteger namespaces = new AtomicInteger(2);
    private final AtomicLong sent = new AtomicLong();
    private volatile Handler<HttpServerRequest> first =
            request -> request.response().end(OPENING + "{\"metadata\":{}}]}");
    private volatile Handler<HttpServerRequest> second = first;
    private PemTrustOptions trust;
    private HttpClient client;
    private int port;
    private Gateway gateway;

    @BeforeEach
    void start(@TempDir Path dir) throws IOException {
        int upstream = vertx.createHttpServer()
                .connectionHandler(Channels::acceptPostUpgrades)
                .requestHandler(this::answer)
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
        Path kubeconfig = Files.writeString(
                dir.resolve("kubeconfig"),
                "{current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: 'http://127.0.0.1:%d'}}]}"
                        .formatted(upstream));
        Connection own = Kubeconfig.load(kubeconfig, Map.of()).connect();
        Directory directory = (call, caller) -> Future.succeededFuture(new Directory.Entry(
                new TreeMap<>(IntStream.range(0, namespaces.get()).boxed().collect(toMap(i -> "n" + i, i -> ""))), 0));
        var certificate = LoopbackCertificate.issue(Instant.now());
        gateway = new Gateway(Gateway.newVertx(), own.server(), new SharedGateway.TokenDoor(own), directory, limits);
        port = gateway.listen("127.0.0.1", 0, KeyCertOptions.wrap(certificate.keys()))
                .actualPort();
        trust = new PemTrustOptions().addCertValue(Buffer.buffer(certificate.certificate()));
        client = vertx.createHttpClient(
                new HttpClientOptions().setSsl(true).setTrustOptions(trust), new PoolOptions().setHttp1MaxSize(100));
    }

    @AfterEach
    void nothingStaysTaken() {
        vertx.close().await();
        eventually(() -> assertThat(limits.all())
                .allSatisfy(
                        ration -> assertThat(ration.inUse()).as(ration.what()).isZero()));
        gateway.close();
    }

    @Test
    void everyRequestGoesOnAsItsCaller() {
        assertThat(Json.read(body(MAPS), JsonNode.class).path("items")).hasSize(2);
        assertThat(asked).hasSizeGreaterThan(4).allMatch(request -> request.endsWith(" Bearer alice"));
    }

    @Test
    void aFailureBeforeAnythingWasSentIsAStatus() {
        second = request -> request.response()
                .setStatusCode(500)
                .putHeader("Content-Type", "application/json")
                .end("{\"kind\":\"Status\",\"code\":500}");
        assertThat(body(MAPS)).isEqualTo("{\"kind\":\"Status\",\"code\":500}");
        second = request -> request.response()
                .setChunked(true)
                .write(OPENING)
                .onComplete(written -> request.connection().close());
        assertThat(body(MAPS)).contains("\"code\":503", "no whole answer");
        second = request -> request.response().end(OPENING + "{\"metadata\":{}}");
        assertThat(body(MAPS)).contains("\"code\":503", "a list broke off");
    }

    @Test
    void aFailureMidwayBreaksTheStream() {
        first = request -> request.response().end(OPENING + ITEM + "," + ITEM + "]}");
        assertThat(body(MAPS)).endsWith("}\n");
        second = request -> request.response().setStatusCode(500).end();
        assertThatThrownBy(() -> body(MAPS)).hasMessageContaining("closed");
        second = request -> request.response()
                .setChunked(true)
                .write(OPENING)
                .onComplete(written -> request.connection().close());
        assertThatThrownBy(() -> body("/api/v1/namespaces/n1/configmaps")).hasMessageContaining("closed");
    }

    @Test
    void aNamespaceThatIsToldToWaitIsAskedAgain() {
        var refusals = new AtomicInteger(2);
        Handler<HttpServerRequest> list = first;
        first = request -> request.response().end(OPENING + ITEM + "," + ITEM + "]}");
        second = request -> (refusals.getAndDecrement() > 0 ? tooMany(0) : list).handle(request);

        assertThat(Json.read(body(MAPS), JsonNode.class).path("items")).hasSize(3);
    }

    @Test
    void aServerThatStaysBusyIsAskedElevenTimesAndThenQuoted() {
        second = tooMany(0);

        assertThat(body(MAPS)).isEqualTo(TOO_MANY);
        assertThat(asked).filteredOn(request -> request.contains("/n1/")).hasSize(11);
    }

    /** The API server serves only so much of a caller's at once, and an answer that is not read keeps its place. */
    @Test
    void answersThatWaitForTheirTurnDoNotKeepAnEarlierOneOut() {
        namespaces.set(4);
        var places = new AtomicInteger(3);
        var served = new AtomicBoolean();
        Handler<HttpServerRequest> list = first;
        second = request -> {
            if (served.get()) {
                list.handle(request);
            } else {
                places.decrementAndGet();
                request.response()
                        .closeHandler(closed -> places.incrementAndGet())
                        .setChunked(true)
                        .write(OPENING);
            }
        };
        var turnedAway = new AtomicBoolean();
        first = request -> {
            served.set(turnedAway.getAndSet(true) && places.get() > 0);
            (served.get() ? list : tooMany(1)).handle(request);
        };

        assertThat(Json.read(body(MAPS), JsonNode.class).path("items")).hasSize(4);
    }

    @Test
    void aListIsReadNoFasterThanItsClientWhoIsCutOffInTheEnd() {
        var cut = new AtomicBoolean();
        first = request -> endless(request.response().closeHandler(closed -> cut.set(true)), OPENING, ITEM + ",");
        open("alice", MAPS).await();
        eventually(() -> assertThat(cut).isTrue());
        assertThat(sent.get()).as("what the sockets between them hold").isBetween(1L << 20, 30L << 20);
    }

    @Test
    void aWatchThatPilesUpIsCutOff() {
        var cut = new AtomicBoolean();
        Handler<HttpServerRequest> list = first;
        first = request -> {
            if (request.params().contains("watch")) {
                endless(
                        request.response().closeHandler(closed -> cut.set(true)),
                        "",
                        "{\"type\":\"MODIFIED\",\"object\":" + ITEM + "}\n");
            } else {
                list.handle(request);
            }
        };
        namespaces.set(1);
        open("alice", MAPS + "?watch=true").await();
        eventually(() -> assertThat(cut).isTrue());
        assertThat(sent.get()).isLessThan(64L << 20);
    }

    @Test
    void oneCallersListsHoldUpNoOtherCaller() {
        first = request -> {
            if (request.getHeader("Authorization").endsWith("bob")) {
                second.handle(request);
            }
        };
        IntStream.range(0, 32).forEach(i -> open("alice", MAPS));
        eventually(() -> assertThat(limits.lists.inUse()).isEqualTo(32));
        assertThat(body(MAPS)).contains("\"code\":429", "limit of 32 lists across namespaces for one caller");
        assertThat(open("bob", MAPS).await().statusCode()).isEqualTo(200);
    }

    @Test
    void aBodyThatIsReadMayBeAsLargeAsTheLimit() {
        second = request ->
                request.body().onSuccess(whole -> request.response().end("{\"bytes\":" + whole.length() + "}"));
        IntFunction<String> post = bytes -> client.request(
                        HttpMethod.POST, port, "127.0.0.1", "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews")
                .compose(request -> request.putHeader("Authorization", "Bearer alice")
                        .send(" ".repeat(bytes))
                        .compose(HttpClientResponse::body))
                .await()
                .toString();

        assertThat(post.apply(3 << 20)).isEqualTo("{\"bytes\":3145728}");
        assertThat(post.apply((3 << 20) + 1)).contains("\"code\":413", "larger than 3145728 bytes");
    }

    @Test
    void tooManyNamespacesAreRefusedBeforeAnyIsAsked() {
        namespaces.set(GatewayLimits.NAMESPACES + 1);
        assertThat(body(MAPS)).contains("\"code\":413", "name one with --namespace");
        assertThat(asked).noneMatch(request -> request.contains("/namespaces/"));
        namespaces.set(GatewayLimits.NAMESPACES);
        assertThat(Json.read(body(MAPS), JsonNode.class).path("items")).hasSize(GatewayLimits.NAMESPACES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"GET", "POST"})
    void anUpgradeKeepsItsMethodAndCarriesBytesBothWays(String method) throws Exception {
        first = request -> request.toNetSocket()
                .onSuccess(socket -> socket.handler(bytes -> socket.end(
                        Buffer.buffer((request.headers().contains("Tenantry-Was-Post") ? "POST " : "GET ") + bytes))));
        var tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagerFactory(vertx).getTrustManagers(), null);
        try (Socket socket = tls.getSocketFactory().createSocket("127.0.0.1", port)) {
            socket.setSoTimeout(90_000);
            var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            socket.getOutputStream()
                    .write((method
                                    + " /api/v1/namespaces/n0/pods/p/exec HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer alice\r\nContent-Length: 0\r\nConnection: Upgrade\r\nUpgrade: SPDY/3.1\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(in.lines().takeWhile(line -> !line.isEmpty()).toList())
                    .first()
                    .isEqualTo("HTTP/1.1 101 Switching Protocols");
            socket.getOutputStream().write("ping".getBytes(UTF_8));
            assertThat(in.lines().toList()).containsExactly(method + " ping");
        }
    }

    private void answer(HttpServerRequest request) {
        asked.add(request.path() + " " + request.getHeader("Authorization"));
        HttpServerResponse response = request.response();
        switch (request.path()) {
            case MAPS -> response.setStatusCode(403).end("User \"alice\" cannot list resource \"configmaps\"");
            case "/api/v1" ->
                response.end("{\"resources\":[{\"name\":\"configmaps\",\"kind\":\"ConfigMap\",\"namespaced\":true}]}");
            case "/apis/authentication.k8s.io/v1/selfsubjectreviews" ->
                response.end("{\"status\":{\"userInfo\":{\"username\":\"%s\"}}}"
                        .formatted(request.getHeader("Authorization")));
            case "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews" -> response.end("{}");
            default -> {
                if ("1".equals(request.getParam("limit"))) {
                    response.end(OPENING + "]}");
                } else {
                    (request.path().contains("/n0/") ? first : second).handle(request);
                }
            }
        }
    }

    private static Handler<HttpServerRequest> tooMany(int seconds) {
        return request -> request.response()
                .setStatusCode(429)
                .putHeader("Retry-After", String.valueOf(seconds))
                .end(TOO_MANY);
    }

    private void endless(HttpServerResponse response, String opening, String piece) {
        Runnable fill = () -> {
            while (!response.closed() && !response.writeQueueFull()) {
                response.write(piece);
                sent.addAndGet(piece.length());
            }
        };
        response.setChunked(true)
                .drainHandler(drained -> vertx.runOnContext(later -> fill.run()))
                .write(opening);
        fill.run();
    }

    /** Its body is left unread. */
    private Future<HttpClientResponse> open(String token, String uri) {
        return client.request(HttpMethod.GET, port, "127.0.0.1", uri)
                .compose(request -> request.putHeader("Authorization", "Bearer " + token)
                        .send()
                        .map(HttpClientResponse::pause));
    }

    private String body(String uri) {
        return client.request(HttpMethod.GET, port, "127.0.0.1", uri)
                .compose(request -> request.putHeader("Authorization", "Bearer alice")
                        .send()
                        .compose(HttpClientResponse::body))
                .await()
                .toString();
    }
}
