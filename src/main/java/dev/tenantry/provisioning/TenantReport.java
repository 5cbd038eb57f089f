package dev.tenantry.provisioning;

import dev.tenantry.api.Condition;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Reported;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.kube.Conditions;
import dev.tenantry.kube.Outcome;
import dev.tenantry.network.Evidence;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sums up what is known about a tenant. */
record TenantReport(Tenant tenant, List<Entry> entries, List<Outcome> others, Observations observed) {
    static final String PROVISIONING = "Provisioning";
    static final String TERMINATING = "Terminating";

    private static final Outcome IN_PROGRESS = Outcome.waiting(
            PROVISIONING, "waiting for the namespaces' quota, network policy, access and secrets to be in place");

    /** A namespace that the tenant has or declares. It has no outcome until it has been looked at. */
    record Entry(String name, Optional<Namespace> live, Optional<Outcome> outcome) {}

    Outcome outcome() {
        Outcome worst = Outcome.worst(Stream.of(
                        entries.stream().map(this::outcomeOf),
                        others.stream(),
                        tenant.isMarkedForDeletion() ? Stream.<Outcome>empty() : observed.outcomes(tenant))
                .flatMap(Function.identity()));
        if (worst.reason().equals(PROVISIONING)) {
            return tenant.isMarkedForDeletion()
                    ? Outcome.waiting(TERMINATING, "applying the deletion policy")
                    : IN_PROGRESS;
        }
        if (!worst.isReady()) {
            return worst;
        }
        return tenant.getSpec().cordoned()
                ? Outcome.ready("Cordoned", "all namespaces are set up and cordoned")
                : Outcome.ready("Provisioned", "all namespaces are set up");
    }

    /**
     * Whether the status should wait. After a restart it would otherwise flap until each namespace has been looked
     * at, and during provisioning it would be written once for each namespace. A new verdict on the network never waits.
     */
    boolean isPremature() {
        Optional<Condition> reported = tenant.reported()
                .filter(status -> status.observedGeneration() == tenant.generation())
                .flatMap(Reported::ready);
        boolean newVerdict = observed.evidence()
                .map(Evidence::reason)
                .filter(reason -> !tenant.reported()
                        .map(TenantStatus::networkPolicyEnforcementReason)
                        .equals(Optional.of(reason)))
                .isPresent();
        return reported.isPresent()
                && !newVerdict
                && (observed.evidence().isEmpty()
                        || (outcome().state() == Outcome.State.WAITING
                                && (others.contains(Outcome.UNKNOWN)
                                        || (observed.budget().outcome().equals(Outcome.UNKNOWN)
                                                && !tenant.isMarkedForDeletion())
                                        || entries.stream()
                                                .anyMatch(
                                                        entry -> entry.outcome().isEmpty() && !isForeign(entry))
                                        || (outcome().equals(IN_PROGRESS)
                                                && reported.get().reason().equals(PROVISIONING)))));
    }

    TenantStatus status(Instant now) {
        List<String> names = entries.stream()
                .filter(entry -> entry.live().isPresent() && !isForeign(entry))
                .map(Entry::name)
                .toList();
        Conditions conditions = Conditions.of(tenant, now);
        Evidence evidence = observed.evidence().orElse(Evidence.PENDING);
        Condition enforced = evidence.condition(tenant, observed.policiesInPlace(), conditions);
        var all = new ArrayList<>(conditions.readiness(outcome()));
        all.add(enforced);
        observed.budget().condition(conditions).ifPresent(all::add);
        ForeignOwners.warning(
                        entries.stream().filter(entry -> !isForeign(entry)).flatMap(entry -> entry.live().stream()))
                .ifPresent(warning -> all.add(
                        conditions.condition(TenantStatus.FOREIGN_OWNER, true, "NamespaceOwnedElsewhere", warning)));
        return new TenantStatus(
                tenant.generation(),
                phase(),
                names.subList(0, Math.min(names.size(), TenantStatus.MAX_LISTED)),
                names.size(),
                observed.budget().status(),
                enforced.holds(),
                evidence.reason(),
                all);
    }

    /** The conditions beside Ready whose change is worth an Event. */
    Stream<Condition> news(TenantStatus status) {
        return tenant.reported().stream()
                .flatMap(before -> status.conditions().stream().filter(condition -> switch (condition.type()) {
                    case TenantStatus.NETWORK_POLICY_ENFORCED ->
                        before.networkPolicyEnforcementReason() != status.networkPolicyEnforcementReason();
                    case TenantStatus.WITHIN_QUOTA ->
                        Condition.find(before.conditions(), condition.type())
                                        .map(Condition::holds)
                                        .orElse(true)
                                != condition.holds();
                    case TenantStatus.FOREIGN_OWNER ->
                        Condition.find(before.conditions(), condition.type()).isEmpty();
                    default -> false;
                }));
    }

    private TenantStatus.Phase phase() {
        if (tenant.isMarkedForDeletion()) {
            return TenantStatus.Phase.Terminating;
        }
        return switch (outcome().state()) {
            case READY -> tenant.getSpec().cordoned() ? TenantStatus.Phase.Cordoned : TenantStatus.Phase.Active;
            case WAITING -> TenantStatus.Phase.Provisioning;
            case RETRYING, TERMINAL -> TenantStatus.Phase.Failed;
        };
    }

    private Outcome outcomeOf(Entry entry) {
        if (isForeign(entry)) {
            return tenant.isMarkedForDeletion() ? Outcome.DONE : conflict(tenant.name(), entry.name());
        }
        return entry.outcome().orElse(Outcome.UNKNOWN).in("namespace " + entry.name());
    }

    static Outcome conflict(String tenant, String namespace) {
        return Outcome.terminal(
                "NamespaceConflict",
                "namespace " + namespace + " already exists outside this tenant; drop it from spec.namespaces,"
                        + " or adopt it with the label " + Keys.TENANT + "=" + tenant);
    }

    private boolean isForeign(Entry entry) {
        return entry.live().isPresent() && !entry.live().flatMap(Keys::tenantOf).equals(Optional.of(tenant.name()));
    }
}
