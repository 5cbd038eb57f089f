package dev.tenantry.operator.provisioning;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.network.Destinations;
import dev.tenantry.model.tenant.KeptBack;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.admission.AdmissionInstaller;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The controllers of Tenants and of their namespaces. Features plug their parts in, and wake them. */
public final class Provisioning {
    private final Tenants tenants;
    private final Cache<Namespace> namespaces;
    private final Waivers waivers;
    private final ClusterAddresses addresses;
    private final AuditCounts audited = new AuditCounts();
    private final FairShare share;
    private final Outcomes outcomes = new Outcomes();
    private final List<NamespacePart> namespaceParts = new ArrayList<>();
    private final List<TenantPart> tenantParts = new ArrayList<>();
    private final Controller namespaceController;
    private final Controller tenantController;
    private volatile BooleanSupplier rollout = () -> false;

    public Provisioning(Platform platform, AdmissionInstaller admission, int workers, ClusterAddresses.Dns dns) {
        addresses = new ClusterAddresses(platform.caches(), dns);
        tenants = new Tenants(platform.client(), platform.caches(), platform.clock());
        waivers = new Waivers(platform, tenants);
        share = new FairShare(workers, this::namespaceCount);
        namespaces = platform.caches().all(Namespace.class);

        tenantController = platform.controllers()
                .forKind(
                        "tenantreconciler",
                        Tenant.class,
                        new TenantReconciler(tenants, namespaces, outcomes, tenantParts))
                .workers(workers)
                .watches(
                        tenants.all(),
                        tenant -> List.of(tenant.revision(), tenant.state(), tenant.overrides()),
                        tenant -> Stream.of(tenant.name()));
        namespaces.onChange(
                Provisioning::whatReportsShow,
                namespace -> Stream.concat(
                                Keys.tenantOf(namespace).stream(),
                                tenants.declaring(Cache.keyOf(namespace)).stream()
                                        .map(ResolvedTenant::name))
                        .forEach(this::reportOn));

        var writer = new NamespaceWriter(platform, admission::state, namespaceParts);
        var reconciler = new NamespaceReconciler(
                platform, tenants, namespaceParts, writer, outcomes, this::reportOn, this::destinations);
        namespaceController = platform.controllers()
                .forKeys("namespaces", reconciler::reconcile)
                .over(() -> Stream.concat(
                                tenants.all().list().stream()
                                        .flatMap(tenant -> tenants.namespaceNames(tenant).stream()),
                                namespaces.keys().stream())
                        .distinct())
                .workers(workers)
                .lanes(name -> reconciler.laneOf(name, share))
                .watches(
                        tenants.all(),
                        tenant -> List.of(
                                tenant.revision(),
                                tenant.metadata().getFinalizers(),
                                tenant.metadata().getLabels()),
                        tenant -> tenants.namespaceNames(tenant).stream());
        writer.onDrift(namespaceController::wake);

        tenantParts.add(new TenantPart() {
            @Override
            public void observe(ResolvedTenant tenant, Observations status) {
                admission.absence().ifPresent(why -> {
                    status.require(why);
                    status.markUrgent();
                });
            }
        });
        admission.onStateChange(() -> {
            outcomes.wakeUnfinished(namespaceController);
            tenantController.wakeAll();
        });
    }

    public Tenants tenants() {
        return tenants;
    }

    public Waivers waivers() {
        return waivers;
    }

    public ClusterAddresses addresses() {
        return addresses;
    }

    public Destinations destinations() {
        return new Destinations(addresses.current(), name -> tenants.get(name).isPresent());
    }

    public AuditCounts audited() {
        return audited;
    }

    public void addToNamespaces(NamespacePart part) {
        namespaceParts.add(part);
    }

    public void addToTenants(TenantPart part) {
        tenantParts.add(part);
    }

    /** Its keys are the names of namespaces, also of declared ones that do not exist yet. */
    public Controller namespaceController() {
        return namespaceController;
    }

    public Controller tenantController() {
        return tenantController;
    }

    /** For a change that concerns every namespace. */
    public void rollOut() {
        rollout = namespaceController.wakeAllAndFollow();
    }

    /** Whoever would look at all namespaces does better to wait until this is over. */
    public boolean isRollingOut() {
        return rollout.getAsBoolean();
    }

    /** Wakes a Tenant for news of one of its namespaces. */
    public void reportOn(String tenant) {
        share.report(tenantController, namespaceController, tenant);
    }

    /** Whether each of its namespaces has been given this revision, or has failed in a way that the Tenant reports. */
    public boolean hasReached(ResolvedTenant tenant) {
        return tenants.namespaceNames(tenant).stream().allMatch(name -> {
            Optional<Namespace> live = namespaces.get(name);
            return live.filter(namespace -> !Keys.tenantOf(namespace).equals(Optional.of(tenant.name())))
                            .isPresent()
                    || outcomes.of(tenant, name, live)
                            .filter(outcome -> !outcome.reason().equals(TenantReport.PROVISIONING))
                            .isPresent();
        });
    }

    /** Whether what an open namespace lacks is about to be written, as nothing has failed there. */
    public boolean isCatchingUp(ResolvedTenant tenant, Namespace namespace) {
        return Rules.isProvisioned(namespace)
                && outcomes.of(tenant, Cache.keyOf(namespace), Optional.of(namespace))
                        .filter(Outcome::isFailure)
                        .isEmpty();
    }

    /** What all features keep back. */
    public KeptBack keptBack() {
        return (name, asking) -> namespaceParts.stream()
                .flatMap(part -> part.keptBack().reason(name, asking).stream())
                .findFirst();
    }

    private int namespaceCount(String name) {
        int declared = tenants.get(name)
                .flatMap(ResolvedTenant::readableSpec)
                .map(spec -> spec.namespaces().size())
                .orElse(0);
        return Math.max(declared, tenants.namespacesOf(name).size());
    }

    /** Not the compiled rules, or a platform-wide policy would wake each Tenant once for each of its namespaces. */
    private static List<Object> whatReportsShow(Namespace namespace) {
        ObjectMeta metadata = namespace.getMetadata();
        return List.of(
                metadata.getUid(),
                metadata.getLabels(),
                metadata.getOwnerReferences(),
                namespace.isMarkedForDeletion(),
                Rules.isProvisioned(namespace));
    }
}
