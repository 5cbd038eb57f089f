package dev.tenantry.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Durations;
import dev.tenantry.inspect.Printable;
import dev.tenantry.inspect.overview.ReadableFleet;
import dev.tenantry.inspect.usage.Grouping;
import dev.tenantry.inspect.usage.Prometheus;
import dev.tenantry.inspect.usage.UsageNow;
import dev.tenantry.inspect.usage.UsageOverTime;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.client.ApiReader;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "usage",
        description = {
            "Shows use beside budget, now or with --prometheus over a period.",
            "Use is what quotas count, such as requests, and not what Pods consume."
        },
        footer = {
            "%nExamples:",
            "  tenantry usage",
            "  tenantry usage --by department -o csv",
            "  tenantry usage --prometheus http://localhost:9090 --since 30d"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class UsageCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TenantArgument tenant;

    @Option(names = "--by", paramLabel = "GROUP", description = "One of ${COMPLETION-CANDIDATES}.")
    private Grouping by = Grouping.TENANT;

    @Option(
            names = "--prometheus",
            paramLabel = "URL",
            description = "One that scrapes the operator. A bearer token is taken from PROMETHEUS_TOKEN.")
    private @Nullable URI prometheus;

    @Option(names = "--since", paramLabel = "DURATION", description = "The period, up to now. Default: 30d.")
    private @Nullable String since;

    @Mixin
    private ClusterFlags cluster;

    @Mixin
    private RowFlags output;

    @Override
    public Integer call() {
        if (since != null
                && (prometheus == null || !since.matches(Durations.WITH_DAYS) || !since.matches(".*[1-9].*"))) {
            throw new IllegalArgumentException("--since needs --prometheus, and a duration such as 30d or 12h");
        }
        return prometheus == null
                ? now()
                : overTime(new Prometheus(prometheus, Optional.ofNullable(System.getenv("PROMETHEUS_TOKEN"))));
    }

    private int now() {
        UsageNow usage = cluster.withTenantry(client -> UsageNow.of(new ApiReader(client), tenant.read(client), by));
        List<List<String>> table = usage.table(by, output.isForPeople());
        print(
                usage,
                table.get(0),
                table.stream().skip(1),
                usage.notShown().stream().map(what -> "not shown: " + what));
        return Main.FINE;
    }

    private int overTime(Prometheus server) {
        ReadableFleet fleet = cluster.withTenantry(tenant::read);
        var usage = UsageOverTime.of(
                server,
                Optional.of(fleet.tenants().stream().map(ResolvedTenant::name).toList())
                        .filter(any -> !fleet.whole()),
                by,
                Durations.parse(requireNonNullElse(since, "30d")),
                Instant.now());
        if (usage.rows().isEmpty()) {
            spec.commandLine()
                    .getErr()
                    .println(
                            "Prometheus has no tenantry_usage for this period; check that it scrapes the operator, and that the tenants have quotas");
            return Main.NO;
        }
        print(
                usage,
                List.of(by.name(), "RESOURCE", "UNIT", "UNIT-HOURS", "PEAK"),
                usage.rows().stream()
                        .map(row -> List.of(
                                row.group(),
                                row.resource(),
                                row.unit(),
                                row.hours().toPlainString(),
                                row.peak().toPlainString())),
                usage.gaps().stream()
                        .map(gap -> "gap: no samples from " + gap.from() + " to " + gap.to()
                                + ", so nothing is counted for that time"));
        return Main.FINE;
    }

    private void print(Object result, List<String> heading, Stream<List<String>> rows, Stream<String> notes) {
        output.print(
                spec.commandLine().getOut(),
                result,
                Stream.concat(Stream.of(heading), rows).toList());
        notes.map(Printable::line).forEach(spec.commandLine().getErr()::println);
        spec.commandLine().getErr().flush();
    }
}
