package dev.tenantry.operator.tenant;

import dev.tenantry.api.DeclaredNamespace;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.Few;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.namespace.ForeignOwners;
import dev.tenantry.model.namespace.NamespaceRoom;
import dev.tenantry.model.network.AllowRuleCheck;
import dev.tenantry.model.tenant.AccessPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.TenantReport;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.runtime.cache.Cache;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Warns, as a Tenant is applied, of what only other objects can tell. */
record TenantCheck(Tenants tenants, Cache<Namespace> namespaces, Cache<ClusterRole> roles) implements Webhook.Handler {

    @Override
    public Verdict judge(Review review) {
        ResolvedTenant tenant = tenants.resolveAfresh(review.objectAs(Tenant.class));
        List<String> faults = tenant.readableSpec().map(AllowRuleCheck::faults).orElse(List.of());
        if (!faults.isEmpty()) {
            return Verdict.refuse(Few.of(faults));
        }
        return Verdict.warn(tenant.readableSpec().stream()
                .flatMap(spec -> Stream.of(
                        AllowRuleCheck.warnings(spec, AllowRuleCheck.reservedAmong(() -> allWith(tenant))).stream(),
                        conflicts(tenant),
                        tenant.peers()
                                .filter(peer -> !peer.equals(tenant.name())
                                        && tenants.get(peer).isEmpty())
                                .map(peer -> "the peer \"" + peer + "\" does not exist, so nothing is open to it"),
                        NamespaceRoom.warning(tenant).stream(),
                        ForeignOwners.warning(tenants.namespacesOf(tenant.name()).stream()).stream(),
                        AccessPlanner.clusterRoles(spec)
                                .filter(role -> roles.get(role).isEmpty())
                                .map(role -> "the ClusterRole \"" + role + "\" does not exist")))
                .flatMap(Function.identity())
                .toList());
    }

    private Stream<String> conflicts(ResolvedTenant tenant) {
        return tenant.spec().namespaces().stream()
                .map(DeclaredNamespace::name)
                .filter(name -> namespaces
                        .get(name)
                        .filter(live -> !Keys.tenantOf(live).equals(Optional.of(tenant.name())))
                        .isPresent())
                .map(name -> TenantReport.conflict(tenant.name(), name).message());
    }

    private List<ResolvedTenant> allWith(ResolvedTenant applied) {
        return Stream.concat(
                        Stream.of(applied),
                        tenants.all().list().stream()
                                .filter(other -> !other.name().equals(applied.name())))
                .toList();
    }
}
