package dev.tenantry.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Turn;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real command in a JVM of its own. Starts are slow, so each test follows a sandbox through several events. */
@Slow
@Order(Turn.OWN_SANDBOX)
class SandboxCommandIT {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    @TempDir
    Path temp;

    private Path dir;
    private Process command;
    private final Set<ProcessHandle> seen = new HashSet<>();

    @BeforeEach
    void chooseFolder() {
        dir = temp.resolve("my sandbox");
    }

    @AfterEach
    void endWhatAFailedTestLeft() {
        command.descendants().forEach(seen::add);
        command.destroyForcibly();
        seen.forEach(ProcessHandle::destroyForcibly);
    }

    @Test
    void recoversFromSigkillOutlivesItsOperatorAndStopsOnSigterm() throws Exception {
        command = start(temp.resolve("out"));
        await().atMost(PATIENCE).until(() -> Files.exists(dir.resolve("operator.pid")));
        command.descendants().forEach(seen::add);
        String installed = uidOfTheRelease("pki/admin.kubeconfig");
        List<ProcessHandle> orphans = running();
        command.destroyForcibly().waitFor();

        command = start(temp.resolve("out"));
        await().atMost(PATIENCE).until(() -> !command.isAlive() || output().contains("export KUBECONFIG="));
        command.descendants().forEach(seen::add);
        assertThat(command.isAlive()).as(output()).isTrue();
        assertThat(orphans).hasSize(4).doesNotContainAnyElementsOf(running());

        ProcessHandle.of(Long.parseLong(
                        Files.readString(dir.resolve("operator.pid")).strip()))
                .orElseThrow()
                .destroyForcibly();
        await().atMost(PATIENCE).until(() -> output().contains("the control plane keeps running, but operator exited"));
        assertThat(uidOfTheRelease("kubeconfig")).isEqualTo(installed);

        Process second = start(temp.resolve("second.out"));
        assertThat(second.onExit())
                .succeedsWithin(PATIENCE)
                .extracting(Process::exitValue)
                .isEqualTo(Main.COULD_NOT_RUN);
        assertThat(temp.resolve("second.out")).content().contains("is in use by a running sandbox");

        command.destroy();
        assertEndsWith(Main.FINE);
    }

    @Test
    void aFailedInstallLeavesNoProcess() throws Exception {
        command = start(
                temp.resolve("out"), "--values", temp.resolve("absent.yaml").toString());

        assertEndsWith(Main.COULD_NOT_RUN);
        assertThat(output()).contains("error: could not install the chart", "absent.yaml");
        assertThat(seen).hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void sigintDuringTheStartLeavesNoProcess() throws Exception {
        command = start(temp.resolve("out"));
        await().atMost(PATIENCE).until(() -> Files.exists(dir.resolve("kube-apiserver.log")));
        command.descendants().forEach(seen::add);
        assumeTrue(sigintWorks(), "a shell's background jobs, and all they start, ignore SIGINT");

        new ProcessBuilder("sh", "-c", "kill -INT " + command.pid()).start().waitFor();

        assertEndsWith(130);
    }

    private static boolean sigintWorks() throws IOException, InterruptedException {
        return new ProcessBuilder("sh", "-c", "kill -INT $$").start().waitFor() != 0;
    }

    private Process start(Path output, String... flags) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var builder = new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "sandbox",
                "--dir",
                dir.toString());
        builder.command().addAll(List.of(flags));
        return builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    }

    private void assertEndsWith(int status) throws IOException {
        await().atMost(PATIENCE).until(() -> {
            command.descendants().forEach(seen::add);
            return !command.isAlive();
        });
        assertThat(command.exitValue()).as(output()).isEqualTo(status);
        assertThat(running()).isEmpty();
        assertThat(dir.resolve("kubeconfig")).doesNotExist();
    }

    // An orphan that nobody reaps stays alive as a zombie, but loses its command.
    private List<ProcessHandle> running() {
        return seen.stream()
                .filter(process -> process.isAlive() && process.info().command().isPresent())
                .toList();
    }

    /** Only the same data has the same UID. */
    private String uidOfTheRelease(String kubeconfig) {
        try (KubernetesClient client = new KubernetesClientBuilder()
                .withConfig(Config.fromKubeconfig(dir.resolve(kubeconfig).toFile()))
                .build()) {
            return client.serviceAccounts()
                    .inNamespace("tenantry-system")
                    .withName("tenantry")
                    .require()
                    .getMetadata()
                    .getUid();
        }
    }

    private String output() throws IOException {
        return Files.readString(temp.resolve("out"));
    }
}
