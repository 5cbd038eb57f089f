package dev.tenantry.operator.quota;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Condition;
import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.quota.Amounts;
import dev.tenantry.model.quota.Budget;
import dev.tenantry.model.quota.Charges;
import dev.tenantry.model.quota.Request;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Store;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.Namespace;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Sees a request before the API server charges it. One that fits its slice passes at once. Any other waits, without a
 * thread, until headroom has been moved to it or the tenant is known to have none. Every replica runs this.
 */
final class Assist implements Webhook.Deferred {
    /** Short of the webhook's timeout. The request then goes on, and its slice judges it. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(8);

    private static final Duration RECHECK = Duration.ofMillis(20);
    private static final int WORKERS = 8;

    private record Waiting(Request request, CompletableFuture<Verdict> answer) {}

    private final Store<ResolvedTenant> tenants;
    private final Cache<Namespace> namespaces;
    private final Ledger ledger;
    private final Slices slices;
    private final Traffic traffic;
    private final Mover mover;
    private final Map<String, List<Waiting>> lines = new ConcurrentHashMap<>();
    private final Controller controller;

    Assist(Wiring wiring, Ledger ledger, Slices slices, Traffic traffic, Mover mover) {
        controller = wiring.controllers()
                .forKeys("borrowing", this::serve)
                .workers(WORKERS)
                .onEveryReplica();
        tenants = wiring.tenants().all();
        namespaces = wiring.caches().all(Namespace.class);
        this.ledger = ledger;
        this.slices = slices;
        this.traffic = traffic;
        this.mover = mover;
        ledger.onChange(tenant -> {
            if (lines.containsKey(tenant)) {
                controller.wake(tenant);
            }
        });
    }

    @Override
    public CompletableFuture<Verdict> answer(Review review) {
        String namespace = requireNonNullElse(review.namespace(), "");
        Optional<ResolvedTenant> found =
                namespaces.get(namespace).flatMap(Keys::tenantOf).flatMap(tenants::get);
        var request = new Request(
                namespace,
                Amounts.only(
                        Charges.of(review),
                        found.map(Budget::of).orElse(Map.of()).keySet()),
                review.dryRun());
        if (request.amounts().isEmpty()) {
            return CompletableFuture.completedFuture(Verdict.ALLOWED);
        }
        ResolvedTenant tenant = found.orElseThrow();
        if (review.dryRun() && !requireNonNull(tenant.spec().quota()).moveOnDryRun()) {
            return CompletableFuture.completedFuture(rehearse(tenant, request));
        }
        if (!lines.containsKey(tenant.name())
                && !isOverBudget(tenant)
                && pass(request, () -> !ledger.isLocked(tenant.name()))) {
            return CompletableFuture.completedFuture(Verdict.ALLOWED);
        }
        var waiting = new Waiting(
                request,
                new CompletableFuture<Verdict>()
                        .completeOnTimeout(Verdict.ALLOWED, LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS));
        lines.merge(
                tenant.name(),
                List.of(waiting),
                (ahead, last) -> Stream.concat(ahead.stream(), last.stream()).toList());
        controller.wake(tenant.name());
        return waiting.answer();
    }

    private Verdict rehearse(ResolvedTenant tenant, Request request) {
        if (!isOverBudget(tenant) && fits(request, request.amounts())) {
            return Verdict.ALLOWED;
        }
        return request.refusal(budgetOf(tenant), Map.of())
                .map(Verdict::refuse)
                .orElseGet(
                        () -> Verdict.warn(
                                List.of(
                                        "this fits the tenant's budget, and would be admitted; but a dry run moves no quota, so this namespace's slice judges it, unless the Tenant sets quota.moveOnDryRun")));
    }

    private Outcome serve(String name) {
        Optional<ResolvedTenant> found =
                tenants.get(name).filter(tenant -> !Budget.of(tenant).isEmpty());
        if (found.isEmpty()) {
            line(name).forEach(waiting -> waiting.answer().complete(Verdict.ALLOWED));
        } else if (!line(name).isEmpty() && !ledger.isLocked(name)) {
            serve(found.get());
        }
        if (!line(name).isEmpty()) {
            controller.wakeAfter(name, RECHECK);
        }
        return Outcome.DONE;
    }

    private void serve(ResolvedTenant tenant) {
        BooleanSupplier unlocked = () -> !ledger.isLocked(tenant.name());
        if (answer(tenant, unlocked)) {
            return;
        }
        // Whether the rest fits is known only once the requests ahead have been charged.
        traffic.awaitCharged(budgetOf(tenant).slices());
        if (answer(tenant, unlocked)) {
            return;
        }
        Budget now = budgetOf(tenant);
        if (now.isMetBy(now.lend(needs(tenant, now)))) {
            return; // An earlier resize is yet to be enforced.
        }
        mover.move(tenant, budget -> budget.lend(needs(tenant, budget)), () -> {
            answer(tenant, () -> true);
            traffic.awaitCharged(budgetOf(tenant).slices());
        });
    }

    /** Answers what can be answered without a move. Returns whether that was all. */
    private boolean answer(ResolvedTenant tenant, BooleanSupplier mayPass) {
        List<Waiting> line = line(tenant.name());
        Budget budget = budgetOf(tenant);
        boolean all = true;
        for (Waiting waiting : line) {
            Optional<String> refusal = waiting.request().refusal(budget, Map.of());
            if (refusal.isPresent()) {
                waiting.answer().complete(Verdict.refuse(refusal.get()));
            } else if (pass(waiting.request(), mayPass)) {
                waiting.answer().complete(Verdict.ALLOWED);
            } else {
                all = false;
            }
        }
        return all;
    }

