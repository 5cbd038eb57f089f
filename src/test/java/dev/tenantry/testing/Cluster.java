package dev.tenantry.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The one sandbox that all integration tests share. It runs the shipped chart, and the operator under its RBAC. */
public final class Cluster {
    public static final Sandbox CLUSTER = start();
    public static final User ADMIN = User.admin(CLUSTER.controlPlane());

    private Cluster() {}

    private static Sandbox start() {
        var dir = Path.of("target", "sandbox", Long.toString(System.currentTimeMillis()));
        var sandbox = Sandbox.start(SandboxOptions.in(dir.toAbsolutePath())
                .withOperatorJvmFlags(List.of("-Xmx128m"))
                .withChartValues(List.of(
                        "operator.logLevel=debug",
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
        try (InputStream in =
                CLUSTER.operator().healthUrl().resolve("/metrics").toURL().openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
