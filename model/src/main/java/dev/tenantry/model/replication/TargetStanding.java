package dev.tenantry.model.replication;

import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.Optional;

/** Where a target stands. Only {@link Wanted} is rendered for, and only {@link Unwanted} is pruned whole. */
public sealed interface TargetStanding permits Wanted, TargetStanding.Unwanted, TargetStanding.Held {
    record Unwanted() implements TargetStanding {}

    /** Nothing is known that would justify a write, so what is there stays. */
    record Held() implements TargetStanding {}

    static TargetStanding of(Replication replication, ResolvedTenant tenant, Optional<Namespace> namespace) {
        if (tenant.specProblem().isPresent() || tenant.isMarkedForDeletion()) {
            return new Held();
        }
        return replication.selects(tenant) ? new Wanted(Optional.of(tenant), namespace) : new Unwanted();
    }
}
