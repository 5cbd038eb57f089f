package dev.tenantry.model.quota;

import io.fabric8.kubernetes.api.model.ResourceQuota;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A request in one of a tenant's namespaces, and what it would add to the keys of the budget. */
public record Request(String namespace, Map<String, BigDecimal> amounts, boolean dryRun) {
    /** Why it cannot be had, in the words that tools look for in the API server's own refusal. */
    public Optional<String> refusal(Budget budget, Map<String, Map<String, BigDecimal>> ahead) {
        Map<String, BigDecimal> used = ahead.values().stream().reduce(budget.used(), Amounts::sum);
        return over("the budget of tenant \"" + budget.tenant() + "\"", used, budget.hard())
                .or(() -> budget.slice(namespace)
                        .flatMap(slice -> over(
                                "the quota of namespace \"" + namespace + "\"",
                                Amounts.sum(slice.used(), ahead.getOrDefault(namespace, Map.of())),
                                slice.caps())));
    }

    /** Whether {@code more} fits what the API server enforces now. */
    public boolean fits(ResourceQuota slice, Map<String, BigDecimal> more) {
        return QuotaPlanner.isEnforced(slice)
                && exceeded(Amounts.sum(Slice.usedIn(slice), more), Slice.enforcedBy(slice))
                        .isEmpty();
    }

    private Optional<String> over(String what, Map<String, BigDecimal> used, Map<String, BigDecimal> limits) {
        Set<String> keys = exceeded(Amounts.sum(used, amounts), limits);
        return keys.isEmpty()
                ? Optional.empty()
                : Optional.of("exceeded quota: %s, requested: %s, used: %s, limited: %s"
                        .formatted(
                                what,
                                Amounts.list(amounts, keys),
                                Amounts.list(used, keys),
                                Amounts.list(limits, keys)));
    }

    private Set<String> exceeded(Map<String, BigDecimal> total, Map<String, BigDecimal> limits) {
        return Amounts.excess(Amounts.only(Amounts.only(total, amounts.keySet()), limits.keySet()), limits)
                .keySet();
    }
}
