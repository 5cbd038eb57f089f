package dev.tenantry.inspect.usage;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.model.quota.Amounts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Use over a period, sampled from the operator's metrics.
 *
 * @param gaps when no operator was scraped. Nothing is counted for them
 */
public record UsageOverTime(String from, String to, long stepSeconds, List<Row> rows, List<Gap> gaps) {
    /** That is a quarter of an hour in 30 days. */
    private static final int SAMPLES = 2880;

    private static final BigDecimal GIB = BigDecimal.valueOf(1L << 30);

    /** {@code hours} are of cores, of GiB, or of objects, as {@code unit} says. */
    public record Row(String group, String resource, String unit, BigDecimal hours, BigDecimal peak) {}

    public record Gap(String from, String to) {}

    /** Without {@code tenants} it takes all, also those that are gone. */
    public static UsageOverTime of(
            Prometheus prometheus, Optional<List<String>> tenants, Grouping by, Duration period, Instant now) {
        long step = Math.max(1, period.toSeconds() / SAMPLES);
        long end = now.getEpochSecond() / step * step;
        long start = end - period.toSeconds() / step * step;
        // Every replica reports the same, and for a moment two may name different classes. One of them counts.
        String sum = "sum by (%s, resource) (topk by (tenant, environment, resource) (1, tenantry_usage%s))"
                .formatted(
                        by,
                        tenants.map(names -> "{tenant=~" + Json.write(String.join("|", names)) + "}")
                                .orElse(""));
        // Just short of the period, as versions of Prometheus differ on whether its start is a sample.
        Function<String, Map<List<String>, BigDecimal>> over = function -> prometheus
                .ask(
                        "query",
                        Map.of(
                                "time",
                                end,
                                "query",
                                "%s((%s)[%dms:%ds])".formatted(function, sum, (end - start) * 1000 - 1, step)))
                .valueStream()
                .collect(toMap(
                        series -> List.of(
                                series.path("metric").path(by.toString()).asText(),
                                series.at("/metric/resource").asText()),
                        series -> new BigDecimal(series.at("/value/1").asText())));
        Map<List<String>, BigDecimal> peaks = over.apply("max_over_time");
        List<Row> rows = over.apply("sum_over_time").entrySet().stream()
                .map(total -> row(
                        total.getKey(),
                        total.getValue().multiply(BigDecimal.valueOf(step)),
                        peaks.getOrDefault(total.getKey(), BigDecimal.ZERO)))
                .sorted(comparing(Row::group).thenComparing(Row::resource))
                .toList();
        return new UsageOverTime(text(start), text(end), step, rows, gaps(prometheus, start, end, step));
    }

    private static Row row(List<String> key, BigDecimal seconds, BigDecimal peak) {
        String resource = key.get(1);
        BigDecimal unit = Amounts.isBytes(resource) ? GIB : BigDecimal.ONE;
        return new Row(
                key.get(0),
                resource,
                unit.compareTo(GIB) == 0 ? "GiB" : resource.endsWith("cpu") ? "CPU" : "count",
                UsageNow.plain(seconds.divide(unit.multiply(BigDecimal.valueOf(3600)), 3, RoundingMode.HALF_UP)),
                UsageNow.plain(peak.divide(unit, 3, RoundingMode.HALF_UP)));
    }

    /** A sample stands for the step that it ends. */
    private static List<Gap> gaps(Prometheus prometheus, long start, long end, long step) {
        var gaps = new ArrayList<Gap>();
        long covered = start;
        for (JsonNode sample : prometheus
                .ask(
                        "query_range",
                        Map.of("query", "max(tenantry_leader)", "start", start + step, "end", end, "step", step))
                .at("/0/values")) {
            if (sample.path(0).asLong() - step > covered) {
                gaps.add(new Gap(text(covered), text(sample.path(0).asLong() - step)));
            }
            covered = sample.path(0).asLong();
        }
        if (covered < end) {
            gaps.add(new Gap(text(covered), text(end)));
        }
        return gaps;
    }

    private static String text(long second) {
        return Instant.ofEpochSecond(second).toString();
    }
}
