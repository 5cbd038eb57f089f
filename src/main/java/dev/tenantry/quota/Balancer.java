package dev.tenantry.quota;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.QuotaStatus;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Clients;
import dev.tenantry.kube.Outcome;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.WorkQueue;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * On the leader, keeps each budget shared out. What is wrong is mended at once. Headroom is evened out once nobody has
 * borrowed for a while, so that each namespace has some when the operator is down.
 */
final class Balancer {
    static final Duration CALM = Duration.ofSeconds(10);
    private static final Duration RECHECK = Duration.ofMillis(100);

    /** A report speaks for one generation of a Tenant with one set of namespaces. */
    private record Known(List<Object> basis, BudgetReport report) {}

    private final Cache<Tenant> tenants;
    private final Clock clock;
    private final Ledger ledger;
    private final Slices slices;
    private final Mover mover;
    private final Consumer<String> wakeTenant;
    private final Map<String, Known> reports = new ConcurrentHashMap<>();
    private final WorkQueue queue;

    Balancer(Platform platform, int workers, Ledger ledger, Slices slices, Mover mover, Consumer<String> wakeTenant) {
        tenants = platform.caches().all(Tenant.class);
        clock = platform.clock();
        this.ledger = ledger;
        this.slices = slices;
        this.mover = mover;
        this.wakeTenant = wakeTenant;
        queue = new WorkQueue("budgets", workers, tenant -> WorkQueue.Lane.SHARED, this::reconcile);
    }

    WorkQueue queue() {
        return queue;
    }

    BudgetReport reportOn(Tenant tenant) {
        if (Budget.of(tenant).isEmpty()) {
            return BudgetReport.NO_BUDGET;
        }
        Known known = reports.get(tenant.name());
        return known != null && known.basis().equals(basis(tenant))
                ? known.report()
                : new BudgetReport(
                        Outcome.UNKNOWN,
                        tenant.reported().map(TenantStatus::quota).orElse(null));
    }

    private Outcome reconcile(String name) {
        Optional<Tenant> found =
                tenants.get(name).filter(tenant -> !Budget.of(tenant).isEmpty());
        if (found.isEmpty()) {
            reports.remove(name);
            ledger.forget(name);
            return Outcome.DONE;
        }
        Tenant tenant = found.get();
        List<Object> basis = basis(tenant);
        Outcome outcome;
        try {
            if (!balance(tenant)) {
                queue.addAfter(name, RECHECK);
                return Outcome.DONE;
            }
            outcome = Outcome.DONE;
        } catch (SliceWriter.Unsettled e) {
            queue.addAfter(name, RECHECK);
            return Outcome.DONE;
        } catch (KubernetesClientException e) {
            outcome = Outcome.retrying("ApplyFailed", Clients.describe(e));
        }
        Budget budget = slices.read(tenant, ledger.read(name));
        var known = new Known(
                basis,
                new BudgetReport(
                        outcome,
                        new QuotaStatus(
                                requireNonNull(tenant.getSpec().quota()).hard(), Amounts.quantities(budget.used()))));
        if (!known.equals(reports.put(name, known))) {
            wakeTenant.accept(name);
        }
        return outcome;
    }

    /** Returns whether nothing was left to do. */
    private boolean balance(Tenant tenant) {
        Ledger.Entry entry = ledger.read(tenant.name());
        Budget budget = slices.read(tenant, entry);
        Duration untilCalm = Duration.between(
                clock.instant(), Instant.ofEpochMilli(entry.movedAt()).plus(CALM));
        boolean calm = untilCalm.isNegative();
        if (!entry.claims().isEmpty()
                || !slices.departing(budget, entry)
                        .keySet()
                        .equals(entry.departing().keySet())
                || !budget.isMetBy(budget.spread(calm))) {
            if (mover.move(tenant, current -> current.spread(calm), () -> {})) {
                queue.add(tenant.name());
            }
            return false;
        }
        if (!calm && !budget.isMetBy(budget.spread(true))) {
            queue.addAfter(
                    tenant.name(),
                    untilCalm.compareTo(Budgets.REPORT_INTERVAL) < 0 ? untilCalm : Budgets.REPORT_INTERVAL);
        }
        return budget.slices().stream()
                .filter(Slice::isWritable)
                .allMatch(slice -> slice.hard().equals(slice.enforced()));
    }

    private List<Object> basis(Tenant tenant) {
        return List.of(
                tenant.getMetadata().getUid(),
                tenant.generation(),
                slices.members(tenant.name()).stream()
                        .map(namespace -> namespace.getMetadata().getUid())
                        .collect(toSet()));
    }
}
