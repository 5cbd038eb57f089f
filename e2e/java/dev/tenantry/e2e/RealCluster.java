package dev.tenantry.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.inspect.verify.Verification;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.User;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The cluster that the suite was pointed at, and the programs that people use on it. */
final class RealCluster {
    static final String KUBECONFIG = setting("E2E_KUBECONFIG");
    static final User ROOT =
            User.admin(Config.fromKubeconfig(Path.of(KUBECONFIG).toFile()));

    private RealCluster() {}

    static String setting(String name) {
        return Objects.requireNonNull(System.getenv(name), name + " is not set; start the suite with e2e/run");
    }

    /** The arguments are split at spaces, and {@code more} are not. */
    static CommandResult kubectl(String arguments, String... more) {
        return run("kubectl --kubeconfig=" + KUBECONFIG, arguments, more);
    }

    static CommandResult helm(String arguments) {
        return run("helm --kubeconfig=" + KUBECONFIG, arguments);
    }

    static CommandResult tenantry(String arguments) {
        return run("java -XX:TieredStopAtLevel=1 -jar target/tenantry.jar", arguments, "--kubeconfig=" + KUBECONFIG);
    }

    /** A shell script under {@code tenantry run}, as this user. */
    static CommandResult throughGateway(String user, String script) {
        return run(
                "java -XX:TieredStopAtLevel=1 -jar target/tenantry.jar run",
                "--kubeconfig=" + KUBECONFIG + " --as=" + user + " -- sh -ec",
                script);
    }

    static Verification verify() {
        CommandResult result = tenantry("verify -o json");
        assertThat(result.out()).as(result.err()).isNotEmpty();
        return Json.read(result.out(), Verification.class);
    }

    static List<JsonNode> pods(String namespace) {
        return ROOT.read(Ref.all(namespace, "Pod"))
                .path("items")
                .valueStream()
                .filter(pod -> !pod.path("metadata").has("deletionTimestamp"))
                .toList();
    }

    static boolean isReady(JsonNode pod) {
        return Status.condition(pod.path("status"), "Ready")
                .path("status")
                .asText()
                .equals("True");
    }

    static Ref refOf(JsonNode pod) {
        return Ref.in(
                pod.at("/metadata/namespace").asText(),
                "Pod",
                pod.at("/metadata/name").asText());
    }

    private static CommandResult run(String program, String arguments, String... more) {
        try {
            Process process = new ProcessBuilder(
                            Stream.concat(Stream.of((program + " " + arguments).split(" ")), Stream.of(more))
                                    .toList())
                    .start();
            process.getOutputStream().close();
            var err = CompletableFuture.supplyAsync(
                    () -> process.errorReader().lines().collect(joining("\n")), work -> new Thread(work).start());
            String out = process.inputReader().lines().collect(joining("\n"));
            return new CommandResult(process.onExit().join().exitValue(), out, err.join());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
