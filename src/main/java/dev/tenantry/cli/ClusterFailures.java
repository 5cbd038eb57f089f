package dev.tenantry.cli;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;

import dev.tenantry.kube.Clients;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a failed request into one line that names the cause. */
final class ClusterFailures {
    private static final Pattern MISSING_PERMISSION = Pattern.compile("User \".*\" cannot \\w+ (resource|path) .*");

    private ClusterFailures() {}

    static String describe(KubernetesClientException failure, Config config) {
        String said = Clients.describe(failure);
        String cluster = "the cluster at " + config.getMasterUrl();
        Matcher permission = MISSING_PERMISSION.matcher(said);
        boolean forbidden = failure.getCode() == HTTP_FORBIDDEN && permission.find();
        if (failure.getCode() <= 0) {
            return Printable.line("cannot reach " + cluster + ": " + said);
        }
        // A login plugin that fails leaves the request without credentials.
        if (failure.getCode() == HTTP_UNAUTHORIZED
                || (forbidden && permission.group().startsWith("User \"system:anonymous\""))) {
            return Printable.line(cluster + " did not accept your credentials, which may have expired; log in again");
        }
        return Printable.line(forbidden ? "missing permission: " + permission.group() : said);
    }
}
