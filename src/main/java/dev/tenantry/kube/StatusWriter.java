package dev.tenantry.kube;

import dev.tenantry.api.Condition;
import dev.tenantry.api.Reported;
import dev.tenantry.api.TenantryResource;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one place that writes a status. A failure is thrown, so that the reconcile is logged and tried again. */
public final class StatusWriter {
    private static final Logger LOG = LoggerFactory.getLogger(StatusWriter.class);

    private final Events events;

    public StatusWriter(Events events) {
        this.events = events;
    }

    public Events events() {
        return events;
    }

    /** Writes only a changed status, and raises an Event when the object becomes ready or fails in a new way. */
    public <T extends Reported, P extends TenantryResource<?, T>> void write(
            P resource, T status, Outcome outcome, Context<P> context) {
        if (status.equals(resource.getStatus())) {
            return;
        }
        Optional<String> reasonBefore =
                resource.reported().flatMap(Reported::ready).map(Condition::reason);
        var source = context.eventSourceRetriever().getControllerEventSource();
        P written = context.resourceOperations()
                .resourcePatch(
                        resource, current -> Patches.replaceStatus(context.getClient(), current, status), source);
        // The SDK drops every event up to that of this write, also those of changes that others slipped in before it.
        if (!inputs(written).equals(inputs(resource))) {
            Trigger.of(context).wake(resource);
        }
        if (outcome.state() != Outcome.State.WAITING && !reasonBefore.equals(Optional.of(outcome.reason()))) {
            LOG.atInfo().addKeyValue("reason", outcome.reason()).log(outcome.message());
            events.raise(resource, outcome.isFailure(), outcome.reason(), outcome.message());
        }
    }

    /** Marking an object for deletion also raises its generation. */
    private static List<Object> inputs(TenantryResource<?, ?> resource) {
        ObjectMeta metadata = resource.getMetadata();
        return List.of(
                resource.generation(), metadata.getLabels(), metadata.getAnnotations(), metadata.getFinalizers());
    }
}
