package dev.tenantry.model.tenant;

import dev.tenantry.api.Keys;
import dev.tenantry.api.SubTenants;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a department's owners may do with Tenants. RBAC cannot tell one new Tenant from another, so a guard judges the rest. */
public final class LeadPlanner {
    /** On the names {@code DEPARTMENT/CLASS} of TenantClasses, which is how the guard learns who leads what. */
    public static final String VERB = "lead";

    private static final String TENANTS = HasMetadata.getPlural(Tenant.class);
    private static final String CLASSES = HasMetadata.getPlural(TenantClass.class);

    private LeadPlanner() {}

    /** Of the ClusterRole that holds the rules, and of its binding. */
    public static String roleName(String department) {
        return "tenantry:department:" + department;
    }

    /** Whether the guard on sub-tenants judges a request that this binding allows. */
    public static boolean isGuarded(String binding, String verb, String group, String resource) {
        return binding.startsWith(roleName(""))
                && group.equals(Keys.GROUP)
                && resource.equals(TENANTS)
                && List.of("create", "update", "patch", "delete").contains(verb);
    }

    public static List<PolicyRule> rules(Department department, List<ResolvedTenant> teams) {
        List<String> classes = department.terms().classes();
        List<String> names = teams.stream()
                .map(ResolvedTenant::name)
                .sorted()
                .limit(2L * SubTenants.MOST)
                .toList();
        List<String> readable = Stream.concat(
                        classes.stream(), teams.stream().flatMap(team -> team.className().stream()))
                .distinct()
                .sorted()
                .limit(SubTenants.MOST)
                .toList();
        var rules = new ArrayList<PolicyRule>();
        // A rule without names would be for all.
        if (!readable.isEmpty()) {
            rules.add(rule(CLASSES, readable, "get", "list", "watch"));
        }
        if (!names.isEmpty()) {
            rules.add(rule(TENANTS, names, "get", "list", "watch"));
        }
        if (!classes.isEmpty()
                && !department.tenant().isMarkedForDeletion()
                && !department.tenant().isCordoned()) {
            rules.add(rule(
                    CLASSES,
                    classes.stream()
                            .map(name -> Department.mark(department.tenant().name(), name))
                            .toList(),
                    VERB));
            rules.add(rule(TENANTS, List.of(), "create"));
            if (!names.isEmpty()) {
                rules.add(rule(TENANTS, names, "update", "patch", "delete"));
            }
        }
        return rules;
    }

    private static PolicyRule rule(String resource, List<String> names, String... verbs) {
        return new PolicyRule(List.of(Keys.GROUP), List.of(), names, List.of(resource), List.of(verbs));
    }
}
