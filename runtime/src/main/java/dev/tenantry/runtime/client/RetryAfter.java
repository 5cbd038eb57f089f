package dev.tenantry.runtime.client;

import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.fabric8.kubernetes.client.http.AsyncBody;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks a busy server again when it says to. fabric8's own retries read the header, and then wait their usual time. */
public record RetryAfter(int retries) {
    public static final int TOO_MANY_REQUESTS = 429;
    public static final RetryAfter AS_KUBECTL = new RetryAfter(10);
    static final RetryAfter NEVER = new RetryAfter(0);

    CompletableFuture<HttpResponse<AsyncBody>> send(Supplier<CompletableFuture<HttpResponse<AsyncBody>>> attempt) {
        if (retries == 0) {
            return attempt.get();
        }
        return attempt.get()
                .thenCompose(response -> seconds(response.code(), response.header("Retry-After"))
                        .map(wait -> {
                            response.body().cancel();
                            return CompletableFuture.runAsync(
                                            () -> {}, CompletableFuture.delayedExecutor(wait, SECONDS))
                                    .thenCompose(waited -> new RetryAfter(retries - 1).send(attempt));
                        })
                        .orElseGet(() -> CompletableFuture.completedFuture(response)));
    }

    /** How long an answer with this code and {@code Retry-After} says to wait. */
    public static Optional<Integer> seconds(int code, @Nullable String header) {
        return Optional.ofNullable(header)
                .filter(any -> code == TOO_MANY_REQUESTS || code >= HTTP_INTERNAL_ERROR)
                .filter(value -> value.matches("\\d{1,9}"))
                .map(Integer::valueOf);
    }
}
