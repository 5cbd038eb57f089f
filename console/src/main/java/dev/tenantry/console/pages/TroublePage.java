package dev.tenantry.console.pages;

import dev.tenantry.common.Failures;
import dev.tenantry.console.web.Porter;
import dev.tenantry.console.web.Rejected;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Wording;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.net.HttpURLConnection;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stands in for a page that could not be made. */
public record TroublePage(int status, String title, String message, String advice) implements Result.View {
    private static final Logger LOG = LoggerFactory.getLogger(TroublePage.class);

    public static TroublePage of(RuntimeException failure, Porter porter) {
        if (failure instanceof Rejected rejected) {
            return of(rejected.status(), rejected.reason(), porter);
        }
        if (failure instanceof KubernetesClientException refusal) {
            return of(refusal.getCode(), Failures.describe(refusal), porter);
        }
        LOG.error("A page failed", failure);
        return new TroublePage(
                HttpURLConnection.HTTP_INTERNAL_ERROR,
                "The console has failed",
                failure.getClass().getName() + " at "
                        + Stream.of(failure.getStackTrace())
                                .filter(frame ->
                                        frame.getClassName().matches("dev[.]tenantry[.].*|gg[.]jte[.]generated[.].*"))
                                .limit(1)
                                .toList(),
                "That is a bug. The commands of tenantry can still answer.");
    }

    private static TroublePage of(int status, String said, Porter porter) {
        String message = Wording.sentence(said);
        return switch (status) {
            case HttpURLConnection.HTTP_UNAUTHORIZED ->
                new TroublePage(
                        status,
                        "Your login has expired",
                        "The cluster does not accept your credentials.",
                        porter.adviceOnLogin());
            case HttpURLConnection.HTTP_FORBIDDEN ->
                new TroublePage(
                        status,
                        "This is not yours to see or do",
                        message,
                        "The console has your rights and no others. A platform admin can give you more.");
            case HttpURLConnection.HTTP_NOT_FOUND ->
                new TroublePage(status, "There is nothing here", message, "It may have been deleted.");
            default ->
                status / 100 == 4
                        ? new TroublePage(status, "That did not work", message, "")
                        : new TroublePage(
                                HttpURLConnection.HTTP_BAD_GATEWAY,
                                "The cluster does not answer",
                                message,
                                "Try again in a moment.");
        };
    }

    /** Whether the page may have something to show once the cluster has changed. */
    @Override
    public Optional<String> follows() {
        return Optional.of("");
    }
}
