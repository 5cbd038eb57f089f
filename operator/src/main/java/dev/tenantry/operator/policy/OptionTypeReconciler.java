package dev.tenantry.operator.policy;

import dev.tenantry.api.BasicStatus;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.ProviderFrom;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.policy.Option;
import dev.tenantry.operator.admission.AdmissionInstaller;
import dev.tenantry.runtime.controller.Reconciler;
import dev.tenantry.runtime.controller.Report;
import java.util.Optional;
import java.util.function.Supplier;

/** Reports whether the API server has loaded the policy that an OptionType compiles to. */
record OptionTypeReconciler(PolicyStore store, Supplier<Outcome> guards)
        implements Reconciler<OptionType, BasicStatus> {

    @Override
    public Report<BasicStatus> reconcile(OptionType type, Conditions conditions) {
        Outcome outcome = type.specProblem()
                .map(problem -> Outcome.terminal("InvalidSpec", problem))
                .orElseGet(() -> {
                    Optional<ProviderFrom.Lookup> blind = Lookups.of(type.getSpec())
                            .filter(lookup -> !store.lookups().found().containsKey(lookup))
                            .findFirst();
                    if (blind.isPresent()) {
                        return Outcome.waiting(
                                "LookupUnavailable",
                                "the operator cannot list and watch "
                                        + ResourceType.resource(
                                                blind.get().group(), blind.get().resource())
                                        + " yet, so every provider's rule holds");
                    }
                    Option compiled = store.options().get(type.name());
                    return compiled != null && compiled.spec().equals(type.getSpec())
                            ? guards.get().orReady("InForce", "policies for this option are enforced")
                            : AdmissionInstaller.LOADING;
                });
        return Report.basic(outcome, conditions).provisionalIf(outcome.equals(AdmissionInstaller.LOADING));
    }
}
