package dev.tenantry.operator.guests;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Principal;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Few;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.runtime.cache.Cache;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.api.model.rbac.Subject;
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
            return warn(
                    Stream.of(name), subject -> !Subjects.homeNamespace(subject).equals(Optional.of(name)));
        }
        Stream<String> namespaces = tenants.namespacesOf(name).stream().map(Cache::keyOf);
        Optional<TenantSpec> before = tenants.get(name).flatMap(ResolvedTenant::readableSpec);
        if (review.operation().equals("DELETE")) {
            return warn(
                    namespaces.filter(
                            any -> before.filter(spec -> spec.deletionPolicy() == TenantSpec.DeletionPolicy.Delete)
                                    .isEmpty()),
                    subject -> Subjects.homeNamespace(subject)
                            .filter(home -> tenants.namespacesOf(name).stream()
                                    .map(Cache::keyOf)
                                    .anyMatch(home::equals))
                            .isEmpty());
        }
        return tenants.resolveAfresh(review.objectAs(Tenant.class))
                .readableSpec()
                .map(after -> {
                    Set<String> staying = Stream.<Principal>concat(
                                    after.people(),
                                    tenants.get(name).stream().flatMap(tenant -> tenant.inherited().stream()))
                            .map(Subjects::of)
                            .map(Subjects::identity)
                            .collect(toSet());
                    Set<String> leaving = before.stream()
                            .flatMap(TenantSpec::people)
                            .map(Subjects::of)
                            .map(Subjects::identity)
                            .filter(identity -> !staying.contains(identity))
                            .collect(toSet());
                    return warn(
                            namespaces.filter(any -> !leaving.isEmpty()),
                            subject -> leaving.contains(Subjects.identity(subject)));
                })
                .orElse(Verdict.ALLOWED);
    }

    private Verdict warn(Stream<String> namespaces, Predicate<Subject> leaves) {
        List<String> keeping = namespaces
                .flatMap(namespace -> handMade.inNamespace(namespace).stream())
                .flatMap(binding -> Subjects.in(binding)
                        .filter(leaves)
                        .limit(1)
                        .map(subject -> Cache.keyOf(binding) + " (" + Subjects.describe(subject) + ")"))
                .toList();
        return keeping.isEmpty()
                ? Verdict.ALLOWED
                : Verdict.warn(List.of("RoleBindings that the tenant made stay, and keep someone in: " + Few.of(keeping)
                        + "; see tenantry access"));
    }
}
