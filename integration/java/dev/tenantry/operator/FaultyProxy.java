package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.CLUSTER;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.NetClientOptions;
import io.vertx.core.net.NetServerOptions;
import io.vertx.core.net.NetSocket;
import io.vertx.core.net.PemKeyCertOptions;
import io.vertx.core.net.PemTrustOptions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Stands between the operator and the sandbox's API server, reads their traffic, and spoils what it is told to. */
public final class FaultyProxy implements AutoCloseable {
    private static final List<String> ERRORS =
            List.of("429 Too Many Requests", "500 Internal Server Error", "503 Service Unavailable");

    private final Vertx vertx = Vertx.vertx();
    private final Random random = new Random(11);
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final Set<String> hanging = ConcurrentHashMap.newKeySet();
    private final int port;
    final AtomicInteger spoiled = new AtomicInteger();
    final AtomicInteger expiredWatches = new AtomicInteger();
    public volatile double errorRate;
    volatile boolean watchesRefused;
    volatile Predicate<String> refused = line -> false;
    public volatile Consumer<String> onWrite = line -> {};

    public FaultyProxy() {
        var trust = new PemTrustOptions()
                .addCertValue(Buffer.buffer(Base64.getDecoder()
                        .decode(CLUSTER.controlPlane().adminConfig().getCaCertData())));
        var client = vertx.createNetClient(
                new NetClientOptions().setSsl(true).setTrustOptions(trust).setHostnameVerificationAlgorithm("HTTPS"));
        Path pki = CLUSTER.controlPlane().kubeconfig().resolveSibling("pki");
        var certificate = new PemKeyCertOptions()
                .setCertPath(pki.resolve("api-server.crt").toString())
                .setKeyPath(pki.resolve("api-server.key").toString());
        port = vertx.createNetServer(new NetServerOptions().setSsl(true).setKeyCertOptions(certificate))
                .connectHandler(operator -> {
                    operator.pause();
                    client.connect(URI.create(CLUSTER.controlPlane().url()).getPort(), "127.0.0.1")
                            .onFailure(down -> operator.close())
                            .onSuccess(server -> links.add(new Link(operator, server)));
                })
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
    }

    /** The operator's flag that sends it through here, as its own ServiceAccount. */
    public String flag(Path dir) throws IOException {
        String token = CLUSTER.controlPlane()
                .kubectl("", "create", "token", "tenantry", "--namespace=tenantry-system")
                .outOrThrow("get a token")
                .strip();
        return "--kubeconfig=" + Files.writeString(dir.resolve("kubeconfig"), """
current-context: a
contexts: [{name: a, context: {cluster: a, user: a}}]
clusters: [{name: a, cluster: {server: "https://127.0.0.1:%d", insecure-skip-tls-verify: true}}]
users: [{name: a, user: {token: %s}}]
""".formatted(port, token));
    }

    /** The informers' watches of the resource, also those opened later, stay open and bring nothing more. */
    void hang(String resource) {
        hanging.add("/" + resource + "?");
    }

    /** Ends every fault. A watch that has lost data is closed. */
    public void heal() {
        links.forEach(link -> link.server.resume());
        errorRate = 0;
        watchesRefused = false;
        refused = line -> false;
        onWrite = line -> {};
        hanging.clear();
        links.stream().filter(link -> link.hung).forEach(link -> link.operator.close());
    }

    void closeWatches() {
        closeWatches(any -> true);
    }

    /** Those whose request's first line matches. */
    public void closeWatches(Predicate<String> which) {
        watches(which).forEach(link -> link.operator.close());
    }

    /** Holds back what they would bring, until it heals. */
    public void delayWatches(Predicate<String> which) {
        watches(which).forEach(link -> link.server.pause());
    }

    private Stream<Link> watches(Predicate<String> which) {
        return links.stream().filter(link -> !link.watched.isEmpty() && which.test(link.watched));
    }

    @Override
    public void close() {
        vertx.close().await();
    }

    private final class Link {
        final NetSocket operator;
        final NetSocket server;
        volatile String watched = "";
        volatile boolean hung;
        boolean loseAnswer;

        Link(NetSocket operator, NetSocket server) {
            this.operator = operator;
            this.server = server;
            operator.handler(this::request)
                    .closeHandler(closed -> {
                        links.remove(this);
                        server.close();
                    })
                    .exceptionHandler(reset -> {})
                    .resume();
            server.handler(this::answer)
                    .closeHandler(closed -> operator.close())
                    .exceptionHandler(reset -> {});
        }

        private void request(Buffer data) {
            String line = data.toString(UTF_8).lines().findFirst().orElse("");
            if (line.endsWith(" HTTP/1.1") && !line.contains("/leases")) {
                watched = line.contains("watch=true") ? line : "";
                if (!line.startsWith("GET")) {
                    onWrite.accept(line);
                }
                boolean spoil = random.nextDouble() < errorRate;
                // Half of the spoiled writes do take effect.
                loseAnswer = spoil && !line.startsWith("GET") && random.nextBoolean();
                if ((spoil && !loseAnswer) || refused.test(line) || (watchesRefused && !watched.isEmpty())) {
                    fail();
                    return;
                }
            }
            server.write(data);
        }

        private void answer(Buffer data) {
            if (!watched.isEmpty() && data.toString(UTF_8).contains("\"code\":410")) {
                expiredWatches.incrementAndGet();
            }
            // Only the watchdog's own watches ask for no bookmarks.
            hung |= hanging.stream().anyMatch(watched::contains) && !watched.contains("allowWatchBookmarks=false");
            if (loseAnswer) {
                fail();
            } else if (!hung) {
                operator.write(data);
            }
        }

        private void fail() {
            operator.handler(null);
            server.handler(null);
            operator.end(Buffer.buffer("HTTP/1.1 " + ERRORS.get(spoiled.incrementAndGet() % ERRORS.size())
                    + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"));
        }
    }
}
