package dev.tenantry.operator.provisioning;

import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Reconciler;
import dev.tenantry.runtime.controller.Report;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Runs the features' parts for a Tenant as a whole, and reports. Namespaces are {@link NamespaceReconciler}'s job. */
record TenantReconciler(Tenants tenants, Cache<Namespace> namespaces, Outcomes outcomes, List<TenantPart> parts)
        implements Reconciler.WithCleanup<Tenant, TenantStatus> {

    @Override
    public Report<TenantStatus> reconcile(Tenant stored, Conditions conditions) {
        return run(tenants.resolve(stored), TenantPart::provide, conditions);
    }

    @Override
    public Optional<Report<TenantStatus>> cleanUp(Tenant stored, Conditions conditions) {
        ResolvedTenant tenant = tenants.resolve(stored);
        Report<TenantStatus> report = run(tenant, TenantPart::windUp, conditions);
        if (!report.outcome().isReady()) {
            return Optional.of(report);
        }
        parts.forEach(part -> part.withdraw(tenant));
        return Optional.empty();
    }

    @Override
    public void forget(String name) {
        parts.forEach(part -> part.forget(name));
    }

    private Report<TenantStatus> run(
            ResolvedTenant tenant, BiFunction<TenantPart, ResolvedTenant, Outcome> step, Conditions conditions) {
        List<Outcome> own = Stream.concat(
                        Stream.of(tenant.state())
                                .filter(any -> tenant.specProblem().isPresent() || !tenant.isMarkedForDeletion()),
                        parts.stream()
                                .filter(any -> tenant.specProblem().isEmpty())
                                .map(part -> step.apply(part, tenant)))
                .toList();
        List<TenantReport.Entry> entries = tenants.namespaceNames(tenant).stream()
                .filter(tenant::mayCallItsOwn)
                .map(name -> {
                    Optional<Namespace> live = namespaces.get(name);
                    return new TenantReport.Entry(name, live, outcomes.of(tenant, name, live));
                })
                .toList();
        var observed = new Observations(conditions);
        parts.forEach(part -> part.observe(tenant, observed));
        return new TenantReport(
                        tenant,
                        entries,
                        Stream.concat(
                                        own.stream(),
                                        observed.outcomes.stream().filter(any -> !tenant.isMarkedForDeletion()))
                                .toList(),
                        observed)
                .report();
    }
}
