package dev.tenantry.model.quota;

import dev.tenantry.api.Keys;
import dev.tenantry.model.tenant.Department;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * What one environment of a tenant uses of one quota key. The operator's metrics and {@code tenantry usage} both start here.
 *
 * @param limit the sum of its namespaces' quotas, if each has one for the key
 */
public record Usage(
        String tenant,
        String className,
        String department,
        String environment,
        String resource,
        BigDecimal used,
        Optional<BigDecimal> limit) {
    /** Kubernetes counts only what a quota names, so other keys are absent. */
    public static List<Usage> of(
            ResolvedTenant tenant, List<Namespace> namespaces, Function<String, Optional<ResourceQuota>> quotaIn) {
        String department = tenant.parent().orElse(Department.of(tenant).isPresent() ? tenant.name() : "");
        var sums = new TreeMap<String, Usage>();
        for (Namespace namespace : namespaces) {
            String environment = namespace.getMetadata().getLabels().getOrDefault(Keys.ENVIRONMENT, "");
            Map<String, BigDecimal> limits = tenant.specProblem().isPresent()
                    ? Map.of()
                    : Amounts.of(tenant.place(namespace).quota());
            quotaIn.apply(namespace.getMetadata().getName())
                    .map(Slice::usedIn)
                    .orElse(Map.of())
                    .forEach((key, used) -> sums.merge(
                            environment + " " + key,
                            new Usage(
                                    tenant.name(),
                                    tenant.className().orElse(""),
                                    department,
                                    environment,
                                    key,
                                    used,
                                    Optional.ofNullable(limits.get(key))),
                            Usage::and));
        }
        return List.copyOf(sums.values());
    }

    public Usage and(Usage other) {
        return new Usage(
                tenant,
                className,
                department,
                environment,
                resource,
                used.add(other.used),
                limit.flatMap(own -> other.limit.map(own::add)));
    }
}
