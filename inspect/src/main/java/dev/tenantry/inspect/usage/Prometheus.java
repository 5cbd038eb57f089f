package dev.tenantry.inspect.usage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.tenantry.api.Json;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;

/** Asks a Prometheus' HTTP API. Each way in which that fails has a message of its own. */
public record Prometheus(URI address, Optional<String> token) {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    public Prometheus {
        if (!List.of("http", "https").contains(String.valueOf(address.getScheme()))
                || address.getHost() == null
                || address.getUserInfo() != null
                || address.getQuery() != null) {
            throw new IllegalArgumentException(
                    "--prometheus takes a URL such as http://localhost:9090, without a login or a query");
        }
    }

    /** The series of the answer. */
    JsonNode ask(String endpoint, Map<String, Object> parameters) {
        var request = HttpRequest.newBuilder(
                        URI.create(address.toString().replaceFirst("/$", "") + "/api/v1/" + endpoint))
                .timeout(TIMEOUT)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(parameters.entrySet().stream()
                        .map(each -> each.getKey() + "="
                                + URLEncoder.encode(each.getValue().toString(), UTF_8))
                        .collect(joining("&"))));
        token.ifPresent(secret -> request.header("Authorization", "Bearer " + secret.strip()));
        HttpResponse<String> response;
        try {
            response = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .connectTimeout(Duration.ofSeconds(10))
                    .build()
                    .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                    .join();
        } catch (CompletionException e) {
            throw new IllegalStateException(
                    "cannot reach Prometheus at " + address + ": " + requireNonNullElse(e.getCause(), e), e);
        }
        JsonNode body = response.headers().firstValue("Content-Type").orElse("").startsWith("application/json")
                ? Json.read(response.body(), JsonNode.class)
                : MissingNode.getInstance();
        if (!body.path("status").asText().equals("success")) {
            throw new IllegalStateException("Prometheus at " + address + " answered with an error: "
                    + body.path("error").asText("HTTP " + response.statusCode() + ", and not as its API does"));
        }
        return body.at("/data/result");
    }
}
