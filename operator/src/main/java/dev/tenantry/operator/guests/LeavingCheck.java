package dev.tenantry.operator.guests;

import static java.util.stream.Collectors.toCollection;

import dev.tenantry.api.Principal;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Few;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.tenant.Fleet;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.runtime.cache.Cache;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Warns, as someone is meant to lose access, of the bindings that tenants made and that would keep them in. */
record LeavingCheck(Tenants tenants, Cache<RoleBinding> handMade) implements Webhook.Handler {
    @Override
    public Verdict judge(Review review) {
        String name = review.oldObject().at("/metadata/name").asText();
        if (review.resource().resource().equals("namespaces")) {
            return warn(keeping(
                    Stream.of(name), subject -> !Subjects.homeNamespace(subject).equals(Optional.of(name))));
        }
        if (review.resource().resource().equals("tenantclasses")) {
            var fleet = Fleet.of(List.of(review.objectAs(TenantClass.class)), List.of());
            return warn(tenants.ofClass(name).stream().flatMap(user -> keptIn(ResolvedTenant.withClass(user, fleet))));
        }
        Stream<String> namespaces = tenants.namespacesOf(name).stream().map(Cache::keyOf);
        Optional<TenantSpec> before = tenants.get(name).flatMap(ResolvedTenant::readableSpec);
        if (review.operation().equals("DELETE")) {
            return warn(keeping(
                    namespaces.filter(
                            any -> before.filter(spec -> spec.deletionPolicy() == TenantSpec.DeletionPolicy.Delete)
                                    .isEmpty()),
                    subject -> Subjects.homeNamespace(subject)
                            .filter(home -> tenants.namespacesOf(name).stream()
                                    .map(Cache::keyOf)
                                    .anyMatch(home::equals))
                            .isEmpty()));
        }
        return warn(keptIn(tenants.resolveAfresh(review.objectAs(Tenant.class))));
    }

    /** For those whom the tenant would no longer name. A department's owners were in its sub-tenants too. */
    private Stream<String> keptIn(ResolvedTenant after) {
        Optional<ResolvedTenant> before =
                tenants.get(after.name()).filter(any -> after.specProblem().isEmpty());
        Set<String> leaving = identities(before.stream().flatMap(ResolvedTenant::knownPeople));
        leaving.removeAll(identities(
                Stream.concat(after.knownPeople(), before.stream().flatMap(tenant -> tenant.inherited().stream()))));
        return leaving.isEmpty()
                ? Stream.empty()
                : keeping(
                        Stream.concat(Stream.of(after), tenants.subTenantsOf(after.name()).stream())
                                .flatMap(tenant -> tenants.namespacesOf(tenant.name()).stream())
                                .map(Cache::keyOf),
                        subject -> leaving.contains(Subjects.identity(subject)));
    }

    private static Set<String> identities(Stream<Principal> people) {
        return people.map(Subjects::of).map(Subjects::identity).collect(toCollection(HashSet::new));
    }

    private Stream<String> keeping(Stream<String> namespaces, Predicate<Subject> leaves) {
        return namespaces
                .flatMap(namespace -> handMade.inNamespace(namespace).stream())
                .flatMap(binding -> Subjects.in(binding)
                        .filter(leaves)
                        .limit(1)
                        .map(subject -> Cache.keyOf(binding) + " (" + Subjects.describe(subject) + ")"));
    }

    private static Verdict warn(Stream<String> bindings) {
        List<String> keeping = bindings.toList();
        return keeping.isEmpty()
                ? Verdict.ALLOWED
                : Verdict.warn(List.of("RoleBindings that the tenant made stay, and keep someone in: " + Few.of(keeping)
                        + "; see tenantry access"));
    }
}
