package dev.tenantry.model.tenant;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Member;
import dev.tenantry.api.Quota;
import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.SubTenants;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Rules;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Quantity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A tenant that has sub-tenants. It decides on all of them at once, and its status holds the decisions. A sub-tenant gets
 * only what is written there, so no two can be given the same room.
 */
public record Department(ResolvedTenant tenant, SubTenants terms) {
    public static final String NOT_FOUND = "ParentNotFound";
    public static final String OVER_QUOTA = "OverParentQuota";
    /** On a sub-tenant's namespaces: its department and class, by which a team that is made again knows its own. */
    public static final String MARK = Rules.PREFIX + "department";

    /** What a sub-tenant goes by: no spec until it is admitted, and its last budget while the new one does not fit. */
    record Grant(Optional<TenantSpec> spec, Outcome outcome) {}

    /** Sub-tenants nest one level, even if a class says otherwise. */
    public static Optional<Department> of(ResolvedTenant tenant) {
        return tenant.readableSpec()
                .filter(spec -> spec.parent() == null)
                .map(TenantSpec::subTenants)
                .map(terms -> new Department(tenant, terms));
    }

    /** Why this {@code parent}, if there is one, is no department. */
    public static Outcome notFound(String name, Optional<ResolvedTenant> parent) {
        String why = parent.map(found -> found.readableSpec().isEmpty()
                        ? "the Tenant \"%s\" has no spec to go by; see its status"
                        : "the Tenant \"%s\" takes no sub-tenants")
                .orElse("no Tenant is named \"%s\"");
        return Outcome.terminal(NOT_FOUND, "spec.parent: " + why.formatted(name));
    }

    public static String mark(String department, @Nullable String className) {
        return department + "/" + requireNonNullElse(className, "");
    }

    /** The department that the namespace was last set up under. */
    public static Optional<String> markedOn(Namespace namespace) {
        return Optional.ofNullable(namespace.getMetadata().getAnnotations().get(MARK))
                .map(mark -> mark.split("/", 2)[0]);
    }

    /** The most that the budgets may sum to. */
    Map<String, Quantity> limit() {
        return terms.quota() == null ? Map.of() : terms.quota().hard();
    }

    Optional<SubTenantStatus> decisionOn(ResolvedTenant team) {
        return tenant.reported().stream()
                .flatMap(status -> status.subTenants().stream())
                .filter(decision -> decision.name().equals(team.name())
                        && decision.uid().equals(team.metadata().getUid()))
                .findFirst();
    }

    /** Its owners, as members of each sub-tenant. */
    List<Member> leads() {
        return tenant.spec().owners().stream()
                .filter(any -> !terms.clusterRoles().isEmpty())
                .map(lead -> new Member(lead.kind(), lead.name(), lead.namespace(), terms.clusterRoles(), List.of()))
                .toList();
    }

    Grant grantTo(ResolvedTenant team) {
        Outcome undecided = Outcome.waiting(
                "Provisioning", "waiting for its department \"" + tenant.name() + "\" to find room for it");
        Optional<SubTenantStatus> decision = decisionOn(team);
        Optional<Outcome> refusal = decision.flatMap(found -> Optional.ofNullable(found.reason())
                .map(reason -> Outcome.terminal(reason, requireNonNullElse(found.message(), ""))));
        if (decision.filter(SubTenantStatus::admitted).isEmpty()) {
            return new Grant(Optional.empty(), refusal.orElse(undecided));
        }
        Map<String, Quantity> granted = decision.get().quota();
        Map<String, Quantity> asked = budgetOf(team);
        boolean covered = limit().keySet().stream()
                .allMatch(key -> asked.containsKey(key)
                        && granted.containsKey(key)
                        && asked.get(key).compareTo(granted.get(key)) <= 0);
        ObjectNode spec = Json.MAPPER.valueToTree(team.spec());
        if (!covered) {
            // Keys that it was never granted stay as it asks, which is stricter than leaving them out.
            spec.withObject("/quota/hard").setAll(Json.MAPPER.<ObjectNode>valueToTree(granted));
        }
        spec.put("cordoned", team.isCordoned()).remove("subTenants");
        leads().forEach(lead -> spec.withArrayProperty("members").add(Json.MAPPER.<JsonNode>valueToTree(lead)));
        return new Grant(
                Optional.of(Json.MAPPER.convertValue(spec, TenantSpec.class)),
                refusal.orElse(covered ? Outcome.DONE : undecided));
    }

    static Map<String, Quantity> budgetOf(ResolvedTenant team) {
        return team.readableSpec().map(TenantSpec::quota).map(Quota::hard).orElse(Map.of());
    }
}
