package dev.tenantry.provisioning;

import dev.tenantry.admission.AdmissionInstaller;
import dev.tenantry.api.Tenant;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Clients;
import dev.tenantry.kube.Outcome;
import dev.tenantry.tenant.AccessPlanner;
import dev.tenantry.tenant.NamespaceLedger;
import dev.tenantry.tenant.SelfServiceBindings;
import dev.tenantry.tenant.TenantReaders;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.function.Function;

/** The access and secrets that a tenant has as a whole, and what they rest on. */
record TenantAccess(
        TenantReaders readers,
        SelfServiceBindings selfService,
        NamespaceLedger ledger,
        Cache<ClusterRole> roles,
        AdmissionInstaller admission,
        Function<Tenant, Outcome> secrets) {

    List<Outcome> grant(Tenant tenant) {
        // Guards that are merely being loaded hold back new grants only, which then report for themselves.
        Outcome guarded = admission.state();
        return List.of(
                guarded.isFailure() ? guarded : Outcome.DONE,
                admission.hasBeenInForce() ? grantReading(tenant) : Outcome.UNKNOWN,
                selfService.stateOf(tenant),
                missingRoles(tenant),
                secrets.apply(tenant));
    }

    void withdraw(Tenant tenant) {
        readers.withdraw(tenant);
        ledger.forget(tenant);
    }

    private Outcome grantReading(Tenant tenant) {
        try {
            readers.grant(tenant);
            return Outcome.DONE;
        } catch (KubernetesClientException e) {
            return Outcome.retrying("ApplyFailed", Clients.describe(e));
        }
    }

    /** Kubernetes accepts a binding to a role that does not exist, and it grants nothing. */
    private Outcome missingRoles(Tenant tenant) {
        List<String> missing = AccessPlanner.clusterRoles(tenant.getSpec())
                .filter(role -> roles.get(role).isEmpty())
                .toList();
        return missing.isEmpty()
                ? Outcome.DONE
                : Outcome.terminal("ClusterRoleNotFound", "no such ClusterRole: " + String.join(", ", missing));
    }
}
