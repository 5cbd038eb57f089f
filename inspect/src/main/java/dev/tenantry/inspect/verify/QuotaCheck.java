package dev.tenantry.inspect.verify;

import static java.math.BigDecimal.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Quota;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.ResourceQuotaSpec;
import io.fabric8.kubernetes.api.model.ResourceQuotaStatus;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a tenant's ResourceQuotas, its slices, against its budget and against each namespace's own limits. */
final class QuotaCheck {
    private static final String RESTORE =
            "Check that the operator runs, which restores the slices, and see the Tenant's status.";

    private QuotaCheck() {}

    /** {@code slices} are by namespace. */
    static List<Finding> run(ResolvedTenant tenant, List<Namespace> namespaces, Map<String, ResourceQuota> slices) {
        Quota quota = tenant.spec().quota();
        var budget = new TreeMap<String, Quantity>(quota == null ? Map.of() : quota.hard());
        var findings = new ArrayList<Finding>();
        var perSlice = Finding.About.by(tenant.name(), Area.quota, "slices");
        List<Namespace> limited = namespaces.stream()
                .filter(namespace -> !namespace.isMarkedForDeletion()
                        && !(budget.isEmpty()
                                && Tenancy.planned(tenant, namespace).quota().isEmpty()))
                .toList();
        limited.forEach(namespace -> fault(
                        perSlice,
                        Tenancy.planned(tenant, namespace),
                        Rules.isProvisioned(namespace),
                        budget.keySet(),
                        slices.get(Tenancy.name(namespace)))
                .ifPresent(findings::add));
        if (findings.isEmpty() && !limited.isEmpty()) {
            findings.add(perSlice.passed("a ResourceQuota with every limited key is in force in "
                    + Words.count(limited.size(), "namespace")));
        }
        // A namespace that is being deleted holds its share until it is gone.
        List<ResourceQuota> held = namespaces.stream()
                .flatMap(namespace -> Stream.ofNullable(slices.get(Tenancy.name(namespace))))
                .toList();
        budget.forEach((key, most) ->
                findings.add(sum(Finding.About.by(tenant.name(), Area.quota, "budget/" + key), key, most, held)));
        return findings.isEmpty() ? List.of(perSlice.intended("the Tenant sets no quota")) : findings;
    }

    private static Optional<Finding> fault(
            Finding.About about,
            TenantNamespace namespace,
            boolean open,
            Set<String> budgeted,
            @Nullable ResourceQuota slice) {
        String object = "ResourceQuota " + namespace.name() + "/" + Snapshot.SLICE;
        if (slice == null) {
            return Optional.of(
                    open
                            ? about.failed(object + " does not exist, so nothing limits the namespace", RESTORE, object)
                            : about.notProven(
                                    namespace.name() + " is not set up yet",
                                    "Wait until the Tenant is Ready.",
                                    object));
        }
        ResourceQuotaSpec spec = requireNonNullElse(slice.getSpec(), new ResourceQuotaSpec());
        if (!spec.getScopes().isEmpty() || spec.getScopeSelector() != null) {
            return Optional.of(about.failed(object + " has scopes, so it counts only some objects", RESTORE, object));
        }
        Map<String, Quantity> limits = namespace.quota();
        for (String key :
                Stream.concat(budgeted.stream(), limits.keySet().stream()).toList()) {
            Quantity hard = spec.getHard().get(key);
            Quantity limit = limits.get(key);
            if (hard == null) {
                return Optional.of(about.failed(object + " does not limit " + key, RESTORE, object));
            }
            if (limit != null && amount(hard).compareTo(amount(limit)) > 0) {
                return Optional.of(about.failed(
                        object + " allows " + key + " " + hard + ", where namespaceQuota allows " + limit,
                        RESTORE,
                        object));
            }
            if (!status(slice).getHard().containsKey(key)) {
                return Optional.of(about.failed(
                        object + " has no status for " + key + ", so the API server does not enforce it",
                        "Check that the controller manager runs, which fills it in.",
                        object));
            }
        }
        return Optional.empty();
    }

    private static Finding sum(Finding.About about, String key, Quantity budget, List<ResourceQuota> slices) {
        BigDecimal held = slices.stream().map(slice -> held(slice, key)).reduce(ZERO, BigDecimal::add);
        BigDecimal used = slices.stream()
                .map(slice -> amount(status(slice).getUsed().get(key)))
                .reduce(ZERO, BigDecimal::add);
        String state = "the namespaces hold %s and use %s of a budget of %s %s"
                .formatted(shown(held, budget), shown(used, budget), budget, key);
        if (held.compareTo(amount(budget)) <= 0) {
            return about.passed(state);
        }
        List<String> shares = slices.stream()
                .sorted(Comparator.<ResourceQuota, BigDecimal>comparing(slice -> held(slice, key))
                        .reversed())
                .map(slice -> slice.getMetadata().getNamespace() + " " + shown(held(slice, key), budget))
                .toList();
        return about.failed(
                state + " (" + Words.some(shares, 5) + ")",
                used.compareTo(amount(budget)) > 0
                        ? "Delete workloads until their use fits, or raise spec.quota."
                        : RESTORE);
    }

    /** The API server goes by the status, which follows the spec, and neither takes back what is in use. */
    private static BigDecimal held(ResourceQuota slice, String key) {
        return Stream.of(
                        requireNonNullElse(slice.getSpec(), new ResourceQuotaSpec())
                                .getHard(),
                        status(slice).getHard(),
                        status(slice).getUsed())
                .map(amounts -> amount(amounts.get(key)))
                .reduce(ZERO, BigDecimal::max);
    }

    private static ResourceQuotaStatus status(ResourceQuota slice) {
        return requireNonNullElse(slice.getStatus(), new ResourceQuotaStatus());
    }

    /** Rounded up to thousandths, as the API server stores it. */
    private static BigDecimal amount(@Nullable Quantity quantity) {
        return quantity == null ? ZERO : quantity.getNumericalAmount().setScale(3, RoundingMode.UP);
    }

    /** In the unit of the budget. */
    private static String shown(BigDecimal amount, Quantity budget) {
        String unit = requireNonNullElse(budget.getFormat(), "");
        return amount.divide(new Quantity("1", unit).getNumericalAmount(), 3, RoundingMode.UP)
                        .stripTrailingZeros()
                        .toPlainString()
                + unit;
    }
}
