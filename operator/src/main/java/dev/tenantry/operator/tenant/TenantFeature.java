package dev.tenantry.operator.tenant;

import dev.tenantry.api.Keys;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Preset;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.model.tenant.AccessPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Store;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBinding;
import java.util.List;
import java.util.stream.Stream;

/** The guards that keep tenants within their namespaces, and the access that a tenant has as a whole. */
public final class TenantFeature {
    private TenantFeature() {}

    public static void declare(Wiring wiring) {
        Cel cel = wiring.cel();
        Tenants tenants = wiring.tenants();
        Cache<Namespace> namespaces = wiring.caches().all(Namespace.class);
        Cache<ClusterRole> roles = wiring.caches().all(ClusterRole.class);
        Preset preset = wiring.platform().installation().preset();
        Class<?> here = TenantFeature.class;
        wiring.admit(
                List.of(
                        Guard.load(
                                "namespaces",
                                cel.with("kubernetesKey", Cel.literal(Keys.KUBERNETES_KEY))
                                        .with("describingKey", Cel.literal(Keys.DESCRIBING_KEY))
                                        .with("platformKeys", Cel.literal(preset.reservedKeys()))
                                        .with("openKeys", Cel.literal(preset.openKeys())),
                                here,
                                "namespaces.yaml"),
                        Guard.load("warn-namespaces", cel, here, "namespace-warnings.yaml")
                                .onlyWarning(),
                        Guard.load("platform-kinds", cel, here, "platform-kinds.yaml"),
                        Guard.load("platform-kinds", cel, here, "leads.yaml"),
                        Guard.load("quantities", cel, here, "quantities.yaml"),
                        Guard.load("managed", cel, here, "managed.yaml"),
                        Guard.load("cordon", cel, here, "cordon.yaml"),
                        Guard.load("objects", cel, here, "reserved-keys.yaml"),
                        Guard.load("objects", cel, here, "objects.yaml"),
                        Guard.load("pods", cel, here, "pods.yaml"),
                        Guard.load("pods", cel, here, "reserved-keys.yaml")),
                cel.webhook(
                        Webhook.Phase.VALIDATING,
                        here,
                        "membership-webhook.yaml",
                        review -> checkMembership(review, tenants)),
                cel.webhook(
                        Webhook.Phase.VALIDATING,
                        here,
                        "tenant-webhook.yaml",
                        new TenantCheck(tenants, namespaces, roles)));

        wiring.admission().add(new NodeSelectorAssist(namespaces, cel));
        wiring.admission().add(new TolerationAssist(namespaces, cel));
        wiring.provisioning().addToTenants(new TenantReaders(wiring));
        wiring.provisioning().addToTenants(new TenantPart() {
            @Override
            public Outcome provide(ResolvedTenant tenant) {
                return missingRoles(tenant, roles);
            }
        });
        Store.Index<ResolvedTenant> byRole = tenants.index("role", AccessPlanner::clusterRoles);
        wiring.provisioning()
                .tenantController()
                .watches(
                        roles,
                        Cache::keyOf,
                        role -> byRole.get(Cache.keyOf(role)).stream().map(ResolvedTenant::name))
                .watches(roles, role -> Keys.tenantOf(role).stream())
                .watches(wiring.caches().owned(ClusterRoleBinding.class), binding -> Keys.tenantOf(binding).stream());
    }

    /** Kubernetes accepts a binding to a role that does not exist, and it grants nothing. */
    private static Outcome missingRoles(ResolvedTenant tenant, Cache<ClusterRole> roles) {
        List<String> missing = AccessPlanner.clusterRoles(tenant.spec())
                .filter(role -> roles.get(role).isEmpty())
                .toList();
        return missing.isEmpty()
                ? Outcome.DONE
                : Outcome.terminal("ClusterRoleNotFound", "no such ClusterRole: " + String.join(", ", missing));
    }

    /** The label may come before its Tenant, but is more often mistyped. */
    private static Verdict checkMembership(Review review, Tenants tenants) {
        return Verdict.warn(Stream.ofNullable(review.metadata().getLabels().get(Keys.TENANT))
                .filter(name -> tenants.get(name).isEmpty())
                .map(name ->
                        "no Tenant is named \"" + name + "\", so this namespace takes no new Pods until there is one")
                .toList());
    }
}
