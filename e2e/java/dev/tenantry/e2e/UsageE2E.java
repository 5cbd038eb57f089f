package dev.tenantry.e2e;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import dev.tenantry.inspect.usage.Grouping;
import dev.tenantry.inspect.usage.Prometheus;
import dev.tenantry.inspect.usage.UsageOverTime;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real Prometheus answers for two days of made-up scrapes, and runs the alert on overdue access. It needs no cluster. */
@Order(7)
class UsageE2E {
    private final Instant end = Instant.now().truncatedTo(ChronoUnit.HOURS).minus(Duration.ofHours(4));
    private static final int HOURS = 48;

    @TempDir
    Path dir;

    /** One replica reports for hours 0 to 20 and another for 10 to 30, under another class. After a gap, a third does from 36. */
    @Test
    void nothingCountsTwiceAndAGapShows() throws IOException {
        Map<String, List<Integer>> replicas =
                Map.of("a", List.of(0, 20), "b", List.of(10, 30), "c", List.of(36, HOURS));
        var samples = new StringBuilder();
        for (String series : List.of(
                "tenantry_leader{%s} 1",
                "tenantry_usage{%s,tenant=\"solar\",environment=\"dev\",resource=\"requests.cpu\"} 2",
                "tenantry_usage{%s,tenant=\"solar\",environment=\"prod\",resource=\"requests.cpu\"} 1",
                "tenantry_usage{%s,tenant=\"wind\",resource=\"requests.memory\"} 536870912")) {
            replicas.forEach((pod, hours) -> IntStream.rangeClosed(hours.get(0) * 60 + 1, hours.get(1) * 60)
                    .forEach(minute -> samples.append(series.formatted("pod=\"" + pod + "\",class=\"" + pod + "\"")
                            + " " + (end.getEpochSecond() - 60L * (HOURS * 60 - minute)) + "\n")));
        }
        run(
                "promtool",
                "tsdb",
                "create-blocks-from",
                "openmetrics",
                Files.writeString(dir.resolve("samples"), samples + "# EOF\n").toString(),
                dir.resolve("data").toString());
        String address;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }
        // Backfilled series have no mark where they end, which a short look back stands in for.
        Process server = start(
                "prometheus",
                "--config.file=" + Files.writeString(dir.resolve("prometheus.yaml"), "{}"),
                "--storage.tsdb.path=" + dir.resolve("data"),
                "--query.lookback-delta=30s",
                "--web.listen-address=" + address);
        try {
            var prometheus = new Prometheus(URI.create("http://" + address), Optional.empty());
            BiFunction<Optional<List<String>>, Grouping, UsageOverTime> ask =
                    (tenants, by) -> UsageOverTime.of(prometheus, tenants, by, Duration.ofHours(HOURS), end);
            eventually(() -> assertThatCode(() -> ask.apply(Optional.empty(), Grouping.TENANT))
                    .doesNotThrowAnyException());
            UsageOverTime usage = ask.apply(Optional.empty(), Grouping.TENANT);
            assertThat(usage.rows())
                    .map(row -> row.group() + " " + row.hours() + " " + row.unit() + " " + row.peak())
                    .containsExactly("solar 126 CPU 3", "wind 21 GiB 0.5");
            assertThat(usage.gaps())
                    .containsExactly(new UsageOverTime.Gap(
                            end.minus(Duration.ofHours(18)).toString(),
                            end.minus(Duration.ofHours(12)).toString()));
            assertThat(ask.apply(Optional.of(List.of("solar")), Grouping.CLASS).rows().stream()
                            .mapToDouble(row -> row.hours().doubleValue())
                            .sum())
                    .isCloseTo(126, within(0.01));
            assertThat(ask.apply(Optional.of(List.of("nobody")), Grouping.TENANT)
                            .rows())
                    .isEmpty();
        } finally {
            server.destroyForcibly().onExit().join();
        }
    }

    @Test
    void theAlertFiresWhenAnEndPassesWithTheOperatorDead() throws IOException {
        Path cases = Files.writeString(dir.resolve("cases.yaml"), """
            rule_files: ['%s']
            tests:
              - interval: 1m
                input_series: [{series: 'tenantry_next_access_expiry_timestamp_seconds{pod="dies"}', values: '1200x5 stale'}]
                promql_expr_test:
                  - {expr: 'count(ALERTS{alertname="TenantAccessOverdue"})', eval_time: 19m, exp_samples: []}
                  - {expr: 'count(ALERTS{alertname="TenantAccessOverdue"})', eval_time: 30m, exp_samples: [{labels: '{}', value: 1}]}
              - interval: 1m
                input_series: [{series: 'tenantry_next_access_expiry_timestamp_seconds{pod="lives"}', values: '1200x20 9999x20'}]
                promql_expr_test:
                  - {expr: 'count(ALERTS{alertname="TenantAccessOverdue"})', eval_time: 30m, exp_samples: []}
            """.formatted(
                        Path.of("charts/tenantry/files/alerts.yaml").toAbsolutePath()));
        run("promtool", "test", "rules", cases.toString());
    }

    private void run(String... command) throws IOException {
        assertThat(start(command).onExit().join().exitValue())
                .as(Files.readString(dir.resolve(command[0] + ".log")))
                .isZero();
    }

    private Process start(String... command) throws IOException {
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(dir.resolve(command[0] + ".log").toFile())
                .start();
    }
}
