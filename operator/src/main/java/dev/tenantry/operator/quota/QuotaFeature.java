package dev.tenantry.operator.quota;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Condition;
import dev.tenantry.api.DeclaredNamespace;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Reported;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.quota.Budget;
import dev.tenantry.model.quota.BudgetReport;
import dev.tenantry.model.quota.QuotaLabels;
import dev.tenantry.model.quota.Slice;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.admission.AdmissionInstaller;
import dev.tenantry.operator.provisioning.NamespacePart;
import dev.tenantry.operator.provisioning.Observations;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tenant-wide budgets: the balancer that shares them out, and the assist that borrows for a request. */
public final class QuotaFeature implements NamespacePart, TenantPart {
    private final Tenants tenants;
    private final Slices slices;
    private final Balancer balancer;
    private final QuotaAdmission webhooks;
    private final AdmissionInstaller admission;

    private QuotaFeature(Wiring wiring) {
        Platform platform = wiring.platform();
        admission = wiring.admission();
        tenants = wiring.tenants();
        var traffic = new Traffic(platform.clock());
        var ledger = new Ledger(platform);
        slices = new Slices(platform.caches(), tenants, traffic);
        slices.cache().onTransition((before, after) -> {
            if (Slices.isSlice(requireNonNullElse(after, before))) {
                traffic.changed(before, after);
            }
        });
        var mover = new Mover(platform, ledger, slices, traffic);
        balancer = new Balancer(wiring, ledger, slices, mover);
        webhooks = new QuotaAdmission(wiring.cel(), tenants.all(), new Assist(wiring, ledger, slices, traffic, mover));
        admission.add(webhooks);
        wiring.provisioning()
                .namespaceController()
                .watches(platform.caches().all(Namespace.class), Keys::tenantOf, this::wronglyMarkedSiblings);
    }

    public static void declare(Wiring wiring) {
        var feature = new QuotaFeature(wiring);
        wiring.provisioning().addToNamespaces(feature);
        wiring.provisioning().addToTenants(feature);
    }

    @Override
    public Metadata rules(ResolvedTenant tenant, TenantNamespace namespace, Map<String, String> annotations) {
        return QuotaLabels.of(tenant, Budget.existsFor(tenant) && hasSeveralNamespaces(tenant));
    }

    /** Whether the API server holds the namespace to a slice of this tenant's budget. */
    @Override
    public boolean isInPlace(ResolvedTenant tenant, String namespace) {
        return !Budget.existsFor(tenant)
                || slices.live(namespace)
                        .filter(slice -> Keys.tenantOf(slice).equals(Optional.of(tenant.name()))
                                && Slice.enforcedBy(slice)
                                        .keySet()
                                        .containsAll(Budget.of(tenant).keySet()))
                        .isPresent();
    }

    @Override
    public void observe(ResolvedTenant tenant, Observations status) {
        BudgetReport report = balancer.reportOn(tenant);
        boolean wasReady = tenant.isReportedOn()
                && tenant.reported()
                        .flatMap(Reported::ready)
                        .filter(Condition::holds)
                        .isPresent();
        boolean cannotBorrowYet = Budget.existsFor(tenant)
                && !wasReady
                && !admission.stateOf(webhooks).isReady();
        status.require(cannotBorrowYet ? Outcome.UNKNOWN : report.outcome());
        status.quota(report.status());
        report.nearness(status.conditions()).ifPresent(near -> {
            status.add(near);
            if (Condition.find(status.conditions().previous(), near.type()).isEmpty()) {
                status.announce(near, true);
            }
        });
        report.condition(status.conditions()).ifPresent(within -> {
            status.add(within);
            if (Condition.find(status.conditions().previous(), within.type())
                            .map(Condition::holds)
                            .orElse(true)
                    != within.holds()) {
                status.announce(within, !within.holds());
            }
        });
    }

    /** Those yet to be made count, so that the first does not get its marks only after the Tenant is ready. */
    private boolean hasSeveralNamespaces(ResolvedTenant tenant) {
        return Stream.concat(
                                tenant.spec().namespaces().stream().map(DeclaredNamespace::name),
                                tenants.namespacesOf(tenant.name()).stream().map(Cache::keyOf))
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    /** A namespace's marks change when it gets or loses its only sibling. */
    private Stream<String> wronglyMarkedSiblings(Namespace namespace) {
        return tenants.of(namespace).filter(Budget::existsFor).stream().flatMap(tenant -> {
            boolean several = hasSeveralNamespaces(tenant);
            return tenants.namespacesOf(tenant.name()).stream()
                    .filter(member -> QuotaLabels.areOn(member) != several)
                    .map(Cache::keyOf);
        });
    }
}
