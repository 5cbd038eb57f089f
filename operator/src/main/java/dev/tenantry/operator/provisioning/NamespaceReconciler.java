package dev.tenantry.operator.provisioning;

import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.util.Comparator.comparing;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.namespace.NamespacePlan;
import dev.tenantry.model.namespace.NamespaceRoom;
import dev.tenantry.model.network.Destinations;
import dev.tenantry.model.tenant.BirthMarks;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Crds;
import dev.tenantry.runtime.controller.Lane;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.StatusDetails;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Works on one namespace name at a time, so that a stuck namespace holds up no other. */
final class NamespaceReconciler {
    private static final Outcome CHANGED_MEANWHILE = Outcome.waiting(TenantReport.PROVISIONING, "it has just changed");

    private final KubernetesClient client;
    private final Crds crds;
    private final Installation installation;
    private final Tenants tenants;
    private final Cache<Namespace> namespaces;
    private final List<NamespacePart> parts;
    private final NamespaceWriter writer;
    private final Outcomes outcomes;
    private final Consumer<String> reportOn;
    private final Supplier<Destinations> destinations;

    NamespaceReconciler(
            Platform platform,
            Tenants tenants,
            List<NamespacePart> parts,
            NamespaceWriter writer,
            Outcomes outcomes,
            Consumer<String> reportOn,
            Supplier<Destinations> destinations) {
        this.destinations = destinations;
        this.client = platform.client();
        this.namespaces = platform.caches().all(Namespace.class);
        this.crds = platform.crds();
        this.installation = platform.installation();
        this.tenants = tenants;
        this.parts = parts;
        this.writer = writer;
        this.outcomes = outcomes;
        this.reportOn = reportOn;
    }

    /** Tenants take turns. A namespace that a person has just made and is waiting for goes first. */
    Lane laneOf(String name, FairShare share) {
        Optional<Namespace> live = namespaces.get(name);
        Optional<ResolvedTenant> tenant = tenantFor(name, live);
        boolean awaited =
                live.filter(namespace -> !Rules.isProvisioned(namespace)).isPresent()
                        && tenant.isPresent()
                        && tenants.declaring(name).isEmpty();
        return share.lane(tenant.map(ResolvedTenant::name).orElse(""), awaited);
    }

    Outcome reconcile(String name) {
        Optional<Namespace> live = namespaces.get(name);
        if (live.isEmpty()) {
            parts.forEach(part -> part.forgetNamespace(name));
        }
        Optional<ResolvedTenant> named = tenantFor(name, live).filter(tenant -> tenant.mayCallItsOwn(name));
        Optional<ResolvedTenant> found = named.filter(NamespaceReconciler::isInCharge);
        if (found.isEmpty()) {
            outcomes.forget(name);
            live.ifPresent(this::withoutTenant);
            // Neither the end of a member's time nor a cordon can wait for a missing class.
            named.filter(tenant -> !tenant.ended().isEmpty()).ifPresent(tenant -> writer.revokeOverdue(name, tenant));
            live.filter(namespace ->
                            named.filter(ResolvedTenant::isCordoned).isPresent() && Rules.isProvisioned(namespace))
                    .ifPresent(namespace -> writer.cordon(namespace, true));
            return Outcome.DONE;
        }
        ResolvedTenant tenant = found.get();
        Outcome outcome;
        try {
            outcome = tenant.isMarkedForDeletion() ? windUp(tenant, live) : provide(tenant, name, live);
        } catch (KubernetesClientException e) {
            outcome = failure(e, name, live);
        }
        if (outcomes.record(tenant, name, live.or(() -> namespaces.get(name)), outcome)) {
            reportOn.accept(tenant.name());
        }
        return outcome;
    }

    private Optional<ResolvedTenant> tenantFor(String name, Optional<Namespace> live) {
        return live.isPresent()
                ? live.flatMap(Keys::tenantOf).flatMap(tenants.all()::get)
                : tenants.declaring(name).stream().min(comparing(ResolvedTenant::isMarkedForDeletion));
    }

