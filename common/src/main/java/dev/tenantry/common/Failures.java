package dev.tenantry.common;

import static java.util.Objects.requireNonNullElse;

import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

public final class Failures {
    private Failures() {}

    /** The API server's own words for a failure, without the client's account of the request. */
    public static String describe(Throwable failure) {
        if (failure instanceof KubernetesClientException refusal
                && refusal.getStatus() != null
                && refusal.getStatus().getMessage() != null) {
            return refusal.getStatus().getMessage();
        }
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
    }

    /** The failure if it is a fault in the code, whose stack is worth a look. A request that has failed is none. */
    public static @Nullable Throwable bugIn(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof KubernetesClientException ? null : failure;
    }
}
