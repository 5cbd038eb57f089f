package dev.tenantry.inspect.usage;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Few;
import dev.tenantry.common.ResourceType;
import dev.tenantry.inspect.overview.ReadableFleet;
import dev.tenantry.model.audit.ObjectWalk;
import dev.tenantry.model.quota.Amounts;
import dev.tenantry.model.quota.Budget;
import dev.tenantry.model.quota.QuotaPlanner;
import dev.tenantry.model.quota.Usage;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Use beside budget. Amounts are plain numbers: cores, bytes or counts. */
public record UsageNow(List<Row> rows, List<String> notShown) {
    /** There is no {@code budget} unless all that is summed has one. For an environment it is its namespaces' quotas. */
    public record Row(
            String group,
            String resource,
            BigDecimal used,
            @Nullable BigDecimal budget) {
        /** Rounded down. Empty without a budget, or with one of zero. */
        public Optional<BigDecimal> percent() {
            return Optional.ofNullable(budget)
                    .filter(limit -> limit.signum() > 0)
                    .map(limit -> used.movePointRight(2).divide(limit, 0, RoundingMode.DOWN));
        }
    }

    /** The first row is the heading. People get amounts with units, and programs plain numbers. */
    public List<List<String>> table(Grouping by, boolean forPeople) {
        BiFunction<String, BigDecimal, String> amount =
                (key, number) -> forPeople ? Amounts.text(key, number) : number.toPlainString();
        return Stream.concat(
                        Stream.of(List.of(by.name(), "RESOURCE", "USED", "BUDGET", "PERCENT")),
                        rows.stream()
                                .map(row -> List.of(
                                        row.group(),
                                        row.resource(),
                                        amount.apply(row.resource(), row.used()),
                                        Optional.ofNullable(row.budget())
                                                .map(limit -> amount.apply(row.resource(), limit))
                                                .orElse(""),
                                        row.percent()
                                                .map(BigDecimal::toPlainString)
                                                .orElse(""))))
                .toList();
    }

    public static UsageNow of(ClusterReader cluster, ReadableFleet fleet, Grouping by) {
        var notShown = new ArrayList<>(fleet.gap().stream().toList());
        var quotas = new HashMap<String, ResourceQuota>();
        ObjectWalk.list(
                cluster,
                ResourceType.of(ResourceQuota.class),
                Optional.of(fleet.namespaces().stream()
                                .map(namespace -> namespace.getMetadata().getName())
                                .collect(toSet()))
                        .filter(any -> !fleet.whole()),
                quota -> {
                    if (quota.at("/metadata/name").asText().equals(QuotaPlanner.NAME)) {
                        quotas.put(
                                quota.at("/metadata/namespace").asText(),
                                Json.MAPPER.convertValue(quota, ResourceQuota.class));
                    }
                },
                notShown::add);
        Map<Optional<String>, List<Namespace>> byTenant =
                fleet.namespaces().stream().collect(groupingBy(Keys::tenantOf));
        var sums = new TreeMap<String, Usage>();
        var uncounted = new ArrayList<String>();
        for (ResolvedTenant tenant : fleet.tenants()) {
            List<Namespace> namespaces = byTenant.getOrDefault(Optional.of(tenant.name()), List.of());
            List<Usage> parts = Usage.of(tenant, namespaces, namespace -> Optional.ofNullable(quotas.get(namespace)));
            if (parts.isEmpty() && !namespaces.isEmpty()) {
                uncounted.add(tenant.name());
            }
            (by == Grouping.ENVIRONMENT ? parts.stream() : withBudget(tenant, parts))
                    .forEach(usage -> sums.merge(by.of(usage) + " " + usage.resource(), usage, Usage::and));
        }
        if (!uncounted.isEmpty()) {
            notShown.add("tenants without a quota, for which Kubernetes counts nothing: " + Few.of(uncounted));
        }
        return new UsageNow(
                sums.values().stream()
                        .map(sum -> new Row(
                                by.of(sum),
                                sum.resource(),
                                plain(sum.used()),
                                sum.limit().map(UsageNow::plain).orElse(null)))
                        .toList(),
                notShown);
    }

    private static Stream<Usage> withBudget(ResolvedTenant tenant, List<Usage> parts) {
        Map<String, BigDecimal> budget = Budget.of(tenant);
        return parts.stream().collect(toMap(Usage::resource, usage -> usage, Usage::and)).values().stream()
                .map(sum -> new Usage(
                        sum.tenant(),
                        sum.className(),
                        sum.department(),
                        "",
                        sum.resource(),
                        sum.used(),
                        Optional.ofNullable(budget.get(sum.resource())).or(sum::limit)));
    }

    static BigDecimal plain(BigDecimal amount) {
        return new BigDecimal(amount.stripTrailingZeros().toPlainString());
    }
}
