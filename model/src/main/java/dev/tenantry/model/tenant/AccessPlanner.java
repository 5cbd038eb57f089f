package dev.tenantry.model.tenant;

import dev.tenantry.api.Member;
import dev.tenantry.api.Principal;
import dev.tenantry.api.ServiceAccountRef;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantServiceAccount;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Owned;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import io.fabric8.kubernetes.api.model.ServiceAccountBuilder;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Plans a namespace's RoleBindings, one for each ClusterRole, and its ServiceAccounts. */
public final class AccessPlanner {
    /** The chart's role for reading, labelling and deleting the Namespace that it is bound in. */
    public static final String OWNER_ROLE = "tenantry:namespace-owner";

    private AccessPlanner() {}

    /** {@code ownersIdentity} gets the roles that every owner holds, so that no owner gains any by acting through it. */
    public static List<RoleBinding> bindings(
            TenantNamespace namespace, Optional<String> maker, ServiceAccountRef ownersIdentity) {
        TenantSpec spec = namespace.spec();
        var holders = new TreeMap<String, List<Subject>>();
        BiConsumer<Subject, List<String>> grant = (subject, roles) -> roles.forEach(
                role -> holders.computeIfAbsent(role, key -> new ArrayList<>()).add(subject));

        spec.owners().forEach(owner -> grant.accept(Subjects.of(owner), owner.clusterRoles()));
        grant.accept(
                Subjects.serviceAccount(ownersIdentity.namespace(), ownersIdentity.name()),
                holders.keySet().stream()
                        .filter(role -> spec.owners().stream()
                                .allMatch(owner -> owner.clusterRoles().contains(role)))
                        .toList());
        spec.members().stream()
                .filter(member -> namespace.inAnyOf(member.environments()))
                .forEach(member -> grant.accept(Subjects.of(member), member.clusterRoles()));
        spec.serviceAccounts()
                .forEach(account -> grant.accept(
                        Subjects.serviceAccount(namespace.name(), account.name()), account.clusterRoles()));

        var bindings = new ArrayList<RoleBinding>();
        holders.forEach(
                (role, subjects) -> bindings.add(binding(namespace, "tenantry:role:" + role, role, subjects.stream())));
        // Last, so that an owner who may delete a new namespace knows that all their roles are in place.
        if (!spec.owners().isEmpty()) {
            bindings.add(binding(
                    namespace,
                    "tenantry:owners",
                    OWNER_ROLE,
                    spec.owners().stream().map(Subjects::of)));
        }
        spec.members().stream()
                .filter(member -> member.selfService() && namespace.inAnyOf(member.environments()))
                .map(Subjects::of)
                .filter(subject -> maker.equals(Optional.of(Subjects.identity(subject))))
                .findFirst()
                .ifPresent(
                        subject -> bindings.add(binding(namespace, "tenantry:maker", OWNER_ROLE, Stream.of(subject))));
        return bindings;
    }

    /** Whether a binding still gives the subject what only a member whose time has passed had. */
    public static boolean isOverdue(ResolvedTenant tenant, Subject subject, String role) {
        Predicate<Principal> holds = person -> Subjects.of(person).equals(subject)
                && (role.equals(OWNER_ROLE)
                        ? !(person instanceof Member member) || member.selfService()
                        : person.clusterRoles().contains(role));
        return tenant.ended().stream().anyMatch(holds) && tenant.knownPeople().noneMatch(holds);
    }

    public static List<ServiceAccount> serviceAccounts(TenantNamespace namespace) {
        return namespace.spec().serviceAccounts().stream()
                .map(account -> new ServiceAccountBuilder()
                        .withMetadata(Owned.in(namespace, account.name()))
                        .build())
                .toList();
    }

    /** Every ClusterRole that the spec names. */
    public static Stream<String> clusterRoles(TenantSpec spec) {
        return Stream.concat(
                        spec.people().map(Principal::clusterRoles),
                        spec.serviceAccounts().stream().map(TenantServiceAccount::clusterRoles))
                .flatMap(List::stream)
                .distinct();
    }

    private static RoleBinding binding(TenantNamespace namespace, String name, String role, Stream<Subject> subjects) {
        var binding = new RoleBinding();
        binding.setMetadata(Owned.in(namespace, name));
        binding.setRoleRef(Subjects.clusterRole(role));
        binding.setSubjects(Subjects.sorted(subjects));
        return binding;
    }
}
