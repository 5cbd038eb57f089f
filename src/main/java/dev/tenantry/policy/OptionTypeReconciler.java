package dev.tenantry.policy;

import dev.tenantry.admission.AdmissionInstaller;
import dev.tenantry.api.BasicStatus;
import dev.tenantry.api.OptionType;
import dev.tenantry.kube.Conditions;
import dev.tenantry.kube.Outcome;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.Reporter;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import java.util.function.Supplier;

/** Reports whether the API server has loaded the policy that an OptionType compiles to. */
final class OptionTypeReconciler extends Reporter<OptionType> {
    private final Platform platform;
    private final PolicyStore store;
    private final Supplier<Outcome> guards;

    OptionTypeReconciler(Platform platform, PolicyStore store, Supplier<Outcome> guards) {
        this.platform = platform;
        this.store = store;
        this.guards = guards;
    }

    @Override
    public UpdateControl<OptionType> reconcile(OptionType type, Context<OptionType> context) {
        Outcome outcome = type.specProblem()
                .map(problem -> Outcome.terminal("InvalidSpec", problem))
                .orElseGet(() -> {
                    Option compiled = store.options().get(type.name());
                    return compiled != null && compiled.spec().equals(type.getSpec())
                            ? guards.get().orReady("InForce", "policies for this option are enforced")
                            : AdmissionInstaller.LOADING;
                });
        if (!(outcome.equals(AdmissionInstaller.LOADING) && type.isReportedOn())) {
            var conditions = Conditions.of(type, platform.clock().instant()).readiness(outcome);
            platform.statuses().write(type, new BasicStatus(type.generation(), conditions), outcome, context);
        }
        return UpdateControl.noUpdate();
    }
}