    /** By namespace, first come first served. */
    private Map<String, Map<String, BigDecimal>> needs(ResolvedTenant tenant, Budget budget) {
        var needs = new HashMap<String, Map<String, BigDecimal>>();
        for (Waiting waiting : line(tenant.name())) {
            if (waiting.request().refusal(budget, needs).isEmpty()) {
                needs.merge(waiting.request().namespace(), waiting.request().amounts(), Amounts::sum);
            }
        }
        return needs;
    }

    /** {@code mayPass} is asked in the same breath, so that a move which starts now waits for this request. */
    private boolean pass(Request request, BooleanSupplier mayPass) {
        if (request.dryRun()) {
            // No charge will follow, so none may be waited for.
            return mayPass.getAsBoolean()
                    && fits(request, Amounts.sum(traffic.uncharged(request.namespace()), request.amounts()));
        }
        return traffic.pass(
                request.namespace(), request.amounts(), more -> mayPass.getAsBoolean() && fits(request, more));
    }

    private boolean fits(Request request, Map<String, BigDecimal> more) {
        return slices.live(request.namespace())
                .map(slice -> request.fits(slice, more))
                .orElse(true);
    }

    /** Those who still wait. */
    private List<Waiting> line(String tenant) {
        return requireNonNullElse(
                lines.computeIfPresent(tenant, (name, all) -> {
                    List<Waiting> open = all.stream()
                            .filter(waiting -> !waiting.answer().isDone())
                            .toList();
                    return open.isEmpty() ? null : open;
                }),
                List.of());
    }

    private Budget budgetOf(ResolvedTenant tenant) {
        return slices.read(tenant, ledger.read(tenant.name()));
    }

    /** Then room in a slice proves nothing. Nor does it while a new budget is yet to be shared out. */
    private static boolean isOverBudget(ResolvedTenant tenant) {
        return !tenant.isReportedOn()
                || tenant.reported()
                        .flatMap(status -> Condition.find(status.conditions(), TenantStatus.WITHIN_QUOTA))
                        .filter(Condition::holds)
                        .isEmpty();
    }
}
