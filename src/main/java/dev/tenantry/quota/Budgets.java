package dev.tenantry.quota;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.admission.AdmissionInstaller;
import dev.tenantry.admission.Cel;
import dev.tenantry.admission.Metadata;
import dev.tenantry.api.Condition;
import dev.tenantry.api.DeclaredNamespace;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Reported;
import dev.tenantry.api.Tenant;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Outcome;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.WorkQueue;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Wires tenant-wide quota together, and tells provisioning what it needs to know. */
public final class Budgets {
    /** Use reaches the status this often at most. */
    static final Duration REPORT_INTERVAL = Duration.ofSeconds(2);

    private final Cache<Tenant> tenants;
    private final Cache<Namespace> namespaces;
    private final Slices slices;
    private final Assist assist;
    private final Balancer balancer;
    private final QuotaAdmission webhooks;
    private final AdmissionInstaller admission;

    public Budgets(Platform platform, Cel cel, AdmissionInstaller admission, int workers, Consumer<String> wakeTenant) {
        this.admission = admission;
        tenants = platform.caches().all(Tenant.class);
        var traffic = new Traffic(platform.clock());
        var ledger = new Ledger(platform);
        slices = new Slices(platform.caches(), traffic);
        var mover = new Mover(platform, ledger, slices, traffic);
        assist = new Assist(platform.caches(), ledger, slices, traffic, mover);
        balancer = new Balancer(platform, workers, ledger, slices, mover, wakeTenant);
        webhooks = new QuotaAdmission(cel, tenants, assist);
        admission.add(webhooks);

        slices.cache().onTransition((before, after) -> {
            if (Slices.isSlice(requireNonNullElse(after, before))) {
                traffic.changed(before, after);
                boolean onlyUse = before != null && after != null && QuotaPlanner.onlyUseChanged(before, after);
                Stream.of(before, after).filter(Objects::nonNull).forEach(slice -> wake(slice, onlyUse));
            }
        });
        namespaces = platform.caches().all(Namespace.class);
        namespaces.onChange(namespace -> wake(namespace, false));
        tenants.onSpecChange(tenant -> balancer.queue().add(tenant.name()));
    }

    public static boolean hasBudget(Tenant tenant) {
        return !Budget.of(tenant).isEmpty();
    }

    /** Runs on every replica. */
    public WorkQueue borrowing() {
        return assist.queue();
    }

    public WorkQueue balancing() {
        return balancer.queue();
    }

    /** The labels that send a namespace's requests to the assist. A tenant's only namespace has nobody to borrow from. */
    public Metadata marks(Tenant tenant) {
        return hasBudget(tenant) && hasSeveralNamespaces(tenant) ? QuotaAdmission.labels(tenant) : Metadata.empty();
    }

    /** Those yet to be made count, so that the first does not get its marks only after the Tenant is ready. */
    private boolean hasSeveralNamespaces(Tenant tenant) {
        return Stream.concat(
                                tenant.getSpec().namespaces().stream().map(DeclaredNamespace::name),
                                slices.members(tenant.name()).stream()
                                        .map(member -> member.getMetadata().getName()))
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    /** Calls back with a namespace whose marks may have changed, as it has got or lost its only sibling. */
    public void onMarksChange(Consumer<String> listener) {
        namespaces.onTransition((before, after) -> {
            if (before == null || after == null || !Keys.tenantOf(before).equals(Keys.tenantOf(after))) {
                Stream.of(before, after)
                        .filter(Objects::nonNull)
                        .flatMap(namespace -> Keys.tenantOf(namespace).flatMap(tenants::get).stream())
                        .filter(Budgets::hasBudget)
                        .forEach(tenant -> {
                            boolean several = hasSeveralNamespaces(tenant);
                            slices.members(tenant.name()).stream()
                                    .filter(member -> QuotaAdmission.isMarked(member) != several)
                                    .forEach(member ->
                                            listener.accept(member.getMetadata().getName()));
                        });
            }
        });
    }

    /** Whether the API server holds the namespace to a slice of this tenant's budget. */
    public boolean isSliced(Tenant tenant, String namespace) {
        return slices.live(namespace)
                .filter(slice -> Keys.tenantOf(slice).equals(Optional.of(tenant.name()))
                        && Slice.enforcedBy(slice)
                                .keySet()
                                .containsAll(Budget.of(tenant).keySet()))
                .isPresent();
    }

    public BudgetReport reportOn(Tenant tenant) {
        BudgetReport report = balancer.reportOn(tenant);
        boolean fresh = hasBudget(tenant)
                && !tenant.reported()
                        .filter(status -> tenant.isReportedOn())
                        .flatMap(Reported::ready)
                        .filter(Condition::holds)
                        .isPresent();
        return fresh && !admission.stateOf(webhooks).isReady()
                ? new BudgetReport(Outcome.UNKNOWN, report.status())
                : report;
    }

    private void wake(HasMetadata object, boolean later) {
        Keys.tenantOf(object)
                .filter(name -> tenants.get(name).filter(Budgets::hasBudget).isPresent())
                .ifPresent(name -> {
                    if (later) {
                        balancer.queue().addAfter(name, REPORT_INTERVAL);
                    } else {
                        balancer.queue().add(name);
                    }
                });
    }
}
