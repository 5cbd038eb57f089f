package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.model.tenant.LeadPlanner;
import dev.tenantry.model.tenant.Subjects;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.rbac.PolicyRule;
import io.fabric8.kubernetes.api.model.rbac.RoleRef;
import io.fabric8.kubernetes.api.model.rbac.Subject;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A RoleBinding or, with no namespace, a ClusterRoleBinding, with the rules of its role.
 *
 * @param byPlatform the operator or a GlobalTenantResource made it
 */
record Grant(
        @Nullable String namespace,
        String name,
        RoleRef role,
        List<PolicyRule> rules,
        List<Subject> subjects,
        boolean byPlatform) {
    private static final String TENANTS_COPY = "copy." + Keys.GROUP + "/t-";

    static Grant of(ObjectMeta binding, RoleRef role, List<PolicyRule> rules, List<Subject> subjects) {
        Map<String, String> labels = binding.getLabels();
        return new Grant(
                binding.getNamespace(),
                binding.getName(),
                role,
                rules,
                subjects.stream()
                        .map(subject -> subject.getKind().equals("ServiceAccount")
                                ? Subjects.serviceAccount(
                                        requireNonNullElse(
                                                subject.getNamespace(), requireNonNullElse(binding.getNamespace(), "")),
                                        subject.getName())
                                : subject)
                        .distinct()
                        .toList(),
                labels.containsKey(Keys.MANAGED_BY)
                        && labels.keySet().stream().noneMatch(key -> key.startsWith(TENANTS_COPY)));
    }

    Stream<Right> dangerousRights() {
        boolean selfService = rules.stream().anyMatch(Right.SELF_SERVICE::isIn);
        return Right.givenBy(rules)
                .filter(right -> !(selfService && right.equals(Right.CREATE_NAMESPACES)))
                .filter(right ->
                        !(byPlatform && LeadPlanner.isGuarded(name, right.verb(), right.group(), right.resource())));
    }

    String object() {
        return namespace == null ? "ClusterRoleBinding " + name : "RoleBinding " + namespace + "/" + name;
    }

    /** How the reason of an access review begins when this binding decided it. */
    String asReason() {
        return "RBAC: allowed by "
                + (namespace == null
                        ? "ClusterRoleBinding " + Json.write(name)
                        : "RoleBinding " + Json.write(name + "/" + namespace));
    }
}
