package dev.tenantry.provisioning;

import dev.tenantry.admission.Review;
import dev.tenantry.admission.Verdict;
import dev.tenantry.admission.Webhook;
import dev.tenantry.api.DeclaredNamespace;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.kube.Cache;
import dev.tenantry.network.AllowRuleCheck;
import dev.tenantry.tenant.AccessPlanner;
import dev.tenantry.tenant.Tenants;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Warns, as a Tenant is applied, of what only other objects can tell. */
record TenantCheck(Tenants tenants, Cache<Namespace> namespaces, Cache<ClusterRole> roles) implements Webhook.Handler {

    @Override
    public Verdict judge(Review review) {
        Tenant tenant = review.objectAs(Tenant.class);
        return Verdict.warn(tenant.readableSpec().stream()
                .flatMap(spec -> Stream.of(
                        AllowRuleCheck.warnings(spec.networkIsolation(), key -> isReserved(key, tenant)).stream(),
                        conflicts(tenant),
                        ForeignOwners.warning(tenants.namespacesOf(tenant.name()).stream()).stream(),
                        AccessPlanner.clusterRoles(spec)
                                .filter(role -> roles.get(role).isEmpty())
                                .map(role -> "the ClusterRole \"" + role + "\" does not exist")))
                .flatMap(Function.identity())
                .toList());
    }

    private Stream<String> conflicts(Tenant tenant) {
        return tenant.getSpec().namespaces().stream()
                .map(DeclaredNamespace::name)
                .filter(name -> namespaces
                        .get(name)
                        .filter(live -> !Keys.tenantOf(live).equals(Optional.of(tenant.name())))
                        .isPresent())
                .map(name -> TenantReport.conflict(tenant.name(), name).message());
    }

    private boolean isReserved(String key, Tenant applied) {
        Stream<Tenant> others =
                tenants.cache().list().stream().filter(other -> !other.name().equals(applied.name()));
        return Keys.reservedOnNamespaces(key)
                || Stream.concat(Stream.of(applied), others)
                        .map(tenant -> tenant.readableSpec().map(TenantSpec::namespaceMetadata))
                        .allMatch(metadata ->
                                metadata.filter(each -> each.reserves(key)).isPresent());
    }
}
