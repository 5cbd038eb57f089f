package dev.tenantry.inspect.overview;

import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The use of one quota key.
 *
 * @param namespace none for the tenant's budget
 * @param percent rounded down, so that 100 means full; none if the limit is zero and nothing is used
 */
public record QuotaUse(
        @Nullable String namespace,
        String resource,
        String used,
        String hard,
        @Nullable Integer percent) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    static Stream<QuotaUse> ofBudget(ResolvedTenant tenant) {
        return tenant.reported().map(TenantStatus::quota).stream()
                .flatMap(quota -> of(null, quota.hard(), quota.used()));
    }

    /** Under a budget a ResourceQuota's limits are shares that move, so the limits here are the spec's. */
    static Stream<QuotaUse> ofNamespace(TenantNamespace namespace, ResourceQuota live) {
        return Stream.ofNullable(live.getStatus())
                .flatMap(status -> of(namespace.name(), namespace.quota(), status.getUsed()));
    }

    static Stream<QuotaUse> of(@Nullable String namespace, Map<String, Quantity> hard, Map<String, Quantity> used) {
        return new TreeMap<>(hard)
                .entrySet().stream()
                        .flatMap(limit -> Stream.ofNullable(used.get(limit.getKey()))
                                .map(use -> new QuotaUse(
                                        namespace,
                                        limit.getKey(),
                                        use.toString(),
                                        limit.getValue().toString(),
                                        percent(
                                                use.getNumericalAmount(),
                                                limit.getValue().getNumericalAmount()))));
    }

    boolean full() {
        return percent != null && percent >= 100;
    }

    private static @Nullable Integer percent(BigDecimal used, BigDecimal hard) {
        if (hard.signum() == 0) {
            return used.signum() == 0 ? null : 100;
        }
        return used.multiply(HUNDRED)
                .divide(hard, 0, RoundingMode.DOWN)
                .min(BigDecimal.valueOf(Integer.MAX_VALUE))
                .intValue();
    }
}
