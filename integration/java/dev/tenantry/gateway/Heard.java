package dev.tenantry.gateway;

import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** The events of one watch, as they come. */
final class Heard implements AutoCloseable {
    private final List<JsonNode> events = new CopyOnWriteArrayList<>();
    private final Stream<String> lines;
    private final Thread reader;

    Heard(HttpClient http, HttpRequest request) {
        HttpResponse<Stream<String>> response =
                http.sendAsync(request, HttpResponse.BodyHandlers.ofLines()).join();
        lines = response.body();
        assertThat(response.statusCode()).as(() -> lines.collect(joining())).isEqualTo(200);
        reader = new Thread(() -> {
            try {
                lines.forEach(line -> events.add(Json.read(line, JsonNode.class)));
            } catch (UncheckedIOException closed) {
                // The events so far stand.
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    List<JsonNode> events() {
        return events;
    }

    /** Each as {@code TYPE namespace/name}, without the bookmarks. */
    List<String> changes() {
        return events.stream()
                .filter(event -> !event.path("type").asText().equals("BOOKMARK"))
                .map(event -> event.path("type").asText() + " "
                        + (event.path("type").asText().equals("ERROR")
                                ? event.at("/object/code").asText()
                                : Entrance.keyOf(event.path("object"))))
                .toList();
    }

    void await(String... changes) {
        eventually(() -> assertThat(changes()).contains(changes));
    }

    boolean hasEnded() {
        return !reader.isAlive();
    }

    @Override
    public void close() {
        reader.interrupt();
        lines.close();
    }
}
