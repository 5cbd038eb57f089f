package dev.tenantry.replication;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.ServiceAccountRef;
import java.util.Optional;

final class GlobalTenantResourceReconciler extends ReplicationReconciler<GlobalTenantResource> {
    private final ServiceAccountRef defaultAccount;

    GlobalTenantResourceReconciler(Parts parts, ServiceAccountRef defaultAccount) {
        super(parts, GlobalTenantResource.class);
        this.defaultAccount = defaultAccount;
    }

    @Override
    Optional<ServiceAccountRef> account(GlobalTenantResource resource) {
        return Optional.of(requireNonNullElse(resource.getSpec().serviceAccount(), defaultAccount));
    }

    @Override
    Optional<Replication> describe(GlobalTenantResource resource) {
        var origin = resource.getSpec().serviceAccount() == null ? Identity.Origin.DEFAULT : Identity.Origin.NAMED;
        return account(resource).map(account -> Replication.of(resource, new Identity(account, origin)));
    }
}
