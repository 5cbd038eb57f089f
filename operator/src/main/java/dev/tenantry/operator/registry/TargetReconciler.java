package dev.tenantry.operator.registry;

import dev.tenantry.api.RegistryTarget;
import dev.tenantry.api.RegistryTargetStatus;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.registry.DeliveryPlanner;
import dev.tenantry.model.registry.Offer;
import dev.tenantry.operator.access.Pauses;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.client.Refusals;
import dev.tenantry.runtime.controller.Reconciler;
import dev.tenantry.runtime.controller.Report;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.net.HttpURLConnection;
import java.util.Optional;
import java.util.SortedMap;

/** Gathers a target's bindings and delivers what they offer. */
final class TargetReconciler implements Reconciler.WithCleanup<RegistryTarget, RegistryTargetStatus> {
    private final Platform platform;
    private final Bindings bindings;
    private final Offers offers;
    private final PullSecrets secrets;
    private final Pauses pauses;

    TargetReconciler(Platform platform, Bindings bindings, Offers offers, PullSecrets secrets) {
        this.platform = platform;
        this.bindings = bindings;
        this.offers = offers;
        this.secrets = secrets;
        this.pauses = new Pauses(platform.caches());
    }

    @Override
    public Report<RegistryTargetStatus> reconcile(RegistryTarget target, Conditions conditions) {
        Outcome outcome = target.specProblem()
                .map(problem -> Outcome.terminal("InvalidSpec", problem))
                .orElseGet(() -> deliver(target));
        var status = new RegistryTargetStatus(
                target.generation(),
                target.readableSpec().map(spec -> target.secretName()).orElse(null),
                secrets.delivered(target).credentials().keySet().stream()
                        .limit(RegistryTargetStatus.MAX_LISTED)
                        .toList(),
                conditions.readiness(outcome));
        return Report.of(outcome, status);
    }

    @Override
    public Optional<Report<RegistryTargetStatus>> cleanUp(RegistryTarget target, Conditions conditions) {
        secrets.removeAll(target);
        return Optional.empty();
    }

    private Outcome deliver(RegistryTarget target) {
        Optional<Outcome> blind = offers.watchProblem();
        Optional<Outcome> pause = pauses.of(target);
        var gathering =
                new Gathering(platform.crds(), bindings, offers, secrets.delivered(target), secrets.crds(target));
        SortedMap<String, Offer> offered = gathering.offersTo(target, pause);
        DeliveryPlanner.Plan plan = DeliveryPlanner.plan(offered, gathering.before());
        var contents = new PullSecrets.Contents(plan.delivery(), gathering.crdsOf(plan.delivery(), offered));
        try {
            if (pause.isPresent()) {
                secrets.onlyUpdate(target, contents);
                return pause.get();
            }
            return secrets.deliver(target, contents)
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
