package dev.tenantry.model.definitions;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.GuardrailsSpec;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.Installation;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.namespace.NamespacePlan;
import dev.tenantry.model.network.ClusterServices;
import dev.tenantry.model.network.Destinations;
import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.Resolver;
import dev.tenantry.model.policy.WaiverChecks;
import dev.tenantry.model.policy.WaiverSet;
import dev.tenantry.model.quota.QuotaLabels;
import dev.tenantry.model.tenant.Department;
import dev.tenantry.model.tenant.DepartmentPlanner;
import dev.tenantry.model.tenant.Fleet;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Quantity;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Objects of Tenantry's kinds, from files, a cluster or both, and what the operator would make of them. */
public final class Definitions {
    private final Map<Class<?>, Map<String, TenantryResource<?, ?>>> objects = new HashMap<>();
    private final NavigableMap<String, ResolvedTenant> tenants = new TreeMap<>();
    private final Resolver resolver;

    /** What departments go by beside the objects. See {@link DepartmentPlanner#decide}. */
    public record InUse(
            Function<String, List<Namespace>> namespacesOf,
            Function<String, Map<String, Map<String, Quantity>>> inDepartment) {
        public static final InUse NOTHING = new InUse(tenant -> List.of(), department -> Map.of());
    }

    /** Of two objects with one name, the later counts. */
    public Definitions(List<? extends TenantryResource<?, ?>> all, InUse inUse, Instant now) {
        all.forEach(object -> objects.computeIfAbsent(object.getClass(), kind -> new TreeMap<>())
                .put(ObjectKey.keyOf(object.getMetadata()), object));
        resolver = Resolver.of(
                BuiltInOptions.with(BuiltInOptions.customAmong(all(OptionType.class))),
                all(TenantPolicy.class).stream()
                        .filter(policy -> policy.specProblem().isEmpty())
                        .toList(),
                WaiverSet.of(all(Waiver.class), now));

        Fleet asked = Fleet.of(all(TenantClass.class), all(Tenant.class));
        Map<Optional<String>, List<Tenant>> byParent =
                all(Tenant.class).stream().collect(groupingBy(ResolvedTenant::parentOf));
        Fleet decided = Fleet.of(
                all(TenantClass.class),
                all(Tenant.class).stream()
                        .map(tenant -> withDecisions(
                                tenant, byParent.getOrDefault(Optional.of(tenant.name()), List.of()), asked, inUse))
                        .toList());
        all(Tenant.class)
                .forEach(tenant -> tenants.put(
                        tenant.name(), ResolvedTenant.of(tenant, decided).at(now)));
    }

    public <T> List<T> all(Class<T> kind) {
        return objects.getOrDefault(kind, Map.of()).values().stream()
                .map(kind::cast)
                .toList();
    }

    /** The key of a namespaced object is {@code namespace/name}. */
    public <T> Optional<T> get(Class<T> kind, String key) {
        return Optional.ofNullable(objects.getOrDefault(kind, Map.of()).get(key))
                .map(kind::cast);
    }

    public Optional<TenantryResource<?, ?>> namesakeOf(TenantryResource<?, ?> object) {
        return Optional.ofNullable(
                objects.getOrDefault(object.getClass(), Map.of()).get(ObjectKey.keyOf(object.getMetadata())));
    }

    public Set<String> keys(Class<?> kind) {
        return objects.getOrDefault(kind, Map.of()).keySet();
    }

    public List<ResolvedTenant> tenants() {
        return List.copyOf(tenants.values());
    }

    public Optional<ResolvedTenant> tenant(String name) {
        return Optional.ofNullable(tenants.get(name));
    }

    /** Empty unless its tenant has a spec. */
    public Optional<TenantNamespace> place(Namespace namespace) {
        return Keys.tenantOf(namespace)
                .flatMap(this::tenant)
                .filter(tenant -> tenant.specProblem().isEmpty())
                .map(tenant -> tenant.place(namespace));
    }

    public Resolver resolver() {
        return resolver;
    }

    public WaiverChecks checksOf(Waiver waiver) {
        return new WaiverChecks(
                waiver.getSpec(),
                tenant(waiver.getSpec().tenantRef().name()),
                resolver.options(),
                guardrails().map(spec -> spec.policies().keySet()).orElse(Set.of()));
    }

    public Optional<GuardrailsSpec> guardrails() {
        return get(Guardrails.class, Guardrails.NAME).flatMap(Guardrails::readableSpec);
    }

    /** As if its tenant had only the namespaces that it declares. */
    public NamespacePlan plan(TenantNamespace namespace, Optional<String> maker, Installation installation) {
        ResolvedTenant tenant = tenant(namespace.tenant().name()).orElseThrow();
        Metadata borrowing = QuotaLabels.of(tenant, tenant.spec().namespaces().size() > 1);
        return NamespacePlan.of(
                namespace,
                CompiledRules.write(resolver.resolve(namespace)).and(borrowing),
                maker,
                installation,
                new Destinations(ClusterServices.UNKNOWN, tenants::containsKey));
    }

    /** A department as it will be once the operator has written its status. */
    private static Tenant withDecisions(Tenant tenant, List<Tenant> teams, Fleet fleet, InUse inUse) {
        return Optional.of(tenant)
                .filter(any -> !teams.isEmpty())
                .flatMap(any -> Department.of(ResolvedTenant.withClass(tenant, fleet)))
                .map(department -> {
                    List<SubTenantStatus> decisions = DepartmentPlanner.decide(
                            department,
                            teams.stream()
                                    .map(team -> ResolvedTenant.withClass(team, fleet))
                                    .toList(),
                            inUse.namespacesOf(),
                            inUse.inDepartment().apply(tenant.name()));
                    ObjectNode decided = Json.MAPPER.valueToTree(tenant);
                    decided.withObjectProperty("status").set("subTenants", Json.MAPPER.valueToTree(decisions));
                    return Json.MAPPER.convertValue(decided, Tenant.class);
                })
                .orElse(tenant);
    }
}
