package dev.tenantry.console.web;

import dev.tenantry.inspect.Csv;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Optional;

/** What a request is answered with. */
public sealed interface Result {
    /** Shown by the template of its class's name. */
    non-sealed interface View extends Result {
        String title();

        /** The link of the main navigation under which it stands. */
        default String section() {
            return "/";
        }

        /** The query of {@code /changes} that tells when it is outdated. Empty for one that shows an answer to a form. */
        default Optional<String> follows() {
            return Optional.empty();
        }

        default int status() {
            return HttpURLConnection.HTTP_OK;
        }
    }

    record GoTo(String path) implements Result {}

    record Download(String name, String type, String content) implements Result {
        /** A note would be taken for a row, so the name says if something is missing. */
        public static Download csv(String name, List<List<String>> rows, List<String> notShown) {
            return new Download(name + (notShown.isEmpty() ? "" : "-partial") + ".csv", "text/csv", Csv.of(rows));
        }
    }
}
