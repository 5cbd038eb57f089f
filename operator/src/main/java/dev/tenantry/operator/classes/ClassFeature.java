package dev.tenantry.operator.classes;

import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantClassStatus;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Few;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.network.AllowRuleCheck;
import dev.tenantry.model.quota.Amounts;
import dev.tenantry.model.quota.Budget;
import dev.tenantry.model.tenant.Fleet;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.SpecChecks;
import dev.tenantry.operator.provisioning.Provisioning;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.controller.Controller;
import dev.tenantry.runtime.controller.Reconciler;
import dev.tenantry.runtime.controller.Report;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reports whether a class has reached its tenants, and keeps one that is in use from going. */
public final class ClassFeature implements Reconciler.WithCleanup<TenantClass, TenantClassStatus> {
    /** A class's status looks at all its tenants' namespaces, so it does not do that for each change. */
    private static final Duration GATHER = Duration.ofMillis(300);

    private static final Duration GATHER_PER_TENANT = Duration.ofMillis(1);
    private static final int NAMED = 5;

    private final KubernetesClient client;
    private final Provisioning provisioning;
    private final Tenants tenants;

    private ClassFeature(Wiring wiring) {
        client = wiring.platform().client();
        provisioning = wiring.provisioning();
        tenants = wiring.tenants();
    }

    public static void declare(Wiring wiring) {
        var feature = new ClassFeature(wiring);
        Controller controller = wiring.controller("classreconciler", TenantClass.class, feature);
        wiring.tenants()
                .all()
                .onChange(
                        tenant -> List.of(tenant.className(), tenant.isMarkedForDeletion()),
                        tenant -> tenant.className().ifPresent(name -> controller.wakeAfter(name, GATHER)));
        wiring.admit(
                List.of(),
                wiring.cel()
                        .webhook(Webhook.Phase.VALIDATING, ClassFeature.class, "class-webhook.yaml", feature::check));
    }

    @Override
    public Report<TenantClassStatus> reconcile(TenantClass shared, Conditions conditions) {
        List<Tenant> users = tenants.ofClass(shared.name());
        Outcome outcome = shared.specProblem()
                .map(problem -> Outcome.terminal(ResolvedTenant.INVALID, problem))
                .orElseGet(() -> haveIt(users)
                        ? Outcome.ready("InForce", "it has reached all its tenants")
                        : Outcome.waiting(
                                "Propagating",
                                "it has not reached every namespace; if this lasts, see the status of the Tenants"));
        var report = report(outcome, users, conditions);
        boolean underWay = outcome.state() == Outcome.State.WAITING;
        // After a restart it stays ready while its namespaces are looked at again.
        boolean sameCount = shared.reported()
                .filter(status -> status.tenantCount() == users.size())
                .isPresent();
        return underWay
                ? report.provisionalIf(sameCount).againAfter(GATHER.plus(GATHER_PER_TENANT.multipliedBy(users.size())))
                : report;
    }

    @Override
    public Optional<Report<TenantClassStatus>> cleanUp(TenantClass shared, Conditions conditions) {
        List<Tenant> users = tenants.ofClass(shared.name());
        return inUse(users.stream()).map(why -> report(Outcome.terminal("InUse", why), users, conditions));
    }

    /** The cheap test comes first. The second is for a store that has yet to hear of the class's change. */
    private boolean haveIt(List<Tenant> users) {
        return users.stream()
                        .allMatch(user ->
                                tenants.get(user.name()).filter(this::isSettled).isPresent())
                && users.stream().map(tenants::resolve).allMatch(this::isSettled);
    }

    private boolean isSettled(ResolvedTenant tenant) {
        return tenant.specProblem().isPresent()
                || tenant.isMarkedForDeletion()
                || (tenant.state().state() != Outcome.State.WAITING
                        && provisioning.hasReached(tenant)
                        && Budget.of(tenant)
                                .equals(tenant.reported()
                                        .map(TenantStatus::quota)
                                        .map(quota -> Amounts.of(quota.hard()))
                                        .orElse(Map.of())));
    }

    private static Report<TenantClassStatus> report(Outcome outcome, List<Tenant> users, Conditions conditions) {
        return Report.of(
                outcome, new TenantClassStatus(conditions.generation(), users.size(), conditions.readiness(outcome)));
    }

    private Verdict check(Review review) {
        if (review.operation().equals("DELETE")) {
            // The cache may still have a Tenant that was deleted a moment ago.
            String name = review.oldObject().at("/metadata/name").asText();
            return inUse(tenants.ofClass(name).stream()
                            .flatMap(user ->
                                    Stream.ofNullable(client.resource(user).get()))
                            .filter(user -> ResolvedTenant.classOf(user).equals(Optional.of(name))))
                    .map(Verdict::refuse)
                    .orElse(Verdict.ALLOWED);
        }
        TenantClass changed = review.objectAs(TenantClass.class);
        List<String> faults = changed.readableSpec().map(AllowRuleCheck::faults).orElse(List.of());
        if (!faults.isEmpty()) {
            return Verdict.refuse(Few.of(faults));
        }
        var fleet = Fleet.of(List.of(changed), List.of());
        Stream<String> broken = tenants.ofClass(changed.name()).stream()
                .map(user -> ResolvedTenant.withClass(user, fleet))
                .filter(tenant -> !tenant.state().isReady())
                .limit(NAMED)
                .map(tenant -> "Tenant \"" + tenant.name() + "\" will not follow: "
                        + tenant.state().message());
        return Verdict.warn(Stream.concat(changed.readableSpec().stream().flatMap(SpecChecks::ofClass), broken)
                .toList());
    }

    private static Optional<String> inUse(Stream<Tenant> users) {
        List<String> some = users.filter(user -> !user.isMarkedForDeletion())
                .limit(NAMED)
                .map(Tenant::name)
                .toList();
        return some.isEmpty()
                ? Optional.empty()
                : Optional.of("the class is in use, as by " + String.join(", ", some)
                        + "; delete its Tenants or give them another class first");
    }
}
