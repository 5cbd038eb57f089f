package dev.tenantry.inspect.verify;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Json;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Team;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One run of {@code tenantry verify}, read back from its JSON. */
record Run(int status, Verification report) {
    static Run of(Team team, String... flags) {
        CommandResult result = Cli.run(
                "verify",
                Stream.concat(Stream.of(team.name(), "-o", "json"), Stream.of(flags))
                        .toArray(String[]::new));
        assertThat(result.out()).as(result.err()).isNotEmpty();
        return new Run(result.exitCode(), Json.read(result.out(), Verification.class));
    }

    /** The first run that has these properties, for the API server's caches follow a change a moment later. */
    static Run when(Team team, Consumer<Run> assertions) {
        var last = new AtomicReference<Run>();
        eventually(() -> {
            last.set(of(team));
            assertions.accept(last.get());
        });
        return last.get();
    }

    List<Finding> findings(String check) {
        return report.findings().stream()
                .filter(finding -> finding.check().equals(check))
                .toList();
    }

    List<Finding> in(Area area) {
        return report.findings().stream()
                .filter(finding -> finding.area() == area)
                .toList();
    }

    /** The one finding of the check that has this standing and all these words. */
    Finding one(Standing standing, String check, String... words) {
        List<Finding> matching = findings(check).stream()
                .filter(finding ->
                        finding.standing() == standing && Stream.of(words).allMatch(finding.message()::contains))
                .toList();
        assertThat(matching)
                .as("%s %s with %s, among %s", standing, check, List.of(words), findings(check))
                .hasSize(1);
        return matching.get(0);
    }

    Finding failed(String check, String... words) {
        Finding finding = one(Standing.FAILED, check, words);
        assertThat(finding.remedy()).isNotBlank();
        assertThat(status).isEqualTo(1);
        return finding;
    }
}
