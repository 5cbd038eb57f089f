package dev.tenantry.model.quota;

import dev.tenantry.api.Condition;
import dev.tenantry.api.QuotaStatus;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Outcome;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a tenant's budget stands. The outcome is ready once every namespace has its slice. */
public record BudgetReport(Outcome outcome, @Nullable QuotaStatus status) {
    public static final BudgetReport NO_BUDGET = new BudgetReport(Outcome.DONE, null);

    private static final BigDecimal NEAR = new BigDecimal("0.9");

    /** There only while more than nine tenths of some key are used. */
    public Optional<Condition> nearness(Conditions conditions) {
        List<String> keys = Stream.ofNullable(status)
                .flatMap(quota -> Amounts.of(quota.hard()).entrySet().stream()
                        .filter(limit -> Amounts.get(Amounts.of(quota.used()), limit.getKey())
                                        .compareTo(limit.getValue().multiply(NEAR))
                                > 0))
                .map(Map.Entry::getKey)
                .toList();
        return Optional.of(conditions.condition(
                        TenantStatus.NEAR_BUDGET,
                        true,
                        TenantStatus.NEAR_BUDGET,
                        "the tenant uses over 90% of its " + String.join(", ", keys)))
                .filter(any -> !keys.isEmpty());
    }

    public Optional<Condition> condition(Conditions conditions) {
        if (status == null) {
            return Optional.empty();
        }
        Map<String, BigDecimal> used = Amounts.of(status.used());
        Map<String, BigDecimal> hard = Amounts.of(status.hard());
        Set<String> over = Amounts.excess(used, hard).keySet();
        return Optional.of(
                over.isEmpty()
                        ? conditions.condition(
                                TenantStatus.WITHIN_QUOTA, true, "WithinBudget", "use is within the budget")
                        : conditions.condition(
                                TenantStatus.WITHIN_QUOTA,
                                false,
                                "QuotaExceeded",
                                "the tenant uses %s of a budget of %s; nothing is evicted, and nothing that adds to this is admitted. Free some, or raise spec.quota"
                                        .formatted(Amounts.list(used, over), Amounts.list(hard, over))));
    }
}
