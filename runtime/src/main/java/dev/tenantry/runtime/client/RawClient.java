package dev.tenantry.runtime.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenantry.api.Json;
import dev.tenantry.common.ResourceType;
import io.fabric8.kubernetes.api.model.ListMeta;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Status;
import io.fabric8.kubernetes.api.model.StatusBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Requests whose answers are read as they arrive, one object at a time. fabric8's typed client holds a whole page in
 * memory, and a tenant decides how large its objects are.
 */
public record RawClient(KubernetesClient client, Map<String, String> headers) {
    public static final String JSON = "application/json";
    public static final String METADATA = JSON + ";as=PartialObjectMetadata;g=meta.k8s.io;v=v1";
    public static final String MERGE_PATCH = "application/merge-patch+json";
    public static final String JSON_PATCH = "application/json-patch+json";

    public static final String APPLY_PATCH = "application/apply-patch+yaml";
    public static final String METADATA_LIST = JSON + ";as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";
    public static final int PAGE = 500;
    private static final int TIMEOUT_SECONDS = 60;
    private static final int WATCH_SECONDS = 300;

    /** Reads the object that the parser stands at. */
    public interface Reader<T> {
        T read(JsonParser object) throws IOException;
    }

    /** The same, for each object of a list. */
    public interface Items {
        void next(JsonParser object) throws IOException;
    }

    /** The same, for each event of a watch. */
    public interface Changes {
        void next(String type, JsonParser object) throws IOException;
    }

    public record Body(String type, Object content) {}

    private record OnlyMetadata(ObjectMeta metadata) {}

    public RawClient(KubernetesClient client) {
        this(client, Map.of());
    }

    /** With its managedFields, which the caches leave out. */
    public static ObjectMeta metadataOf(JsonParser object) throws IOException {
        return Digest.EVERYTHING.read(object, OnlyMetadata.class).metadata();
    }

    public <T> T send(String method, String path, String accept, @Nullable Body body, Reader<T> reader) {
        HttpRequest.Builder request = request(path, accept)
                .timeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .method(method, body == null ? null : body.type(), body == null ? null : Json.write(body.content()));
        HttpResponse<byte[]> response = await(client.getHttpClient().sendAsync(request.build(), byte[].class));
        return read(response, new ByteArrayInputStream(response.body()), reader);
    }

    /** Returns the version of the list. */
    public long list(Query query, Items items) {
        return list(query, PAGE, items);
    }

    /** It needs only the right to list. */
    public Optional<ObjectMeta> findMetadata(ResourceType type, @Nullable String namespace, String name) {
        var found = new ArrayList<ObjectMeta>();
        list(Query.all(type).in(namespace).named(name).metadata(), object -> found.add(metadataOf(object)));
        return found.stream().findFirst();
    }

    /** Throws if the kind cannot be listed. */
    public void tryToList(ResourceType type) {
        send("GET", Query.all(type).path() + "&limit=1", METADATA_LIST, null, JsonParser::skipChildren);
    }

    public long list(Query query, int pageSize, Items items) {
        ListMeta page = new ListMeta();
        do {
            String path = query.path() + "&limit=" + pageSize + "&continue="
                    + URLEncoder.encode(requireNonNullElse(page.getContinue(), ""), UTF_8);
            page = stream(
                    request(path, query.onlyMetadata() ? METADATA_LIST : JSON)
                            .timeout(TIMEOUT_SECONDS, TimeUnit.SECONDS),
                    list -> readPage(list, items));
        } while (!requireNonNullElse(page.getContinue(), "").isEmpty());
        return Long.parseLong(page.getResourceVersion());
    }

    /** Returns when the API server ends the watch, which it does after some minutes. */
    public void watch(Query query, long after, Changes changes) {
        int seconds = WATCH_SECONDS + ThreadLocalRandom.current().nextInt(WATCH_SECONDS);
        stream(watchRequest(query, after, "&allowWatchBookmarks=true&timeoutSeconds=" + seconds), events -> {
            for (; events.currentToken() != null; events.nextToken()) {
                readEvent(events, changes);
            }
            return events;
        });
    }

    /** Calls back if anything has changed since that version, until the result is run. */
    public Runnable onNews(Query query, long after, Runnable news) {
        var any = new CompletableFuture<Void>();
        var response = client.getHttpClient()
                .consumeBytes(
                        watchRequest(query.metadata(), after, "&allowWatchBookmarks=false")
                                .build(),
                        (bytes, body) -> {
                            any.complete(null);
                            body.cancel();
                        });
        var unused = response.thenAccept(answer -> answer.body().consume());
        unused = response.thenAcceptBoth(any, (answer, arrived) -> {
            if (answer.isSuccessful()) {
                news.run();
            }
        });
        return () -> {
            var ignored = response.thenAccept(answer -> answer.body().cancel());
        };
    }

    private HttpRequest.Builder watchRequest(Query query, long after, String options) {
        return request(
                        query.path() + "&watch=true&resourceVersion=" + after + options,
                        query.onlyMetadata() ? METADATA : JSON)
                .forStreaming();
    }

    private static ListMeta readPage(JsonParser list, Items items) throws IOException {
        var page = new ListMeta();
        for (String field = list.nextFieldName(); field != null; field = list.nextFieldName()) {
            JsonToken value = list.nextToken();
            if (field.equals("metadata")) {
                page = Digest.EVERYTHING.read(list, ListMeta.class);
            } else if (field.equals("items") && value == JsonToken.START_ARRAY) {
                while (list.nextToken() == JsonToken.START_OBJECT) {
                    items.next(list);
                }
            } else {
                list.skipChildren();
            }
        }
        return page;
    }

    /** The API server writes an event's type before its object. */
    private static void readEvent(JsonParser event, Changes changes) throws IOException {
        event.nextFieldName();
        String type = event.nextTextValue();
        event.nextValue();
        if (type.equals("ERROR")) {
            throw new KubernetesClientException(Digest.EVERYTHING.read(event, Status.class));
        }
        changes.next(type, event);
        event.nextToken();
    }

    private HttpRequest.Builder request(String path, String accept) {
        HttpRequest.Builder request = client.getHttpClient()
                .newHttpRequestBuilder()
                .uri(client.getMasterUrl() + path)
                .header("Accept", accept);
        headers.forEach(request::header);
        return request;
    }

    private <T> T stream(HttpRequest.Builder request, Reader<T> reader) {
        HttpResponse<InputStream> response =
                await(client.getHttpClient().sendAsync(request.build(), InputStream.class));
        return read(response, response.body(), reader);
    }

    private static <T> T read(HttpResponse<?> response, InputStream body, Reader<T> reader) {
        try (body;
                JsonParser parser = Digest.PARSERS.createParser(new InputStreamReader(body, UTF_8))) {
            if (!response.isSuccessful()) {
                throw new KubernetesClientException(status(response, parser));
            }
            parser.nextToken();
            return reader.read(parser);
        } catch (IOException e) {
            // The cause could quote a Secret.
            throw new KubernetesClientException("the API server's answer broke off, or is not JSON");
        }
    }

    private static Status status(HttpResponse<?> response, JsonParser body) throws IOException {
        return response.headers("Content-Type").stream().anyMatch(type -> type.startsWith(JSON))
                ? Json.MAPPER.readValue(body, Status.class)
                : new StatusBuilder()
                        .withCode(response.code())
                        .withMessage("HTTP " + response.code())
                        .build();
    }

    private static <T> T await(CompletableFuture<T> response) {
        try {
            return response.join();
        } catch (CompletionException e) {
            throw new KubernetesClientException("the API server did not answer", e);
        }
    }
}
