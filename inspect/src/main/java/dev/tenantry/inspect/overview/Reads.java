package dev.tenantry.inspect.overview;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads of which the caller may be allowed only some. */
public final class Reads {
    private static final int AT_ONCE = 8;

    private Reads() {}

    /** Empty if the caller may not make the request, or the object or its kind does not exist. */
    public static <T> Optional<T> ifAllowed(Supplier<@Nullable T> request) {
        try {
            return Optional.ofNullable(request.get());
        } catch (KubernetesClientException e) {
            if (e.getCode() == HTTP_FORBIDDEN || e.getCode() == HTTP_NOT_FOUND) {
                return Optional.empty();
            }
            throw e;
        }
    }

    public static Optional<Namespace> namespace(KubernetesClient client, String name) {
        return ifAllowed(() -> client.namespaces().withName(name).get());
    }

    /** Makes a request for each name, several at once, and keeps the answers in the order of the names. */
    static <T> Map<String, T> each(Collection<String> names, Function<String, Optional<T>> request) {
        ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
        try {
            var pending = new LinkedHashMap<String, CompletableFuture<Optional<T>>>();
            names.forEach(name -> pending.put(name, CompletableFuture.supplyAsync(() -> request.apply(name), pool)));
            var answers = new LinkedHashMap<String, T>();
            pending.forEach((name, answer) -> answer.join().ifPresent(value -> answers.put(name, value)));
            return answers;
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }
}
