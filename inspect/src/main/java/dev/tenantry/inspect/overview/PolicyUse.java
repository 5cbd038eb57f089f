package dev.tenantry.inspect.overview;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.api.TenantPolicyStatus;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.Rule;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Where a TenantPolicy wins. This comes from the rules on the namespaces, which are the enforced ones and which
 * tenants may read.
 */
public record PolicyUse(String name, SortedSet<String> options, SortedSet<String> namespaces) {
    static List<PolicyUse> in(Stream<Namespace> namespaces) {
        var byName = new TreeMap<String, PolicyUse>();
        namespaces.filter(Rules::isProvisioned).map(Namespace::getMetadata).forEach(namespace -> {
            for (Rule rule : CompiledRules.read(namespace.getAnnotations())) {
                if (rule.policy() != null) {
                    PolicyUse use = byName.computeIfAbsent(
                            rule.policy(), name -> new PolicyUse(name, new TreeSet<>(), new TreeSet<>()));
                    use.options.add(rule.option());
                    use.namespaces.add(namespace.getName());
                }
            }
        });
        return List.copyOf(byName.values());
    }

    /** The troubles of the policies that cover a tenant, whether or not they win. */
    static Stream<Problem> problems(ResolvedTenant tenant, List<TenantPolicy> all) {
        return all.stream()
                .filter(policy -> concerns(policy, tenant))
                .flatMap(policy -> Stream.concat(Problem.unready(policy).stream(), staleValues(policy).stream()));
    }

    /** One that cannot be read may concern any. */
    static boolean concerns(TenantPolicy policy, ResolvedTenant tenant) {
        return policy.readableSpec()
                .map(TenantPolicySpec::scope)
                .map(scope -> scope.selector() == null
                        ? scope.tenantName().map(tenant.name()::equals).orElse(true)
                        : scope.selector()
                                .selects(
                                        tenant.metadata().getLabels(),
                                        tenant.className().orElse(null)))
                .orElse(true);
    }

    private static Optional<Problem> staleValues(TenantPolicy policy) {
        return policy.reported()
                .map(TenantPolicyStatus::staleReferences)
                .filter(stale -> !stale.isEmpty())
                .map(stale -> Problem.warning(
                        Problem.nameOf(policy),
                        "StaleReferences",
                        "these values are not in their catalog: "
                                + stale.stream()
                                        .map(each -> each.option() + " " + each.value())
                                        .collect(joining(", "))));
    }
}
