package dev.tenantry.gateway;

import static dev.tenantry.testing.Cluster.CLUSTER;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.ConfigBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A server and a token, and the clients that people would point at them. */
public final class Entrance implements AutoCloseable {
    static final String JSON = "application/json";
    static final String TABLE = "application/json;as=Table;v=v1;g=meta.k8s.io,application/json";

    private final String url;
    private final String authority;
    private final String token;
    private final HttpClient http;
    private final Deque<Runnable> closers = new ArrayDeque<>();

    Entrance(String url, String authority, String token, Runnable closer) {
        this.url = url;
        this.authority = authority;
        this.token = token;
        closers.push(closer);
        http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(trusting(authority))
                .build();
    }

    public static Entrance toApiServer(String token) {
        return new Entrance(
                CLUSTER.controlPlane().url(),
                CLUSTER.controlPlane().adminConfig().getCaCertData(),
                token,
                () -> {});
    }

    Entrance withToken(String other) {
        return new Entrance(url, authority, other, () -> {});
    }

    public Answer get(String path) {
        return get(path, JSON);
    }

    Answer get(String path, String accept) {
        return send(request(path).header("Accept", accept));
    }

    Answer send(String method, String path, String contentType, String body) {
        return send(request(path)
                .header("Content-Type", contentType)
                .method(method, HttpRequest.BodyPublishers.ofString(body)));
    }

    Answer send(HttpRequest.Builder request) {
        HttpResponse<String> response = http.sendAsync(
                        request.timeout(Duration.ofSeconds(90)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Answer(
                response.statusCode(),
                Json.read(response.body(), JsonNode.class),
                response.headers().allValues("Warning").stream()
                        .map(warning -> warning.replace("\\\"", "\""))
                        .toList());
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(
                        url + path.replace(" ", "%20").replace(">", "%3E").replace("<", "%3C")))
                .header("Authorization", "Bearer " + token);
    }

    /** As {@code namespace/name}, or a name. */
    public List<String> keys(String path) {
        return keysIn(get(path).allowed());
    }

    static List<String> keysIn(JsonNode list) {
        return list.path(list.has("rows") ? "rows" : "items")
                .valueStream()
                .map(Entrance::keyOf)
                .toList();
    }

    static String keyOf(JsonNode object) {
        JsonNode metadata = (object.path("kind").asText().equals("Table")
                        ? object.at("/rows/0/object")
                        : object.has("cells") ? object.path("object") : object)
                .path("metadata");
        return ObjectKey.keyOf(
                metadata.path("namespace").textValue(), metadata.path("name").asText());
    }

    Heard watch(String pathAndQuery) {
        return watch(pathAndQuery, JSON);
    }

    Heard watch(String pathAndQuery, String accept) {
        var heard = new Heard(
                http,
                request(pathAndQuery + (pathAndQuery.contains("?") ? "&" : "?") + "watch=true")
                        .header("Accept", accept)
                        .build());
        closers.push(heard::close);
        return heard;
    }

    KubernetesClient client() {
        KubernetesClient client = new KubernetesClientBuilder()
                .withConfig(new ConfigBuilder(Config.empty())
                        .withMasterUrl(url)
                        .withCaCertData(authority)
                        .withOauthToken(token)
                        .withWatchReconnectInterval(100)
                        .build())
                .build();
        closers.push(client::close);
        return client;
    }

    /** The arguments are split at spaces. */
    public CommandResult kubectl(String stdin, String arguments) {
        return CLUSTER.controlPlane().kubectl(stdin, withKubeconfig(arguments));
    }

    CommandResult helm(String arguments) {
        return CLUSTER.controlPlane().helm(withKubeconfig(arguments));
    }

    Path kubeconfig() {
        return file(
                "kubeconfig",
                """
                {current-context: c, contexts: [{name: c, context: {cluster: c, user: c}}], users: [{name: c, user: {token: '%s'}}],
                 clusters: [{name: c, cluster: {server: '%s', certificate-authority-data: '%s'}}]}
                """.formatted(token, url, authority).transform(Yaml::parse).toString());
    }

    /** In a new folder under {@code target}. */
    static Path file(String name, String text) {
        try {
            return Files.writeString(
                    Files.createTempDirectory(
                                    Files.createDirectories(
                                            Path.of("target", "gateway-tests").toAbsolutePath()),
                                    "files")
                            .resolve(name),
                    text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }

    private String[] withKubeconfig(String arguments) {
        return Stream.concat(Stream.of("--kubeconfig=" + kubeconfig()), Stream.of(arguments.split(" ")))
                .toArray(String[]::new);
    }

    private static SSLContext trusting(String authority) {
        try {
            var store = KeyStore.getInstance("JKS");
            store.load(null, null);
            store.setCertificateEntry(
                    "ca",
                    CertificateFactory.getInstance("X.509")
                            .generateCertificate(
                                    new ByteArrayInputStream(Base64.getDecoder().decode(authority))));
            var managers = TrustManagerFactory.getInstance("PKIX");
            managers.init(store);
            var context = SSLContext.getInstance("TLS");
            context.init(null, managers.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
    }
}
