package dev.tenantry.tenant;

import dev.tenantry.access.Subjects;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.kube.Applier;
import dev.tenantry.kube.Installation;
import dev.tenantry.kube.Owned;
import dev.tenantry.kube.Platform;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBinding;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBindingBuilder;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBuilder;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Lets a tenant's owners and members get their own Tenant, and no other. */
public final class TenantReaders {
    private final Tenants tenants;
    private final boolean enabled;
    private final Applier<ClusterRole> roles;
    private final Applier<ClusterRoleBinding> bindings;

    public TenantReaders(Platform platform, Tenants tenants, boolean enabled, Consumer<String> wakeTenant) {
        this.tenants = tenants;
        this.enabled = enabled;
        roles = new Applier<>(platform.client(), platform.caches().all(ClusterRole.class), ClusterRole::getRules);
        bindings = platform.applier(ClusterRoleBinding.class, ClusterRoleBinding::getSubjects);
        Stream.of(roles, bindings)
                .forEach(kind ->
                        kind.cache().onChange(changed -> Keys.tenantOf(changed).ifPresent(wakeTenant)));
    }

    public void grant(Tenant tenant) {
        List<Subject> readers = Subjects.sorted(tenant.getSpec().people().map(Subjects::of));
        if (!enabled || readers.isEmpty()) {
            withdraw(tenant);
            return;
        }
        ObjectMeta metadata = Installation.anchored(Owned.by(tenant, nameFor(tenant)), roles.cache());
        roles.apply(new ClusterRoleBuilder()
                .withMetadata(metadata)
                .withRules(rules(tenant))
                .build());
        bindings.apply(new ClusterRoleBindingBuilder()
                .withMetadata(metadata)
                .withRoleRef(Subjects.clusterRole(nameFor(tenant)))
                .withSubjects(readers)
                .build());
    }

    public void withdraw(Tenant tenant) {
        bindings.cache().get(nameFor(tenant)).ifPresent(bindings::delete);
        roles.cache().get(nameFor(tenant)).ifPresent(roles::delete);
    }

    /** {@code kubectl delete} watches a namespace until it is gone, which no RoleBinding inside it can allow. */
    private List<PolicyRule> rules(Tenant tenant) {
        var deletable = tenants.namespaceNames(tenant);
        tenant.getSpec().namespaces().forEach(declared -> deletable.remove(declared.name()));
        PolicyRule own = read(Keys.GROUP, tenant.getPlural(), List.of(tenant.name()));
        return deletable.isEmpty() ? List.of(own) : List.of(own, read("", "namespaces", List.copyOf(deletable)));
    }

    /** With names, list and watch serve only a request for one of those objects. */
    private static PolicyRule read(String group, String resource, List<String> names) {
        return new PolicyRule(List.of(group), List.of(), names, List.of(resource), List.of("get", "list", "watch"));
    }

    private static String nameFor(Tenant tenant) {
        return "tenantry:tenant:" + tenant.name();
    }
}
