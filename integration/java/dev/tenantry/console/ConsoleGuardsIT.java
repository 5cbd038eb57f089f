package dev.tenantry.console;

import static dev.tenantry.testing.Cluster.ADMIN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.cli.Main;
import dev.tenantry.gateway.Account;
import dev.tenantry.gateway.SharedReplica;
import dev.tenantry.testing.Team;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Who gets an answer. A browser would not let a test choose these headers. */
class ConsoleGuardsIT {
    private static final Account OWNER = Account.next();
    private static final Vertx VERTX = Vertx.vertx();
    private static final HttpClient HTTP =
            VERTX.createHttpClient(new HttpClientOptions().setTrustAll(true).setVerifyHost(false));

    private record Reply(int code, MultiMap headers, String body) {
        void is(int expected, String words) {
            assertThat(body).contains(words);
            assertThat(code).isEqualTo(expected);
        }
    }

    @AfterAll
    static void stop() {
        VERTX.close().await();
    }

    @Test
    void onLoopbackOnlyTheSecretOpensItAndOnlyItsOwnPagesPost() {
        Team team = OWNER.owns("selfService: {}");
        try (var console = Window.local(OWNER.kubeconfig())) {
            String origin = console.address().replaceFirst("/[?].*", "");
            for (String path : List.of("/", "/console.js", "/changes", "/usage.csv", "/?secret=guess", "/?secret=")) {
                send(origin + path, null).is(401, "with its secret");
            }
            Reply first = send(console.address(), null);
            first.is(200, team.name());
            assertThat(first.headers().get("Content-Security-Policy"))
                    .startsWith("default-src 'none'; script-src 'self'; style-src 'self';")
                    .doesNotContain("unsafe");
            assertThat(first.headers().get("Set-Cookie")).contains("HTTPOnly", "SameSite=Lax");
            String cookie = "Cookie: " + first.headers().get("Set-Cookie").split(";", 2)[0];

            String ticket = console.addressForOneUse();
            send(ticket, null).is(200, team.name());
            send(ticket, null).is(401, "with its secret");

            send(origin, null, cookie).is(200, team.name());
            send(origin, null, cookie, "Host: rebound.test" + origin.substring(origin.lastIndexOf(':')))
                    .is(403, "host name");
            send(origin, null, cookie, "Sec-Fetch-Site: cross-site", "Sec-Fetch-Mode: navigate")
                    .is(200, team.name());
            send(origin, null, cookie, "Sec-Fetch-Site: same-site", "Sec-Fetch-Mode: no-cors")
                    .is(403, "own pages");

            String form = origin + "/tenants/" + team.name() + "/new-namespace";
            String body = "name=" + team.name() + "-new";
            send(form + "?" + body, null, cookie).is(200, "New namespace");
            send(form, body, cookie).is(403, "own pages");
            Stream.of("null", "http://127.0.0.1:1", origin + ".evil.test")
                    .forEach(other ->
                            send(form, body, cookie, "Origin: " + other).is(403, "own pages"));
            send(form, "name=" + "a".repeat(ConsoleServer.BODY_BYTES), cookie, "Origin: " + origin)
                    .is(413, "at most 1 MiB");
            send(origin + "/tenants/..%2F..%2Fsecrets", null, cookie).is(404, "No tenant can have that name");
            ADMIN.get(team.namespace("new")).absent();

            send(form, body, cookie, "Origin: " + origin).is(303, "");
            ADMIN.read(team.namespace("new"));
        }
    }

    @Test
    void aFormTakesAsManyObjectsAsTheLimit() {
        Team team = OWNER.owns("displayName: Limits");
        try (var console = Window.local(OWNER.kubeconfig())) {
            String origin = console.address().replaceFirst("/[?].*", "");
            String cookie = "Cookie: "
                    + send(console.address(), null).headers().get("Set-Cookie").split(";", 2)[0];
            BiFunction<String, String, String> post = (path, manifest) -> send(
                            origin + path,
                            "manifest=" + URLEncoder.encode(manifest, UTF_8),
                            cookie,
                            "Origin: " + origin)
                    .body();
            IntFunction<String> admit = count -> post.apply(
                    "/namespaces/" + team.main() + "/admit",
                    "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n---\n".repeat(count));
            IntFunction<String> change = count -> post.apply(
                    "/change",
                    IntStream.range(0, count)
                            .mapToObj(i ->
                                    "{apiVersion: tenantry.dev/v1alpha1, kind: RegistryTarget, metadata: {name: t%d, namespace: %s}, spec: {}}"
                                            .formatted(i, team.main()))
                            .collect(joining("\n---\n")));

            assertThat(admit.apply(50)).contains("Admitted").doesNotContain("give 1 to 50");
            assertThat(admit.apply(51)).contains("give 1 to 50 objects, and not 51");
            assertThat(change.apply(100)).contains("value=\"apply\"").doesNotContain("at most 100 objects");
            assertThat(change.apply(101)).contains("at most 100 objects").doesNotContain("value=\"apply\"");
        }
    }

    @Test
    void inTheClusterItTakesATokenAndTheNamedHost() {
        String address = SharedReplica.common().serveConsole(List.of("tenants.example.com"));
        String host = "Host: tenants.example.com";

        send(address, null, host, "Authorization: Bearer " + OWNER.token()).is(200, OWNER.name());
        send(address, null, "Authorization: Bearer " + OWNER.token()).is(403, "host name");
        send(address, null, host).is(401, "needs your bearer token");
        send(address, null, host, "Authorization: Bearer guessed").is(401, "Your login has expired");
        send(address, null, host, "Authorization: Bearer " + OWNER.token(), "Impersonate-User: admin")
                .is(200, OWNER.name());
    }

    @Test
    void theCommandPrintsItsAddressFirstAndStopsOnASignal() throws IOException {
        Process command = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "console",
                        "--no-browser",
                        "--kubeconfig=" + OWNER.kubeconfig())
                .start();
        try {
            send(command.inputReader().readLine(), null).is(200, OWNER.name());
            command.destroy();
            assertThat(command.onExit().thenApply(Process::exitValue))
                    .succeedsWithin(Duration.ofMinutes(1))
                    .isEqualTo(0);
        } finally {
            command.destroyForcibly();
        }
    }

    /** With a {@code form} it is a POST. */
    private static Reply send(String url, String form, String... headers) {
        var options = new RequestOptions()
                .setAbsoluteURI(url)
                .setMethod(form == null ? HttpMethod.GET : HttpMethod.POST)
                .putHeader("Content-Type", "application/x-www-form-urlencoded");
        Stream.of(headers)
                .map(header -> header.split(": ", 2))
                .forEach(header -> options.putHeader(header[0], header[1]));
        return HTTP.request(options)
                .compose(request -> (form == null ? request.send() : request.send(form))
                        .compose(response -> response.body()
                                .map(body -> new Reply(response.statusCode(), response.headers(), body.toString()))))
                .await();
    }
}
