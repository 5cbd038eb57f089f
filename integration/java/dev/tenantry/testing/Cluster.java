package dev.tenantry.testing;

import static dev.tenantry.testing.Cluster.CLUSTER;

import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The one sandbox that all integration tests share. It runs the shipped chart, and the operator under its RBAC. */
public final class Cluster {
    public static final Sandbox CLUSTER = start();
    public static final User ADMIN = User.admin(CLUSTER.controlPlane());

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Cluster() {}

    private static Sandbox start() {
        var dir = Path.of("target", "sandbox", Long.toString(System.currentTimeMillis()));
        var sandbox = Sandbox.start(SandboxOptions.in(dir.toAbsolutePath())
                .withOperatorJvmFlags(List.of("-Xmx128m"))
                .withChartValues(List.of(
                        "operator.logLevel=debug",
                        "audit.interval=0s",
                        "operator.keptBackNames={.*-reserved}",
                        "operator.cordonExempt={backup-tools}")));
        Runtime.getRuntime().addShutdownHook(new Thread(sandbox::close));
        return sandbox;
    }

    public static String operatorLog() {
        try {
            return Files.readString(CLUSTER.operator().log());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String metrics() {
        return probe("/metrics");
    }

    public static String probe(String path) {
        return probe(CLUSTER.operator().healthUrl().resolve(path));
    }

    /** The answer's body, whatever its status, or why there was none. */
    public static String probe(URI url) {
        return HTTP.sendAsync(
                        HttpRequest.newBuilder(url)
                                .timeout(Duration.ofSeconds(30))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> response.body().strip())
                .exceptionally(Throwable::toString)
                .join();
    }
}
