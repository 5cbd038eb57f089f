package dev.tenantry.operator.policy;

import dev.tenantry.api.Keys;
import dev.tenantry.api.PolicyScope;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicyStatus;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.api.Violations;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.PolicyChecks;
import dev.tenantry.model.policy.Resolver;
import dev.tenantry.model.policy.Slot;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.admission.AdmissionInstaller;
import dev.tenantry.operator.provisioning.AuditCounts;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.MetadataWatches;
import dev.tenantry.runtime.cache.Store;
import dev.tenantry.runtime.controller.Reconciler;
import dev.tenantry.runtime.controller.Report;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reports on a TenantPolicy. Provisioning writes its rules; this only looks at whether they have arrived. */
record PolicyReconciler(
        Cache<Namespace> namespaces,
        Tenants tenants,
        PolicyStore store,
        Catalogs catalogs,
        Supplier<Outcome> guards,
        BooleanSupplier rollingOut,
        Store<Violations> audited)
        implements Reconciler<TenantPolicy, TenantPolicyStatus> {

    private record Reach(List<String> governed, Set<TenantPolicyStatus.Conflict> conflicts, Outcome delivery) {}

    @Override
    public Report<TenantPolicyStatus> reconcile(TenantPolicy policy, Conditions conditions) {
        if (policy.specProblem().isPresent()) {
            var invalid = Outcome.terminal("InvalidSpec", policy.specProblem().get());
            var status = new TenantPolicyStatus(
                    policy.generation(), null, List.of(), 0, List.of(), List.of(), conditions.readiness(invalid));
            return Report.of(invalid, status);
        }
        if (policy.isReportedOn() && policy.getSpec().scope().tenantName().isEmpty() && rollingOut.getAsBoolean()) {
            return Report.of(Outcome.UNKNOWN, policy.reported().orElseThrow()).againAfter(PolicyFeature.GATHER);
        }
        var checks = new PolicyChecks(policy, store.resolver());
        PolicyScope scope = policy.getSpec().scope();
        Reach reach = reach(checks);
        var conflicts = Stream.concat(
                        checks.conflicts(other -> TenantryResource.OLDEST_FIRST.compare(other, policy) < 0).stream(),
                        reach.conflicts().stream())
                .toList();
        Outcome outcome = Outcome.worst(Stream.of(
                                checks.invalid().stream(),
                                checks.dangling(scope.tenantName().flatMap(tenants::get)).stream(),
                                conflicts.stream().map(checks::describe),
                                checks.tooLarge(store.scopesWithin(scope)).stream(),
                                Stream.of(guards.get(), reach.delivery()))
                        .flatMap(Function.identity()))
                .orReady("InForce", "its rules are in force");

        var stale = new StaleValues(policy, checks.resolver().options(), catalogs::list);
        var all = new ArrayList<>(conditions.readiness(outcome));
        stale.problem()
                .ifPresent(why -> all.add(conditions.condition("CatalogsChecked", false, "CatalogUnavailable", why)));
        var status = new TenantPolicyStatus(
                policy.generation(),
                scope.label(),
                first(reach.governed()),
                reach.governed().size(),
                first(conflicts),
                first(stale.values()),
                all,
                AuditCounts.toShow(audited.get(policy.name()), policy.reported().map(TenantPolicyStatus::violations)));
        var report = Report.of(outcome, status).provisionalIf(outcome.equals(AdmissionInstaller.LOADING));
        return stale.problem().isPresent() ? report.againAfter(MetadataWatches.RETRY) : report;
    }

    /** A namespace that is closed or going has nothing to enforce. */
    private Reach reach(PolicyChecks checks) {
        TenantPolicy policy = checks.policy();
        Resolver resolver = checks.resolver();
        var conflicts = new LinkedHashSet<TenantPolicyStatus.Conflict>();
        PolicyScope scope = policy.getSpec().scope();
        List<Slot> slots = resolver.slotsOf(policy).toList();
        var governed = new ArrayList<String>();
        boolean delivered = true;
        for (Namespace live : scope.tenantName().map(tenants::namespacesOf).orElseGet(namespaces::list)) {
            Optional<ResolvedTenant> tenant = Keys.tenantOf(live)
                    .flatMap(tenants::get)
                    .filter(each -> each.specProblem().isEmpty());
            if (tenant.isEmpty() || !Rules.isProvisioned(live) || live.isMarkedForDeletion()) {
                continue;
            }
            ObjectMeta metadata = live.getMetadata();
            var namespace = tenant.get().place(metadata.getName(), metadata.getLabels());
            var contested = new ArrayList<>(slots);
            store.unreadableRules(metadata.getAnnotations()).forEach(rule -> contested.remove(rule.slot()));
            checks.conflictsIn(namespace).forEach(conflicts::add);
            if (contested.stream()
                    .flatMap(slot -> resolver.winner(namespace, slot).stream())
                    .anyMatch(winner -> winner.name().equals(policy.name()))) {
                governed.add(namespace.name());
                // Compiling is the costly part, and one namespace that lags settles it.
                delivered = delivered
                        && CompiledRules.areOn(
                                live,
                                CompiledRules.write(store.rulesFor(resolver, namespace, metadata.getAnnotations())));
            }
        }
        Collections.sort(governed);
        return new Reach(
                governed,
                conflicts,
                delivered
                        ? Outcome.DONE
                        : Outcome.waiting(
                                "Propagating",
                                "its rules have not reached every namespace; if this lasts, see the status of the Tenants"));
    }

    private static <T> List<T> first(List<T> all) {
        return List.copyOf(all.subList(0, Math.min(all.size(), TenantPolicyStatus.MAX_LISTED)));
    }
}
