package dev.tenantry.cli;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;

import dev.tenantry.common.Failures;
import dev.tenantry.inspect.Printable;
import dev.tenantry.runtime.client.RetryAfter;
import dev.tenantry.runtime.kubeconfig.KubeconfigException;
import dev.tenantry.runtime.kubeconfig.Server;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a failed request into one line that names the cause. */
final class ClusterFailures {
    private static final Pattern MISSING_PERMISSION = Pattern.compile("User \".*\" cannot \\w+ (resource|path) .*");

    private ClusterFailures() {}

    static String describe(KubernetesClientException failure, Server server) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof KubeconfigException login) {
                return Printable.line(Main.describe(login));
            }
        }
        String route =
                server.proxy().map(proxy -> " through the proxy " + proxy).orElse("");
        return describe(failure, server.url(), route);
    }

    static String describe(KubernetesClientException failure, Config config) {
        return describe(failure, config.getMasterUrl(), "");
    }

    private static String describe(KubernetesClientException failure, String url, String route) {
        String said = Failures.describe(failure);
        String cluster = "the cluster at " + url;
        Matcher permission = MISSING_PERMISSION.matcher(said);
        boolean forbidden = failure.getCode() == HTTP_FORBIDDEN && permission.find();
        if (failure.getCode() <= 0) {
            return Printable.line("cannot reach " + cluster + route + ": " + said);
        }
        if (failure.getCode() == RetryAfter.TOO_MANY_REQUESTS) {
            return Printable.line(cluster + " is too busy: " + said);
        }
        // A request without credentials is anonymous, where the cluster allows that.
        if (failure.getCode() == HTTP_UNAUTHORIZED
                || (forbidden && permission.group().startsWith("User \"system:anonymous\""))) {
            return Printable.line(cluster + " did not accept your credentials, which may have expired; log in again");
        }
        return Printable.line(forbidden ? "missing permission: " + permission.group() : said);
    }
}
