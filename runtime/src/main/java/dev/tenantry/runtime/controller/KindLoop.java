package dev.tenantry.runtime.controller;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Condition;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Reported;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.PatchOp;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.OwnWrites;
import dev.tenantry.runtime.client.Digest;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a {@link Reconciler} for one object. It is the only code that writes a finalizer or a status. */
final class KindLoop<P extends TenantryResource<?, S>, S extends Reported> {
    private static final Logger LOG = LoggerFactory.getLogger(KindLoop.class);
    private static final Digest FINALIZERS = Digest.EVERYTHING
            .onlyKeys("", "metadata"::equals)
            .onlyKeys("metadata", Set.of("name", "uid", "resourceVersion", "finalizers")::contains);

    private final Cache<P> cache;
    private final Reconciler<P, S> reconciler;
    private final Controllers.Tools tools;
    private final Controller controller;

    private final OwnWrites<P> statusWrites;

    KindLoop(
            Cache<P> cache,
            Reconciler<P, S> reconciler,
            Controllers.Tools tools,
            Function<Function<String, Outcome>, Controller> register) {
        this.cache = cache;
        this.reconciler = reconciler;
        this.tools = tools;
        controller = register.apply(this::reconcile).over(() -> cache.keys().stream());
        statusWrites = new OwnWrites<>(cache);
        statusWrites.onNews((before, after) -> controller.wake(requireNonNullElse(after, before)));
        // Nothing else tells an object that is already going that its CRD now is too.
        tools.crds()
                .onChange(() -> cache.list().stream()
                        .filter(HasMetadata::isMarkedForDeletion)
                        .forEach(controller::wake));
    }

    Controller controller() {
        return controller;
    }

    private Outcome reconcile(String key) {
        Optional<P> found = cache.get(key);
        if (found.isEmpty()) {

            reconciler.forget(key);
            return Outcome.DONE;
        }
        try {
            return found.get().isMarkedForDeletion() ? windUp(found.get()) : keepUp(found.get());
        } catch (KubernetesClientException e) {
            if (e.getCode() == HTTP_NOT_FOUND && cache.get(key).isEmpty()) {
                return Outcome.DONE;
            }
            throw e;
        }
    }

    private Outcome keepUp(P found) {
        P object = reconciler instanceof Reconciler.WithCleanup && !found.hasFinalizer(Keys.FINALIZER)
                ? addFinalizer(found)
                : found;
        return publish(
                object,
                reconciler.reconcile(object, Conditions.of(object, tools.clock().instant())));
    }

    private Outcome windUp(P object) {
        if (!(reconciler instanceof Reconciler.WithCleanup<P, S> cleaner) || !object.hasFinalizer(Keys.FINALIZER)) {
            return Outcome.DONE;
        }
        Optional<Report<S>> pending = tools.crds().isGoing(object.getClass())
                ? Optional.empty()
                : cleaner.cleanUp(object, Conditions.of(object, tools.clock().instant()));
        if (pending.isPresent()) {
            return publish(object, pending.get());
        }
        removeFinalizer(object);
        return Outcome.DONE;
    }

    private P addFinalizer(P object) {
        return object.getFinalizers().isEmpty()
                ? cache.patch(
                        object,
                        "",
                        PatchOp.test("/metadata/finalizers", null),
                        PatchOp.set("/metadata/finalizers", List.of(Keys.FINALIZER)))
                : cache.patch(object, "", PatchOp.set("/metadata/finalizers/-", Keys.FINALIZER));
    }

    /** The cache may hold only some of the finalizers. */
    private void removeFinalizer(P object) {
        int index;
        try {
            index = cache.remote().read(object, FINALIZERS).getFinalizers().indexOf(Keys.FINALIZER);
        } catch (KubernetesClientException e) {
            if (e.getCode() == HTTP_NOT_FOUND) {
                return;
            }
            throw e;
        }
        if (index >= 0) {
            String pointer = "/metadata/finalizers/" + index;
            cache.patch(object, "", PatchOp.test(pointer, Keys.FINALIZER), PatchOp.remove(pointer));
        }
    }

    /** Writes only a changed status, and raises an Event when the object becomes ready or fails in a new way. */
    private Outcome publish(P object, Report<S> report) {
        Outcome outcome = report.outcome();
        report.again().ifPresent(delay -> controller.wakeAfter(Cache.keyOf(object), delay));
        if (report.status().equals(object.getStatus()) || (report.provisional() && object.isReportedOn())) {
            return outcome;
        }
        statusWrites.expect(cache.patch(object, "/status", PatchOp.set("/status", report.status())));
        Optional<String> reasonBefore =
                object.reported().flatMap(Reported::ready).map(Condition::reason);
        if (outcome.state() != Outcome.State.WAITING && !reasonBefore.equals(Optional.of(outcome.reason()))) {
            LOG.atInfo().addKeyValue("reason", outcome.reason()).log(outcome.message());
            tools.events().raise(object, outcome.isFailure(), outcome.reason(), outcome.message());
        }
        report.notices()
                .forEach(notice -> tools.events().raise(object, notice.warning(), notice.reason(), notice.message()));
        return outcome;
    }
}
