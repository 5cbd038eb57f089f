package dev.tenantry.gateway;

import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Archives;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Signals;
import dev.tenantry.testing.Team;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands as people start them: through the launcher of the unpacked archive. */
class RunCommandIT {
    @TempDir
    static Path dir;

    private static Path launcher;
    private static Team team;

    @BeforeAll
    static void unpack() throws Exception {
        try (var files = Files.newDirectoryStream(Path.of("target"), "tenantry-*.tar.gz")) {
            Path archive = files.iterator().next();
            Archives.unpack(archive, dir);
            launcher = dir.resolve(archive.getFileName().toString().replace(".tar.gz", ""))
                    .resolve("bin/tenantry");
        }
        // Beside the other tests, a process that gives way to all might never finish.
        Files.writeString(dir.resolve("nice"), "#!/bin/sh\nexec \"$@\"\n")
                .toFile()
                .setExecutable(true);
        team = Team.ready("{}");
    }

    /** The admin's client certificate, acting as the owner. */
    @Test
    void runGivesTheCommandItsGatewayAndTakesItsStatusAndLeavesNothing() throws Exception {
        String script =
                "read word; echo $word $KUBECONFIG $(stat -c %a $KUBECONFIG ${KUBECONFIG%/*}) $(kubectl get namespaces -o name) $(kubectl config current-context); exit 7";
        for (String start : List.of("first", "with the archive")) {
            Process run = start("run", "--as", team.owner().name(), "--", "sh", "-c", script);
            try (var in = run.outputWriter()) {
                in.write("typed\n");
            }
            String[] said = run.inputReader().lines().collect(joining("\n")).split(" ", -1);
            assertThat(run.waitFor()).isEqualTo(7);
            assertThat(said)
                    .as(start)
                    .containsExactly("typed", said[1], "600", "700", "namespace/" + team.main(), "tenantry-sandbox");
            assertThat(Path.of(said[1]).getParent()).doesNotExist();
            eventually(() -> assertThat(dir.resolve("cache/tenantry").toFile().list())
                    .singleElement()
                    .asString()
                    .endsWith(".jsa"));
        }
    }

    @Test
    void aSignalReachesTheCommandWhichKeepsItsGatewayUntilItEnds() throws Exception {
        Process run = start(
                "run",
                "sh",
                "-c",
                "trap 'kubectl config view -o jsonpath={.kind}; exit 9' TERM; echo ready; read never");
        assertThat(run.inputReader().readLine()).isEqualTo("ready");
        Signals.send("TERM", run.pid());
        assertThat(run.inputReader().readLine()).isEqualTo("Config");
        assertThat(run.waitFor()).isEqualTo(9);
    }

    @Test
    void theCommandReadsAProcessSubstitution() throws Exception {
        Process run = start(List.of(
                "bash", "-c", "\"$0\" run -- grep -h --file=<(echo kept) <(echo kept; echo not)", launcher.toString()));
        assertThat(run.inputReader().lines()).containsExactly("kept");
        assertThat(run.waitFor()).isZero();
    }

    /** As in most containers. */
    @Test
    void withoutALocaleTheCommandStillGetsItsArgumentsUnchanged() throws Exception {
        Process run = start(List.of(
                "bash", "-c", "LC_ALL=C \"$0\" run -- sh -c 'echo $0 $LC_ALL' $'caf\\303\\251'", launcher.toString()));
        assertThat(run.inputReader(UTF_8).lines()).containsExactly("café C");
        assertThat(run.waitFor()).isZero();
    }

    @Test
    void aCommandThatDoesNotExistIsNamed() throws Exception {
        Process run = start("run", "--", "kubecuttle");
        assertThat(run.inputReader().lines())
                .containsExactly("error: cannot run \"kubecuttle\": No such file or directory");
        assertThat(run.waitFor()).isEqualTo(2);
    }

    @Test
    void theGatewaysKubeconfigIsThereWhileItRunsAndReplacesNoOtherFile() throws Exception {
        Path own = Files.writeString(dir.resolve("own"), "precious");
        assertThat(Cli.run("gateway", "--write-kubeconfig", own.toString()).err())
                .contains("exists, and no gateway wrote it");
        assertThat(own).hasContent("precious");

        Path file = dir.resolve("tenant");
        Process gateway = start("gateway", "--as", team.owner().name(), "--write-kubeconfig", file.toString());
        try {
            eventually(() -> assertThat(file).exists());
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
            assertThat(file).content().contains("server: https://127.0.0.1:").doesNotContain("client-");
            assertThat(CLUSTER.controlPlane()
                            .kubectl("", "--kubeconfig=" + file, "get", "namespaces", "-o", "name")
                            .out()
                            .strip())
                    .isEqualTo("namespace/" + team.main());
        } finally {
            gateway.destroy();
        }
        assertThat(gateway.waitFor()).isZero();
        assertThat(file).doesNotExist();
    }

    private static Process start(String... arguments) throws IOException {
        return start(Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments))
                .toList());
    }

    private static Process start(List<String> words) throws IOException {
        var command = new ProcessBuilder(words).redirectErrorStream(true);
        command.environment()
                .put("KUBECONFIG", CLUSTER.controlPlane().kubeconfig().toString());
        command.environment().put("XDG_CACHE_HOME", dir.resolve("cache").toString());
        command.environment()
                .merge(
                        "PATH",
                        dir + ":" + CLUSTER.controlPlane().kubectlProgram().getParent(),
                        (rest, first) -> first + ":" + rest);
        return command.start();
    }
}
