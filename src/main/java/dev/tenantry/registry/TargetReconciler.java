package dev.tenantry.registry;

import dev.tenantry.api.RegistryTarget;
import dev.tenantry.api.RegistryTargetStatus;
import dev.tenantry.kube.Conditions;
import dev.tenantry.kube.Crds;
import dev.tenantry.kube.Outcome;
import dev.tenantry.kube.Platform;
import dev.tenantry.kube.Refusals;
import dev.tenantry.kube.Reporter;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.javaoperatorsdk.operator.api.reconciler.Cleaner;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.DeleteControl;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import java.net.HttpURLConnection;
import java.util.Optional;
import java.util.TreeMap;

/** Gathers a target's bindings and delivers what they offer. */
final class TargetReconciler extends Reporter<RegistryTarget> implements Cleaner<RegistryTarget> {
    private final Platform platform;
    private final Bindings bindings;
    private final Offers offers;
    private final PullSecrets secrets;

    TargetReconciler(Platform platform, Bindings bindings, Offers offers) {
        this.platform = platform;
        this.bindings = bindings;
        this.offers = offers;
        this.secrets = new PullSecrets(platform);
    }

    @Override
    public UpdateControl<RegistryTarget> reconcile(RegistryTarget target, Context<RegistryTarget> context) {
        Outcome outcome = target.specProblem()
                .map(problem -> Outcome.terminal("InvalidSpec", problem))
                .orElseGet(() -> deliver(target));
        var status = new RegistryTargetStatus(
                target.generation(),
                target.readableSpec().map(spec -> target.secretName()).orElse(null),
                secrets.delivered(target).credentials().keySet().stream()
                        .limit(RegistryTargetStatus.MAX_LISTED)
                        .toList(),
                Conditions.of(target, platform.clock().instant()).readiness(outcome));
        platform.statuses().write(target, status, outcome, context);
        return retryIfNeeded(outcome);
    }

    @Override
    public DeleteControl cleanup(RegistryTarget target, Context<RegistryTarget> context) {
        if (!Crds.isGoing(platform.client(), RegistryTarget.class)) {
            secrets.removeAll(target);
        }
        return DeleteControl.defaultDelete();
    }

    private Outcome deliver(RegistryTarget target) {
        Optional<Outcome> blind = offers.watchProblem();
        var offered = new TreeMap<String, Offer>();
        bindings.pointingAt(target).stream()
                .filter(binding -> !binding.isMarkedForDeletion() && bindings.isGranted(binding))
                .forEach(binding -> offered.put(
                        binding.key(),
                        offers.of(
                                binding.namespace(),
                                binding.getSpec().registryRef().name())));
        DeliveryPlanner.Plan plan = DeliveryPlanner.plan(offered, secrets.delivered(target));
        try {
            return secrets.deliver(target, plan.delivery())
                    ? blind.orElse(plan.outcome())
                    : Outcome.terminal(
                            "SecretConflict",
                            "the Secret " + target.secretName()
                                    + " exists and is not this target's; choose another spec.secretName");
        } catch (KubernetesClientException e) {
            if (e.getCode() == HttpURLConnection.HTTP_CONFLICT) {
                throw e; // Someone wrote at the same moment, which is worth another try but no report.
            }
            return Refusals.of(e, "ApplyFailed", true);
        }
    }
}
