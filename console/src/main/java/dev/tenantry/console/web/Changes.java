package dev.tenantry.console.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.ResourceType;
import dev.tenantry.gateway.InnerPorts;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.PoolOptions;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tells a page that it is outdated, as server-sent events. They say no more than that, and the page then asks anew.
 * The watches behind them are the caller's own, and count against the caller's limits in the gateway.
 */
public final class Changes {
    public static final int MOST_TENANTS = 10;

    private static final Duration HEARTBEAT = Duration.ofSeconds(10);

    private final Vertx vertx;
    private final InnerPorts ports;
    private final HttpClient gateway;

    public Changes(Vertx vertx, InnerPorts ports) {
        this.vertx = vertx;
        this.ports = ports;
        // The gateway's limits bound them, and one must not wait for another to end.
        gateway = vertx.createHttpClient(new PoolOptions().setHttp1MaxSize(10_000));
    }

    public void serve(HttpServerRequest request, String token) {

        List<String> tenants = Stream.of(request.getParam("tenants", "").split(","))
                .filter(Visit::isName)
                .limit(MOST_TENANTS)
                .toList();
        var feed = new Feed(request.response(), token);
        Future.join(queries(tenants).map(feed::follow).toList())
                .onSuccess(any -> feed.open())
                .onFailure(any -> feed.close());
    }

    /** A Tenant's status changes with most of what is in it. Whatever these miss, a page sees at its next regular look. */
    private static Stream<Query> queries(List<String> tenants) {
        Function<Class<? extends HasMetadata>, Query> all = kind -> Query.all(ResourceType.of(kind));
        Stream<Query> always =
                Stream.of(Waiver.class, TenantClass.class, NetworkLink.class).map(all);
        if (tenants.isEmpty()) {
            return Stream.concat(
                    always,
                    Stream.of(
                            all.apply(Tenant.class), all.apply(Namespace.class).labelled(Keys.TENANT)));
        }
        String own = Keys.TENANT + " in (" + String.join(",", tenants) + ")";
        return Stream.of(
                        always,
                        tenants.stream().map(all.apply(Tenant.class)::named),
                        Stream.of(
                                all.apply(Namespace.class).labelled(own),
                                all.apply(ResourceQuota.class).labelled(own)))
                .flatMap(Function.identity());
    }

    /** The events of one browser. All of it runs on the event loop. */
    private final class Feed {
        private final HttpServerResponse response;
        private final String token;
        private final List<HttpClientRequest> requests = new ArrayList<>();
        private final long heartbeat;
        private boolean opened;
        private boolean told;
        private boolean closed;

        Feed(HttpServerResponse response, String token) {
            this.response = response;
            this.token = token;
            heartbeat = vertx.setPeriodic(HEARTBEAT.toMillis(), tick -> send("alive"));
            response.closeHandler(gone -> close());
        }

        /** It skips what the caller may not watch, and fails for any other refusal. */
        Future<Void> follow(Query query) {
            String path = query.path() + "&watch=true";
            return get(ports.asIs(), query.path() + "&limit=1", RawClient.METADATA_LIST)
                    .compose(list -> list.body().compose(body -> {
                        if (list.statusCode() == HttpURLConnection.HTTP_OK) {
                            return watch(
                                    ports.asIs(),
                                    path + "&resourceVersion="
                                            + Json.read(body.toString(), JsonNode.class)
                                                    .at("/metadata/resourceVersion")
                                                    .asText());
                        }
                        // The gateway then watches the caller's own namespaces, and begins with what is in them.
                        return list.statusCode() == HttpURLConnection.HTTP_FORBIDDEN
                                ? watch(ports.helping(), path)
                                : skipOrFail(list);
                    }));
        }

        /** Something may have changed between the page and the watches, so the first event is news too. */
        void open() {
            if (!closed) {
                response.setChunked(true)
                        .putHeader("Content-Type", "text/event-stream")
                        .putHeader("X-Accel-Buffering", "no");
                opened = true;
                tell();
            }
        }

        void close() {
            if (!closed) {
                closed = true;
                vertx.cancelTimer(heartbeat);
                List.copyOf(requests).forEach(HttpClientRequest::reset);
                if (!response.closed()) {
                    (opened ? response : response.setStatusCode(HttpURLConnection.HTTP_BAD_GATEWAY)).end();
                }
            }
        }

        private Future<Void> watch(int port, String path) {
            return get(port, path, RawClient.METADATA).compose(watch -> {
                if (watch.statusCode() != HttpURLConnection.HTTP_OK) {
                    return skipOrFail(watch);
                }
                watch.handler(news -> tell()).endHandler(end -> close()).exceptionHandler(failure -> close());
                return Future.succeededFuture();
            });
        }

        private Future<Void> skipOrFail(HttpClientResponse refusal) {
            return Set.of(HttpURLConnection.HTTP_FORBIDDEN, HttpURLConnection.HTTP_NOT_FOUND)
                            .contains(refusal.statusCode())
                    ? Future.succeededFuture()
                    : Future.failedFuture("HTTP " + refusal.statusCode());
        }

        private Future<HttpClientResponse> get(int port, String path, String accept) {
            return gateway.request(HttpMethod.GET, port, "127.0.0.1", "/" + path)
                    .compose(request -> {
                        if (closed) {
                            request.reset();
                            return Future.failedFuture("the browser has gone");
                        }
                        requests.add(request);
                        return request.putHeader("Authorization", "Bearer " + token)
                                .putHeader("Accept", accept)
                                .send()
                                .onSuccess(answer -> answer.end().onComplete(end -> requests.remove(request)));
                    });
        }

        /** A burst of changes makes one event. */
        private void tell() {
            if (!told) {
                told = true;
                vertx.setTimer(250, later -> {
                    told = false;
                    send("changed");
                });
            }
        }

        private void send(String event) {
            if (opened && !closed && !response.writeQueueFull()) {
                response.write("data: " + event + "\n\n");
            }
        }
    }
}
