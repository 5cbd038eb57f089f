package dev.tenantry.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.runtime.client.Clients;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Sends ready-made JSON and reads nothing back: the least that a client can do. */
final class BareClient implements AutoCloseable {
    /** As many requests at once as the operator makes by default. */
    static final int WORKERS = 8;

    static final String OPERATOR = "system:serviceaccount:tenantry-system:tenantry";
    static final String REPLICATOR = "system:serviceaccount:tenantry-system:tenantry-replicator";
    static final String API = "apis/tenantry.dev/v1alpha1/";

    private static final String CONTINUE = "\"continue\":\"";

    private final KubernetesClient client;
    private final List<String> groups;
    private final ExecutorService workers = Executors.newFixedThreadPool(WORKERS);

    /** The users that it acts as are in {@code groups}. */
    BareClient(Config admin, String... groups) {
        client = Clients.lean(admin);
        this.groups = List.of(groups);
    }

    KubernetesClient typed() {
        return client;
    }

    /** A null user is the admin. */
    void create(String user, String path, String json) {
        send(user, "POST", path, "application/json", json);
    }

    /** Returns the new object's name, or nothing if it was refused. */
    Optional<String> tryToCreate(String user, String path, String json) {
        HttpResponse<byte[]> response = exchange(user, "POST", path, "application/json", json);
        return Optional.of(response)
                .filter(HttpResponse::isSuccessful)
                .map(made -> Json.read(new String(made.body(), UTF_8), JsonNode.class)
                        .at("/metadata/name")
                        .asText());
    }

    /** For a request that is refused until something else has happened. */
    void createOnceAllowed(String user, String path, String json) {
        until(() -> tryToCreate(user, path, json).isPresent(), user + " cannot create in " + path);
    }

    static void until(BooleanSupplier done, String otherwise) {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(10));
        while (!done.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException(otherwise);
            }
            LockSupport.parkNanos(2_000_000);
        }
    }

    void delete(String path) {
        send(null, "DELETE", path, "application/json", "{}");
    }

    void get(String user, String path) {
        send(user, "GET", path, null, null);
    }

    /** For an answer of any size, however long it takes. */
    void drain(String path) {
        var request = client.getHttpClient()
                .newHttpRequestBuilder()
                .uri(client.getMasterUrl() + path)
                .forStreaming()
                .build();
        var response = client.getHttpClient()
                .consumeBytes(request, (bytes, body) -> body.consume())
                .join();
        response.body().consume();
        response.body().done().join();
        if (!response.isSuccessful()) {
            throw new IllegalStateException("GET " + path + ": " + response.code());
        }
    }

    /** Lists in pages, and reads of each only where the next begins. */
    void page(String path) {
        String next = "";
        do {
            String page = new String(
                    exchange(null, "GET", path + "?limit=" + RawClient.PAGE + "&continue=" + next, null, null)
                            .body(),
                    UTF_8);
            int start = page.indexOf(CONTINUE) + CONTINUE.length();
            next = start < CONTINUE.length() ? "" : page.substring(start, page.indexOf('"', start));
        } while (!next.isEmpty());
    }

    List<String> names(String path) {
        return read(path)
                .path("items")
                .valueStream()
                .map(item -> item.at("/metadata/name").asText())
                .toList();
    }

    JsonNode read(String path) {
        return Json.read(client.raw("/" + path), JsonNode.class);
    }

    void apply(String user, String path, String json) {
        send(user, "PATCH", path + "?fieldManager=tenantry&force=true", "application/apply-patch+yaml", json);
    }

    void replace(String user, String path, String json) {
        send(user, "PUT", path, "application/json", json);
    }

    void merge(String user, String path, String json) {
        send(user, "PATCH", path, "application/merge-patch+json", json);
    }

    /** An object as it could be sent again. */
    ObjectNode template(String path) {
        var object = Json.read(client.raw("/" + path), ObjectNode.class);
        object.withObjectProperty("metadata").retain("name", "namespace", "labels", "annotations", "ownerReferences");
        return object.without("status");
    }

    void inParallel(int count, IntConsumer work) {
        CompletableFuture.allOf(IntStream.range(0, count)
                        .mapToObj(i -> CompletableFuture.runAsync(() -> work.accept(i), workers))
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    /** All the writes that the API server has taken from anyone, but for leases and what stores nothing. */
    long writes() {
        return total(
                "apiserver_request_total{",
                line -> line.matches(".*verb=\"(POST|PUT|PATCH|APPLY|DELETE)\".*")
                        && line.contains("dry_run=\"\"")
                        && !line.matches(".*resource=\"(leases|token|[a-z]+reviews)\".*"));
    }

    /** The API server's processor time so far. */
    long serverSeconds() {
        return total("process_cpu_seconds_total", line -> true);
    }

    /** The sum of those series of one of the API server's metrics that pass the filter. */
    long total(String metric, Predicate<String> filter) {
        return client.raw("/metrics")
                .lines()
                .filter(line -> line.startsWith(metric) && filter.test(line))
                .mapToLong(line -> (long) Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    /** Returns once nobody has written for a second, so that one measurement does not pay for the one before. */
    void awaitQuiet() {
        until(
                () -> {
                    long before = writes();
                    LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
                    return writes() == before;
                },
                "the writes do not stop");
    }

    static Duration time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return Duration.ofNanos(System.nanoTime() - start);
    }

    @Override
    public void close() {
        workers.shutdownNow();
        client.close();
    }

    private void send(String user, String method, String path, String contentType, String json) {
        var response = exchange(user, method, path, contentType, json);
        if (!response.isSuccessful()) {
            throw new IllegalStateException(method + " " + path + ": " + new String(response.body(), UTF_8));
        }
    }

    private HttpResponse<byte[]> exchange(String user, String method, String path, String contentType, String json) {
        var request = client.getHttpClient()
                .newHttpRequestBuilder()
                .uri(client.getMasterUrl() + path)
                .method(method, contentType, json);
        if (user != null) {
            request.header("Impersonate-User", user);
            groups.forEach(group -> request.header("Impersonate-Group", group));
        }
        if (REPLICATOR.equals(user)) {
            request.header(
                    "Impersonate-Extra-tenantry.dev%2Freplication", "p-bench"); // Or admission refuses the marks.
        }
        return client.getHttpClient().sendAsync(request.build(), byte[].class).join();
    }
}
