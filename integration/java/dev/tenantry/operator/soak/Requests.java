package dev.tenantry.operator.soak;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.User;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Requests that outlast a fault. */
final class Requests {
    private Requests() {}

    /** Empty if the API server is down. */
    static Optional<Answer> attempt(Supplier<Answer> request) {
        try {
            return Optional.of(request.get());
        } catch (CompletionException | KubernetesClientException down) {
            return Optional.empty();
        }
    }

    /** Repeats it until it is taken. */
    static JsonNode insist(Supplier<Answer> request) {
        return insist(request, Answer::ok);
    }

    static void remove(User user, Ref ref) {
        insist(() -> user.delete(ref), answer -> answer.ok() || answer.code() == 404);
    }

    static JsonNode insist(Supplier<Answer> request, Predicate<Answer> done) {
        var last = new AtomicReference<Answer>();
        eventually(
                () -> last.set(assertThat(attempt(request)).get().matches(done).actual()));
        return last.get().body();
    }
}
