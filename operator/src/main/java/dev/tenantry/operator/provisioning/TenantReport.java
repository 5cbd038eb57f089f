package dev.tenantry.operator.provisioning;

import dev.tenantry.api.Condition;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Reported;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.namespace.ForeignOwners;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Report;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sums up what is known about a tenant. */
public record TenantReport(ResolvedTenant tenant, List<Entry> entries, List<Outcome> others, Observations observed) {
    static final String PROVISIONING = "Provisioning";
    static final String TERMINATING = "Terminating";

    private static final Outcome IN_PROGRESS = Outcome.waiting(
            PROVISIONING, "waiting for the namespaces' quota, network policy, access and secrets to be in place");

    /** A namespace that the tenant has or declares. It has no outcome until it has been looked at. */
    record Entry(String name, Optional<Namespace> live, Optional<Outcome> outcome) {}

    Report<TenantStatus> report() {
        Outcome outcome = outcome();
        return Report.of(outcome, status(outcome))
                .provisionalIf(isPremature(outcome))
                .with(observed.notices);
    }

    private Outcome outcome() {
        Outcome worst = Outcome.worst(Stream.concat(entries.stream().map(this::outcomeOf), others.stream()));
        if (tenant.specProblem().isPresent()) {
            return tenant.state();
        }
        if (worst.reason().equals(PROVISIONING)) {
            return tenant.isMarkedForDeletion()
                    ? Outcome.waiting(TERMINATING, "applying the deletion policy")
                    : IN_PROGRESS;
        }
        if (!worst.isReady()) {
            return worst;
        }
        return tenant.spec().cordoned()
                ? Outcome.ready("Cordoned", "all namespaces are set up and cordoned")
                : Outcome.ready("Provisioned", "all namespaces are set up");
    }

    /**
     * After a restart the status would otherwise flap until each namespace has been looked at, and during provisioning it
     * would be written once for each namespace.
     */
    private boolean isPremature(Outcome outcome) {
        boolean notLookedAt = others.contains(Outcome.UNKNOWN)
                || entries.stream().anyMatch(entry -> entry.outcome().isEmpty() && !isForeign(entry));
        boolean saidAlready = outcome.equals(IN_PROGRESS)
                && tenant.reported()
                        .flatMap(Reported::ready)
                        .filter(ready -> ready.reason().equals(PROVISIONING))
                        .isPresent();
        return !observed.urgent
                && tenant.isKeptByClass()
                        == tenant.reported().filter(TenantStatus::keptByClass).isPresent()
                && (observed.incomplete
                        || (outcome.state() == Outcome.State.WAITING
                                && (notLookedAt || saidAlready || isFollowingItsClass(outcome))));
    }

    /** The class's status tells of that. Here it would cost each of its tenants two writes and an Event. */
    private boolean isFollowingItsClass(Outcome outcome) {
        return outcome.equals(IN_PROGRESS)
                && tenant.className().isPresent()
                && tenant.reported()
                        .flatMap(Reported::ready)
                        .filter(Condition::holds)
                        .isPresent()
                && entries.stream()
                        .allMatch(entry ->
                                entry.live().filter(Rules::isProvisioned).isPresent());
    }

    private TenantStatus status(Outcome outcome) {
        List<Namespace> own = entries.stream()
                .filter(entry -> !isForeign(entry))
                .flatMap(entry -> entry.live().stream())
                .toList();
        Conditions conditions = observed.conditions();
        ForeignOwners.warning(own.stream()).ifPresent(warning -> {
            Condition owned =
                    conditions.condition(TenantStatus.FOREIGN_OWNER, true, "NamespaceOwnedElsewhere", warning);
            observed.add(owned);
            if (Condition.find(conditions.previous(), owned.type()).isEmpty()) {
                observed.announce(owned, true);
            }
        });
        return new TenantStatus(
                conditions.generation(),
                phase(outcome),
                own.stream().limit(TenantStatus.MAX_LISTED).map(Cache::keyOf).toList(),
                own.size(),
                observed.quota,
                observed.networkEnforced,
                observed.networkReason,
                Stream.concat(conditions.readiness(outcome).stream(), observed.extra.stream())
                        .toList(),
                tenant.overrides().stream().limit(TenantStatus.MAX_OVERRIDES).toList(),
                observed.subTenants,
                tenant.isKeptByClass(),
                observed.violations);
    }

    private TenantStatus.Phase phase(Outcome outcome) {
        if (tenant.isMarkedForDeletion()) {
            return TenantStatus.Phase.Terminating;
        }
        return switch (outcome.state()) {
            case READY -> tenant.spec().cordoned() ? TenantStatus.Phase.Cordoned : TenantStatus.Phase.Active;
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

    public static Outcome conflict(String tenant, String namespace) {
        return Outcome.terminal(
                "NamespaceConflict",
                "namespace " + namespace + " already exists outside this tenant; drop it from spec.namespaces,"
                        + " or adopt it with the label " + Keys.TENANT + "=" + tenant);
    }

    private boolean isForeign(Entry entry) {
        return entry.live().isPresent() && !entry.live().flatMap(Keys::tenantOf).equals(Optional.of(tenant.name()));
    }
}
