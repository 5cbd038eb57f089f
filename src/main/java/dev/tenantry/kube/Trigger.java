package dev.tenantry.kube;

import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.processing.event.Event;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.AbstractEventSource;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lets a shared cache or queue wake a controller. */
public final class Trigger<P extends HasMetadata> extends AbstractEventSource<Void, P> {
    public Trigger() {
        super(Void.class, "trigger");
    }

    /** That of the controller at work. Each has one. */
    static Trigger<?> of(Context<?> context) {
        return (Trigger<?>) context.eventSourceRetriever().getEventSourceFor(Void.class);
    }

    public void wake(String name) {
        wake(null, name);
    }

    public void wake(HasMetadata resource) {
        wake(resource.getMetadata().getNamespace(), resource.getMetadata().getName());
    }

    /** Does nothing before the controller starts, as it then looks at every object anyway. */
    public void wake(@Nullable String namespace, String name) {
        if (isRunning()) {
            getEventHandler().handleEvent(new Event(new ResourceID(name, namespace)));
        }
    }

    @Override
    public Set<Void> getSecondaryResources(P primary) {
        return Set.of();
    }
}
