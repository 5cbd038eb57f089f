package dev.tenantry.operator.replication;

import dev.tenantry.api.GlobalTenantResourceSpec;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Selector;
import dev.tenantry.api.Tenant;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.replication.Identity;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.Target;
import dev.tenantry.model.replication.TargetStanding;
import dev.tenantry.model.replication.TargetStanding.Held;
import dev.tenantry.model.replication.TargetStanding.Unwanted;
import dev.tenantry.model.replication.Wanted;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.Optional;
import java.util.stream.Stream;

/** Selects what a replication serves. */
final class Targets {

    private final Tenants tenants;
    private final Cache<Namespace> namespaces;

    private final Cache<RoleBinding> bindings;

    Targets(Caches caches, Tenants tenants) {
        this.tenants = tenants;
        namespaces = caches.all(Namespace.class);

        bindings = caches.owned(RoleBinding.class);
    }

    Stream<ResolvedTenant> selectedTenants(Replication replication) {
        return (replication.tenant() == null
                        ? tenants.all().list().stream()
                        : tenants.get(replication.tenant()).stream())
                .filter(replication::selects);
    }

    boolean selectsNoTenant(Replication replication) {
        return replication.scope() != GlobalTenantResourceSpec.Scope.None
                && replication.tenantSelector().requirements().findAny().isPresent()
                && selectedTenants(replication).findAny().isEmpty();
    }

    /** Whether a block with this selector would be rendered anywhere. */
    boolean anyNamespaceMatches(Replication replication, Selector selector) {
        return candidates(replication)
                .map(target -> standing(replication, target))
                .anyMatch(standing -> standing instanceof Wanted wanted && wanted.matches(selector));
    }

    Stream<Target> candidates(Replication replication) {
        return replication.scope() == GlobalTenantResourceSpec.Scope.None
                ? Stream.of(Target.CLUSTER)
                : selectedTenants(replication).flatMap(tenant -> of(replication, tenant.name()));
    }

    Stream<Target> of(Replication replication, String tenant) {
        return switch (replication.scope()) {
            case Namespace ->
                tenants.namespacesOf(tenant).stream()
                        .map(namespace ->
                                Target.namespace(namespace.getMetadata().getName()));
            case Tenant -> Stream.of(Target.tenant(tenant));
            case None -> Stream.empty();
        };
    }

    boolean exists(String tenant) {
        return tenants.get(tenant).isPresent();
    }

    Optional<String> tenantOf(String namespace) {
        return namespaces.get(namespace).flatMap(Keys::tenantOf);
    }

    TargetStanding standing(Replication replication, Target target) {
        Optional<Namespace> namespace = target.asNamespace().flatMap(namespaces::get);
        boolean moved = replication
                .home()
                .filter(home -> tenantOf(home).filter(replication::mayServe).isEmpty())
                .isPresent();
        if (moved || namespace.filter(Namespace::isMarkedForDeletion).isPresent()) {
            return new Held();
        }
        if (replication.fate() != Replication.Fate.KEEP_IN_STEP || target.scope() != replication.scope()) {
            return new Unwanted();
        }
        return switch (target.scope()) {
            case None -> new Wanted(Optional.empty(), Optional.empty());
            case Tenant ->
                tenants.get(target.name())
                        .map(tenant -> TargetStanding.of(replication, tenant, Optional.empty()))
                        .orElseGet(Unwanted::new);
            case Namespace ->
                namespace.map(live -> ofNamespace(replication, live)).orElseGet(Unwanted::new);
        };
    }

    private TargetStanding ofNamespace(Replication replication, Namespace namespace) {
        Optional<String> label = Keys.tenantOf(namespace).filter(replication::mayServe);
        if (label.isEmpty()) {
            return new Unwanted();
        }
        // A namespace that has outlived its Tenant keeps its copies, as it keeps everything else.
        TargetStanding standing = label.flatMap(tenants::get)
                .map(tenant -> TargetStanding.of(replication, tenant, Optional.of(namespace)))
                .orElseGet(Held::new);
        return standing instanceof Wanted && !isOpenTo(replication, namespace) ? new Held() : standing;
    }

    /** A cordon stops a tenant's own replications. The platform's go on, as workloads still need rotated secrets. */
    private boolean isOpenTo(Replication replication, Namespace namespace) {
        ObjectMeta metadata = namespace.getMetadata();
        if (!Rules.isProvisioned(namespace)) {
            return false;
        }
        // The bindings come a moment after the mark, and a write before them would only be refused.
        return replication.home().isEmpty()
                || (!metadata.getLabels().containsKey(Rules.CORDONED)
                        && (replication.identity().origin() != Identity.Origin.OWNERS
                                || isBound(replication.identity(), metadata.getName())));
    }

    private boolean isBound(Identity identity, String namespace) {
        Subject subject = Subjects.serviceAccount(
                identity.account().namespace(), identity.account().name());
        return bindings.inNamespace(namespace).stream()
                .anyMatch(binding -> binding.getSubjects().contains(subject));
    }
}