    /** Nothing is granted before the finalizer is there to take it back. */
    private static boolean isInCharge(ResolvedTenant tenant) {
        return tenant.specProblem().isEmpty() && tenant.stored().hasFinalizer(Keys.FINALIZER);
    }

    /** A namespace that waits for its Tenant, or has outlived it, keeps what it has from that tenant. */
    private void withoutTenant(Namespace namespace) {
        Keys.tenantOf(namespace)
                .ifPresentOrElse(
                        tenant -> writer.revokeAllBut(namespace.getMetadata().getName(), tenant),
                        () -> writer.release(namespace));
    }

    private Outcome provide(ResolvedTenant tenant, String name, Optional<Namespace> live) {
        ObjectMeta metadata = live.map(Namespace::getMetadata).orElseGet(ObjectMeta::new);
        var place = tenant.place(name, metadata.getLabels());
        Metadata rules = parts.stream()
                .map(part -> part.rules(tenant, place, metadata.getAnnotations()))
                .reduce(Metadata.empty(), Metadata::and);
        NamespacePlan plan =
                NamespacePlan.of(place, rules, live.flatMap(BirthMarks::makerOf), installation, destinations.get());
        Namespace namespace = live.orElseGet(() -> writer.create(name, plan));

        if (namespace.isMarkedForDeletion()) {
            // What finalizers hold up can still be changed, so the rules go on mattering.
            writer.restrictOnly(namespace, plan, !place.inUnknownEnvironment());
            return place.spec().declared(name).isEmpty()
                    ? Outcome.DONE
                    : Outcome.waiting("NamespaceTerminating", "it is being deleted, and will be made again");
        }
        if (place.inUnknownEnvironment()) {
            // The tenant's own settings may be looser than the environment's were, so the rules stay as they are.
            writer.restrictOnly(namespace, plan, false);
            return Outcome.terminal(
                    "UnknownEnvironment",
                    "its environment \"" + place.environment()
                            + "\" is not in spec.environments; add it, or change the label " + Keys.ENVIRONMENT);
        }
        return writer.provision(
                namespace,
                plan,
                parts.stream().allMatch(part -> part.isInPlace(tenant, name)),
                () -> tenants.isConfirmed(tenant));
    }

    private Outcome windUp(ResolvedTenant tenant, Optional<Namespace> live) {
        if (live.isEmpty() || crds.isGoing(Tenant.class)) {
            return Outcome.DONE;
        }
        Namespace namespace = live.get();
        if (tenant.spec().deletionPolicy() == TenantSpec.DeletionPolicy.Delete) {
            if (!namespace.isMarkedForDeletion()) {
                writer.delete(namespace);
            } else {
                writer.cordon(namespace, tenant.spec().cordoned());
            }
            return Outcome.waiting(TenantReport.TERMINATING, "it is being deleted");
        }
        writer.revoke(namespace.getMetadata().getName(), List.of());
        writer.cordon(namespace, true);
        return Outcome.DONE;
    }

    private Outcome failure(KubernetesClientException e, String name, Optional<Namespace> live) {
        if (isFailedPrecondition(e) && isOvertaken(name, live)) {
            return CHANGED_MEANWHILE;
        }
        String message = Failures.describe(e);
        return message.contains("metadata.annotations: Too long")
                ? NamespaceRoom.full(live)
                : Outcome.retrying("ApplyFailed", message);
    }

    /** A JSON patch that no longer fits is a 422 without details, unlike an invalid object. */
    private static boolean isFailedPrecondition(KubernetesClientException e) {
        StatusDetails details = e.getStatus() == null ? null : e.getStatus().getDetails();
        return e.getCode() == HTTP_CONFLICT
                || (e.getCode() == 422
                        && (details == null || details.getCauses().isEmpty()));
    }

    /** Whether the cached Namespace was out of date, in which case the watch is about to bring the news. */
    private boolean isOvertaken(String name, Optional<Namespace> cached) {
        Function<Namespace, String> version =
                namespace -> namespace.getMetadata().getResourceVersion();
        return !cached.map(version)
                .equals(Optional.ofNullable(client.namespaces().withName(name).get())
                        .map(version));
    }
}
