package dev.tenantry.operator.departments;

import dev.tenantry.api.Keys;
import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.quota.QuotaPlanner;
import dev.tenantry.model.quota.Slice;
import dev.tenantry.model.tenant.Department;
import dev.tenantry.model.tenant.DepartmentPlanner;
import dev.tenantry.model.tenant.LeadPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.operator.admission.AdmissionInstaller;
import dev.tenantry.operator.provisioning.Observations;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Store;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBinding;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBindingBuilder;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBuilder;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.List;

/** Writes a department's decisions into its status, which its sub-tenants go by, and gives its owners their rights. */
public final class DepartmentFeature implements TenantPart {
    /** Use changes all the time, and matters only to a sub-tenant that waits for room. */
    private static final Duration RECHECK = Duration.ofSeconds(10);

    private final Platform platform;
    private final AdmissionInstaller admission;
    private final Tenants tenants;
    private final Controller controller;
    private final Store.Index<Namespace> marked;
    private final Cache<ResourceQuota> quotas;
    private final Applier<ClusterRole> roles;
    private final Applier<ClusterRoleBinding> bindings;

    private DepartmentFeature(Wiring wiring) {
        platform = wiring.platform();
        admission = wiring.admission();
        tenants = wiring.tenants();
        controller = wiring.provisioning().tenantController();
        marked = platform.caches()
                .all(Namespace.class)
                .index("department", namespace -> Department.markedOn(namespace).stream());
        quotas = platform.caches().owned(ResourceQuota.class);
        roles = new Applier<>(platform.caches().all(ClusterRole.class), ClusterRole::getRules);
        bindings = platform.applier(ClusterRoleBinding.class, ClusterRoleBinding::getSubjects);
        // A waiting team has no spec, so a change to its class shows only there.
        controller
                .watches(
                        tenants.all(),
                        team -> List.of(team.revision(), team.state(), team.isMarkedForDeletion()),
                        team -> team.parent().stream())
                .watches(
                        platform.caches().all(TenantClass.class),
                        Cache::specOf,
                        shared -> tenants.ofClass(shared.name()).stream()
                                .flatMap(team -> ResolvedTenant.parentOf(team).stream())
                                .distinct())
                .watches(
                        platform.caches().all(Namespace.class),
                        Keys::tenantOf,
                        namespace -> tenants.of(namespace).flatMap(ResolvedTenant::parent).stream());
    }

    public static void declare(Wiring wiring) {
        var feature = new DepartmentFeature(wiring);
        wiring.provisioning().addToTenants(feature);
        wiring.admit(
                List.of(),
                wiring.cel()
                        .webhook(
                                Webhook.Phase.VALIDATING,
                                DepartmentFeature.class,
                                "department-webhook.yaml",
                                new FleetCheck(wiring.platform().client(), wiring.tenants(), feature::decide)));
    }

    /** The right to create Tenants is safe only beside this version's guards. */
    @Override
    public Outcome provide(ResolvedTenant tenant) {
        List<PolicyRule> rules = Department.of(tenant)
                .map(department -> LeadPlanner.rules(department, tenants.subTenantsOf(tenant.name())))
                .orElse(List.of());
        try {
            if (rules.isEmpty() || tenant.spec().owners().isEmpty()) {
                withdraw(tenant);
            } else if (admission.hasBeenInForce()) {
                ObjectMeta metadata = platform.anchored(Owned.by(tenant.name(), nameFor(tenant)));
                roles.apply(new ClusterRoleBuilder()
                        .withMetadata(metadata)
                        .withRules(rules)
                        .build());
                bindings.apply(new ClusterRoleBindingBuilder()
                        .withMetadata(metadata)
                        .withRoleRef(Subjects.clusterRole(nameFor(tenant)))
                        .withSubjects(
                                Subjects.sorted(tenant.spec().owners().stream().map(Subjects::of)))
                        .build());
            } else {
                return Outcome.UNKNOWN;
            }
            return Outcome.DONE;
        } catch (KubernetesClientException e) {
            return Outcome.retrying("ApplyFailed", Failures.describe(e));
        }
    }

    @Override
    public Outcome windUp(ResolvedTenant tenant) {
        Outcome withdrawn = provide(tenant);
        return Department.of(tenant)
                .flatMap(department -> FleetCheck.inTheWay(
                        tenants.subTenantsOf(tenant.name()).stream().map(ResolvedTenant::stored)))
                .map(why -> Outcome.terminal("HasSubTenants", why))
                .orElse(withdrawn);
    }

    @Override
    public void withdraw(ResolvedTenant tenant) {
        bindings.cache().get(nameFor(tenant)).ifPresent(bindings::delete);
        roles.cache().get(nameFor(tenant)).ifPresent(roles::delete);
    }

    /** One that is no department for now keeps its decisions, or a slip in its spec would cost its teams their last budgets. */
    @Override
    public void observe(ResolvedTenant tenant, Observations status) {
        List<SubTenantStatus> earlier =
                tenant.reported().map(TenantStatus::subTenants).orElse(List.of());
        List<ResolvedTenant> teams = tenants.subTenantsOf(tenant.name());
        List<SubTenantStatus> decisions = Department.of(tenant)
                .map(department -> decide(department, teams))
                .orElse(teams.isEmpty() ? List.of() : earlier);
        status.subTenants(decisions);
        if (!decisions.equals(earlier)) {
            status.markUrgent();
        }
        if (decisions.stream().anyMatch(decision -> decision.reason() != null)) {
            controller.wakeAfter(tenant.name(), RECHECK);
        }
    }

    private List<SubTenantStatus> decide(Department department, List<ResolvedTenant> teams) {
        return DepartmentPlanner.decide(
                department,
                teams,
                tenants::namespacesOf,
                Slice.usedByTenant(
                        marked.get(department.tenant().name()), namespace -> quotas.get(namespace, QuotaPlanner.NAME)));
    }

    private static String nameFor(ResolvedTenant tenant) {
        return LeadPlanner.roleName(tenant.name());
    }
}
