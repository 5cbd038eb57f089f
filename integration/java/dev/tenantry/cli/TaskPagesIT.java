package dev.tenantry.cli;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Slow;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Follows the pages in {@code docs/tasks} word for word. A {@code yaml} block is the file that the text before it names,
 * an {@code sh} block must succeed, and a {@code console} block shows what commands print, with {@code ...} for any text.
 */
@Slow
@Alone
class TaskPagesIT {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```");
    private static final Pattern FILE = Pattern.compile("`([\\w-]+\\.yaml)`");

    @TempDir
    Path dir;

    @Test
    void everyCommandDoesWhatItsPageSays() throws IOException {
        Files.writeString(
                        dir.resolve("tenantry"),
                        "#!/bin/sh\nexec '%s/bin/java' -XX:TieredStopAtLevel=1 -jar '%s' \"$@\""
                                .formatted(
                                        System.getProperty("java.home"),
                                        Path.of("target/tenantry.jar").toAbsolutePath()))
                .toFile()
                .setExecutable(true);
        try {
            for (String page : List.of(
                    "onboard-a-team",
                    "deploy-an-application",
                    "restrict-images",
                    "share-a-secret",
                    "put-teams-into-tiers",
                    "delegate-to-a-department",
                    "check-changes-in-ci",
                    "tighten-a-rule-safely",
                    "pull-request-previews",
                    "temporary-access",
                    "review-access",
                    "let-a-team-leave")) {
                follow(Files.readString(Path.of("docs/tasks", page + ".md")));
                // It is platform-wide, and would already refuse what a later page is about to forbid.
                ADMIN.delete(Ref.cluster("TenantPolicy", "images"));
            }
        } finally {
            Stream.of("images", "no-docker-hub").forEach(name -> ADMIN.delete(Ref.cluster("TenantPolicy", name)));
            ADMIN.delete(Ref.cluster("GlobalTenantResource", "company-ca"));
            eventually(() ->
                    ADMIN.get(Ref.cluster("GlobalTenantResource", "company-ca")).absent());
        }
    }

    private void follow(String page) throws IOException {
        Iterator<String> files =
                FILE.matcher(page).results().map(name -> name.group(1)).iterator();
        for (MatchResult block : BLOCK.matcher(page).results().toList()) {
            switch (block.group(1)) {
                case "yaml" -> Files.writeString(dir.resolve(files.next()), block.group(2));
                // A reader is slower than access to a new namespace.
                case "sh" ->
                    block.group(2)
                            .lines()
                            .forEach(command ->
                                    eventually(() -> assertThat(run(command)).endsWith("exit 0")));
                default ->
                    Stream.of(block.group(2).split("(?m)^\\$ "))
                            .skip(1)
                            .map(shown -> shown.split("\n", 2))
                            .forEach(shown -> eventually(() -> assertThat(run(shown[0]))
                                    .containsSubsequence(shown[1].strip().split(" *\\.\\.\\. *"))));
            }
        }
    }

    private String run(String command) throws IOException, InterruptedException {
        var shell = new ProcessBuilder("sh", "-c", command + "\necho exit $?")
                .directory(dir.toFile())
                .redirectErrorStream(true);
        shell.environment()
                .put("KUBECONFIG", CLUSTER.controlPlane().kubeconfig().toString());
        shell.environment().put("HOME", dir.toString());
        shell.environment().put("PATH", CLUSTER.controlPlane().kubectlProgram().getParent() + ":" + dir);
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return output.strip();
    }
}
