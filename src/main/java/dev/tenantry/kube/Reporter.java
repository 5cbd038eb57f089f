package dev.tenantry.kube;

import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import java.time.Duration;
import java.util.List;

/** A reconciler that shared caches can wake. */
public abstract class Reporter<P extends HasMetadata> implements Reconciler<P> {
    private final Trigger<P> trigger = new Trigger<>();

    public final Trigger<P> trigger() {
        return trigger;
    }

    @Override
    public final List<EventSource<?, P>> prepareEventSources(EventSourceContext<P> context) {
        return List.of(trigger);
    }

    protected final UpdateControl<P> retryIfNeeded(Outcome outcome) {
        UpdateControl<P> control = UpdateControl.noUpdate();
        return outcome.state() == Outcome.State.RETRYING ? control.rescheduleAfter(Duration.ofSeconds(2)) : control;
    }
}
