package dev.tenantry.inspect.overview;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.tenantry.api.Condition;
import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.GlobalTenantResourceSpec;
import dev.tenantry.api.ReplicationStatus;
import dev.tenantry.api.Selector;
import dev.tenantry.api.TenantResource;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A replication as one tenant sees it.
 *
 * @param objects how many are in step; for a GlobalTenantResource, in all tenants together
 */
public record ReplicationUse(
        String kind,
        @Nullable String namespace,
        String name,
        String state,
        int objects,
        @JsonIgnore Optional<Problem> problem) {

    static ReplicationUse of(TenantResource replication) {
        return of(replication, Problem.stateOf(replication), problemOf(replication));
    }

    static Optional<Problem> problemOf(TenantryResource<?, ReplicationStatus> replication) {
        return Problem.unready(replication)
                .or(() -> replication
                        .reported()
                        .flatMap(status -> Condition.find(status.conditions(), ReplicationStatus.MATCHED))
                        .map(matched ->
                                Problem.warning(Problem.nameOf(replication), matched.reason(), matched.message())));
    }

    /** Empty if it does not serve the tenant. What fails for other tenants is not this one's problem. */
    static Optional<ReplicationUse> of(GlobalTenantResource replication, ResolvedTenant tenant) {
        if (replication.readableSpec().filter(spec -> serves(spec, tenant)).isEmpty()) {
            return Optional.empty();
        }
        Optional<ReplicationStatus> failing = replication
                .reported()
                .filter(status ->
                        replication.isReportedOn() && !status.failedItems().isEmpty());
        if (failing.isEmpty()) {
            return Optional.of(of(replication, Problem.stateOf(replication), problemOf(replication)));
        }
        Optional<Problem> problem = failureFor(tenant, Problem.nameOf(replication), failing.get());
        return Optional.of(of(replication, problem.map(Problem::reason).orElse("FailingElsewhere"), problem));
    }

    private static Optional<Problem> failureFor(ResolvedTenant tenant, String object, ReplicationStatus status) {
        Set<String> targets = Stream.concat(
                        Stream.of("tenant/" + tenant.name()),
                        Place.namesIn(tenant).stream().map(name -> "namespace/" + name))
                .collect(toSet());
        var own = status.failedItems().stream()
                .filter(item -> targets.contains(item.target()))
                .toList();
        if (!own.isEmpty()) {
            var first = own.get(0);
            String more = own.size() > 1 ? " (and " + (own.size() - 1) + " more)" : "";
            return Optional.of(Problem.error(
                    object, first.reason(), first.item() + " for " + first.target() + ": " + first.message() + more));
        }
        int unlisted = status.failedCount() - status.failedItems().size();
        return unlisted > 0
                ? Optional.of(Problem.warning(
                        object,
                        "FailuresNotListed",
                        unlisted + " failing items are not listed, and some may be this tenant's"))
                : Optional.empty();
    }

    private static boolean serves(GlobalTenantResourceSpec spec, ResolvedTenant tenant) {
        Selector selector = spec.tenantSelector();
        return spec.scope() != GlobalTenantResourceSpec.Scope.None
                && (selector == null || selector.matches(tenant.metadata().getLabels()));
    }

    private static ReplicationUse of(
            TenantryResource<?, ReplicationStatus> replication, String state, Optional<Problem> problem) {
        return new ReplicationUse(
                replication.getKind(),
                replication.getMetadata().getNamespace(),
                replication.name(),
                state,
                replication.reported().map(ReplicationStatus::size).orElse(0),
                problem);
    }
}
