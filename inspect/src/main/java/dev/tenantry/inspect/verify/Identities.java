package dev.tenantry.inspect.verify;

import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Installation;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Decides for which tenants an RBAC subject acts. */
final class Identities {
    private static final Set<String> EVERYONE = Set.of(
            "group:" + Actor.AUTHENTICATED,
            "group:" + Actor.SERVICE_ACCOUNTS,
            "group:system:unauthenticated",
            "user:system:anonymous");

    private final Tenancy tenancy;
    private final Optional<Installation> installation;

    /** By identity, the Tenants that name it, and the tenants whose own RoleBindings do. */
    private final Map<String, Set<String>> declared = new HashMap<>();

    private final Map<String, Set<String>> invited = new HashMap<>();
    private final Map<String, Set<Subject>> byTenant = new HashMap<>();

    Identities(Tenancy tenancy, List<Grant> grants) {
        this.tenancy = tenancy;
        installation = grants.stream()
                .filter(grant -> grant.namespace() == null && grant.name().equals("tenantry:operator"))
                .flatMap(grant -> grant.subjects().stream())
                .filter(subject -> subject.getKind().equals("ServiceAccount"))
                .findFirst()
                .map(operator -> new Installation(operator.getNamespace(), operator.getName()));
        for (ResolvedTenant tenant : tenancy.tenants()) {
            tenant.readableSpec().stream()
                    .flatMap(TenantSpec::people)
                    .forEach(person -> add(declared, Subjects.of(person), tenant.name()));
            installation
                    .map(found -> found.ownersIdentity(tenant.name()))
                    .ifPresent(account -> declared.computeIfAbsent(
                                    Subjects.identity(Subjects.serviceAccount(account.namespace(), account.name())),
                                    key -> new TreeSet<>())
                            .add(tenant.name()));
        }
        for (Grant grant : grants) {
            if (grant.namespace() != null && !grant.byPlatform()) {
                tenancy.holderOf(grant.namespace())
                        .ifPresent(tenant -> grant.subjects().stream()
                                .filter(this::isGuest)
                                .forEach(guest -> add(invited, guest, tenant)));
            }
        }
    }

    static boolean isEveryone(Subject subject) {
        return EVERYONE.contains(Subjects.identity(subject));
    }

    /** The tenants that a platform admin has put the subject in, by naming it or its namespace. */
    List<String> homesOf(Subject subject) {
        return Stream.concat(
                        declared.getOrDefault(Subjects.identity(subject), Set.of()).stream(),
                        Subjects.homeNamespace(subject).flatMap(tenancy::holderOf).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Its homes or, for a subject that has none, the tenants that let it in. */
    List<String> tenantsOf(Subject subject) {
        if (isEveryone(subject)) {
            return List.of(Finding.ALL);
        }
        List<String> homes = homesOf(subject);
        return homes.isEmpty() ? List.copyOf(invited.getOrDefault(Subjects.identity(subject), Set.of())) : homes;
    }

    /** The tenant's people and guests, and one ServiceAccount to stand for its Pods. */
    List<Subject> of(String tenant) {
        return Subjects.sorted(Stream.concat(
                byTenant.getOrDefault(tenant, Set.of()).stream(),
                tenancy.namespacesOf(tenant).stream()
                        .limit(1)
                        .map(namespace -> Subjects.serviceAccount(Tenancy.name(namespace), "default"))));
    }

    /** The tenant that holds the namespace, or the system, or nobody whom verification protects. */
    Optional<String> holderOf(String namespace) {
        boolean system = namespace.matches("default|(kube|openshift)-.*")
                || tenancy.isSharedService(namespace)
                || installation
                        .filter(found -> found.namespace().equals(namespace))
                        .isPresent();
        return tenancy.holderOf(namespace).or(() -> system ? Optional.of(Finding.SYSTEM) : Optional.empty());
    }

    /** A tenant gains no hold on the platform's controllers, or on another tenant's people, by binding them. */
    private boolean isGuest(Subject subject) {
        return homesOf(subject).isEmpty() && !Subjects.identity(subject).matches("(?s)(user|group):system:.*");
    }

    private void add(Map<String, Set<String>> tenants, Subject subject, String tenant) {
        tenants.computeIfAbsent(Subjects.identity(subject), key -> new TreeSet<>())
                .add(tenant);
        byTenant.computeIfAbsent(tenant, key -> new HashSet<>()).add(subject);
    }
}
