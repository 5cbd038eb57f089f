package dev.tenantry.registry;

import dev.tenantry.api.BasicStatus;
import dev.tenantry.api.Registry;
import dev.tenantry.kube.Conditions;
import dev.tenantry.kube.Outcome;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.Reporter;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;

/** Reports whether a Registry's Secret yields a credential. */
final class RegistryReconciler extends Reporter<Registry> {
    private final Platform platform;
    private final Offers offers;

    RegistryReconciler(Platform platform, Offers offers) {
        this.platform = platform;
        this.offers = offers;
    }

    @Override
    public UpdateControl<Registry> reconcile(Registry registry, Context<Registry> context) {
        // The shared cache may be a moment behind the controller's, and wakes it when it has caught up.
        boolean seen = platform.caches()
                .all(Registry.class)
                .get(registry.namespace(), registry.name())
                .filter(cached -> cached.generation() == registry.generation())
                .isPresent();
        if (!seen) {
            return UpdateControl.noUpdate();
        }
        Outcome outcome = offers.of(registry.namespace(), registry.name()).outcome();
        platform.statuses()
                .write(
                        registry,
                        new BasicStatus(
                                registry.generation(),
                                Conditions.of(registry, platform.clock().instant())
                                        .readiness(outcome)),
                        outcome,
                        context);
        return retryIfNeeded(outcome);
    }
}
