package dev.tenantry.operator.tenant;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.operator.admission.AdmissionInstaller;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Applier;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBinding;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBindingBuilder;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBuilder;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.List;

/** Lets a tenant's owners and members get their own Tenant, and no other. */
final class TenantReaders implements TenantPart {
    private final Platform platform;
    private final AdmissionInstaller admission;
    private final Tenants tenants;
    private final boolean enabled;
    private final Applier<ClusterRole> roles;
    private final Applier<ClusterRoleBinding> bindings;

    TenantReaders(Wiring wiring) {
        platform = wiring.platform();
        admission = wiring.admission();
        tenants = wiring.tenants();
        enabled = wiring.settings().tenantsReadTheirOwn;
        roles = new Applier<>(platform.caches().all(ClusterRole.class), ClusterRole::getRules);
        bindings = platform.applier(ClusterRoleBinding.class, ClusterRoleBinding::getSubjects);
    }

    /** Guards that are merely being reloaded hold nothing back here. */
    @Override
    public Outcome provide(ResolvedTenant tenant) {
        Outcome guards = admission.state();
        if (!admission.hasBeenInForce()) {
            return guards.isFailure() ? guards : Outcome.UNKNOWN;
        }
        try {
            Outcome granted = grant(tenant);
            return guards.isFailure() ? guards : granted;
        } catch (KubernetesClientException e) {
            return Outcome.retrying("ApplyFailed", Failures.describe(e));
        }
    }

    private Outcome grant(ResolvedTenant tenant) {
        List<Subject> readers = Subjects.sorted(tenant.spec().people().map(Subjects::of));
        if (!enabled || readers.isEmpty()) {
            withdraw(tenant);
            return Outcome.DONE;
        }
        ObjectMeta metadata = platform.anchored(Owned.by(tenant.name(), nameFor(tenant)));
        roles.apply(new ClusterRoleBuilder()
                .withMetadata(metadata)
                .withRules(rules(tenant))
                .build());
        ClusterRoleBinding binding = new ClusterRoleBindingBuilder()
                .withMetadata(metadata)
                .withRoleRef(Subjects.clusterRole(nameFor(tenant)))
                .withSubjects(readers)
                .build();
        if (!bindings.isCurrent(binding) && !tenants.isConfirmed(tenant)) {
            return Tenants.UNCONFIRMED;
        }
        bindings.apply(binding);
        return Outcome.DONE;
    }

    @Override
    public void withdraw(ResolvedTenant tenant) {
        bindings.cache().get(nameFor(tenant)).ifPresent(bindings::delete);
        roles.cache().get(nameFor(tenant)).ifPresent(roles::delete);
    }

    /** {@code kubectl delete} watches a namespace until it is gone, which no RoleBinding inside it can allow. */
    private List<PolicyRule> rules(ResolvedTenant tenant) {
        var deletable = tenants.namespaceNames(tenant);
        tenant.spec().namespaces().forEach(declared -> deletable.remove(declared.name()));
        PolicyRule own = read(Keys.GROUP, HasMetadata.getPlural(Tenant.class), List.of(tenant.name()));
        var rules = new ArrayList<>(List.of(own, Installation.readLease()));
        if (!deletable.isEmpty()) {
            rules.add(read("", "namespaces", List.copyOf(deletable)));
        }
        tenant.className()
                .ifPresent(
                        name -> rules.add(read(Keys.GROUP, HasMetadata.getPlural(TenantClass.class), List.of(name))));
        return rules;
    }

    /** With names, list and watch serve only a request for one of those objects. */
    private static PolicyRule read(String group, String resource, List<String> names) {
        return new PolicyRule(List.of(group), List.of(), names, List.of(resource), List.of("get", "list", "watch"));
    }

    private static String nameFor(ResolvedTenant tenant) {
        return "tenantry:tenant:" + tenant.name();
    }
}
