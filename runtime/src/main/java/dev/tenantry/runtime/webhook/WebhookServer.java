package dev.tenantry.runtime.webhook;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import dev.tenantry.common.Failures;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.core.net.ServerSSLOptions;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers the API server's AdmissionReviews over HTTPS, within a fixed amount of memory. */
public final class WebhookServer {
    private static final Logger LOG = LoggerFactory.getLogger(WebhookServer.class);
    /** The API server takes objects of up to 3 MiB, and a review holds two. */
    private static final int MAX_BODY = 7 << 20;
    /** Bodies above this size are rare. They share an allowance, and are parsed one at a time. */
    private static final int LARGE = 128 << 10;

    private static final int LARGE_ALLOWANCE = 2 * MAX_BODY;
    private static final Duration UPLOAD_TIME = Duration.ofSeconds(10);
    /** Longer than the API server keeps an idle connection, so that it never writes to one that is closing. */
    private static final int IDLE_SECONDS = 120;

    private static final Duration[] BUCKETS =
            Stream.of(1, 5, 25, 100, 500, 2000, 8000).map(Duration::ofMillis).toArray(Duration[]::new);

    private final Vertx vertx;
    private final MeterRegistry meters;
    private final String address;
    private final int port;
    private final Function<String, Optional<Webhook>> webhooks;
    private final Semaphore allowance = new Semaphore(LARGE_ALLOWANCE);
    private volatile @Nullable HttpServer server;
    private volatile boolean draining;

    public WebhookServer(
            Vertx vertx, MeterRegistry meters, String address, int port, Function<String, Optional<Webhook>> webhooks) {
        this.vertx = vertx;
        this.meters = meters;
        this.address = address;
        this.port = port;
        this.webhooks = webhooks;
    }

    /** Starts to listen, or changes the certificate for new connections. */
    public void serve(ServingCertificate certificate) {
        var keys = KeyCertOptions.wrap(certificate.certifiedKey().keyManager());
        HttpServer running = server;
        if (running == null) {
            server = vertx.createHttpServer(new HttpServerOptions()
                            .setSsl(true)
                            .setKeyCertOptions(keys)
                            .setTcpNoDelay(true)
                            .setIdleTimeout(IDLE_SECONDS))
                    .exceptionHandler(failure -> LOG.debug("A connection failed: {}", failure.toString()))
                    .requestHandler(this::receive)
                    .listen(port, address)
                    .await();
        } else {
            running.updateSSLOptions(new ServerSSLOptions().setKeyCertOptions(keys), true)
                    .await();
        }
    }

    /** From now on each connection ends with its answer, so that the API server moves to other replicas. */
    public void drain() {
        draining = true;
    }

    /** Takes no new requests, and answers those that it has. */
    public void shutDown() {
        Optional.ofNullable(server)
                .ifPresent(running -> running.shutdown(UPLOAD_TIME.toSeconds(), TimeUnit.SECONDS)
                        .await());
    }

    private void receive(HttpServerRequest request) {
        Optional<Webhook> found = webhooks.apply(request.path());
        var call =
                new Call(request, found.map(webhook -> webhook.spec().getName()).orElse("unknown"), Timer.start());
        if (found.isEmpty()) {
            call.fail(HTTP_NOT_FOUND, "no such webhook");
            return;
        }
        Buffer body = Buffer.buffer();
        var taken = new AtomicInteger();
        long deadline = vertx.setTimer(
                UPLOAD_TIME.toMillis(),
                timer -> call.fail(HttpURLConnection.HTTP_CLIENT_TIMEOUT, "the body took too long"));
        request.handler(chunk -> {
            int size = body.length() + chunk.length();
            if (size > MAX_BODY) {
                call.fail(HTTP_ENTITY_TOO_LARGE, "a review has at most " + MAX_BODY + " bytes");
            } else if (!request.response().ended() && (size <= LARGE || allowance.tryAcquire(chunk.length()))) {
                taken.addAndGet(size <= LARGE ? 0 : chunk.length());
                body.appendBuffer(chunk);
            } else {
                call.fail(HTTP_UNAVAILABLE, "too many large reviews at once");
            }
        });
        request.end()
                .andThen(uploaded -> vertx.cancelTimer(deadline))
                .compose(uploaded ->
                        request.response().ended() ? Future.<Void>succeededFuture() : answer(call, found.get(), body))
                .onComplete(done -> allowance.release(taken.get()));
    }

    private Future<Void> answer(Call call, Webhook webhook, Buffer body) {
        return vertx.executeBlocking(
                        () -> {
                            Review review = Reviews.read(body.getBytes());
                            String uid = review.uid();
                            return webhook.handler().answer(review).thenApply(verdict -> Map.entry(uid, verdict));
                        },
                        body.length() > LARGE)
                .compose(answer -> Future.fromCompletionStage(answer, vertx.getOrCreateContext()))
                .onSuccess(answer -> call.succeed(answer.getKey(), answer.getValue()))
                .onFailure(failure -> {
                    // The parser's own message may quote the body.
                    if (failure instanceof IOException || failure instanceof IllegalArgumentException) {
                        call.fail(HTTP_BAD_REQUEST, "the body is not an AdmissionReview, or holds too many values");
                    } else {
                        LOG.atError()
                                .addKeyValue("webhook", call.webhook)
                                .setCause(Failures.bugIn(failure))
                                .log("A webhook failed: {}", Failures.describe(failure));
                        call.fail(HTTP_INTERNAL_ERROR, Failures.describe(failure));
                    }
                })
                .mapEmpty();
    }

    private final class Call {
        private final HttpServerRequest request;
        private final String webhook;
        private final Timer.Sample started;

        Call(HttpServerRequest request, String webhook, Timer.Sample started) {
            this.request = request;
            this.webhook = webhook;
            this.started = started;
        }

        void succeed(String uid, Verdict verdict) {
            if (draining) {
                request.response().putHeader("Connection", "close");
            }
            request.response().putHeader("Content-Type", "application/json").end(Reviews.write(uid, verdict));
            count(verdict.refusal() == null ? "allowed" : "refused");
        }

        void fail(int status, String message) {
            if (!request.response().ended()) {
                request.response()
                        .setStatusCode(status)
                        .putHeader("Connection", "close")
                        .end(message + "\n");
                // The caller may still be sending, and would miss the answer if the connection closed at once.
                vertx.setTimer(1000, timer -> request.connection().close());
                count(status == HTTP_INTERNAL_ERROR ? "error" : "rejected");
            }
        }

        private void count(String result) {
            started.stop(Timer.builder("tenantry.webhook")
                    .description("Webhook calls")
                    .tags("webhook", webhook.split("[.]", 2)[0], "result", result)
                    .serviceLevelObjectives(BUCKETS)
                    .register(meters));
        }
    }
}
