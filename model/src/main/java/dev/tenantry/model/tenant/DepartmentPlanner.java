package dev.tenantry.model.tenant;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Keys;
import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.SubTenants;
import dev.tenantry.common.Outcome;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Quantity;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides which sub-tenants a department has room for. Whoever has a place keeps it, and the older are served first. */
public final class DepartmentPlanner {
    private final Department department;
    private final Function<String, List<Namespace>> namespacesOf;
    private final Map<String, Map<String, Quantity>> used;
    private final Map<String, Map<String, Quantity>> granted = new LinkedHashMap<>();
    private final Map<String, Outcome> refusals = new HashMap<>();

    private DepartmentPlanner(
            Department department,
            Function<String, List<Namespace>> namespacesOf,
            Map<String, Map<String, Quantity>> used) {
        this.department = department;
        this.namespacesOf = namespacesOf;
        this.used = used;
    }

    /**
     * The decisions, by name.
     *
     * @param teams {@link ResolvedTenant#withClass as they ask to be}
     * @param namespacesOf those that carry a tenant's label
     * @param used what each sub-tenant's namespaces use, also those that a deleted one has left. Pods run on when a budget is
     *     lowered or its tenant goes, so their room is not free
     */
    public static List<SubTenantStatus> decide(
            Department department,
            List<ResolvedTenant> teams,
            Function<String, List<Namespace>> namespacesOf,
            Map<String, Map<String, Quantity>> used) {
        return new DepartmentPlanner(department, namespacesOf, used)
                .decide(teams.stream().sorted(ResolvedTenant.OLDEST_FIRST).toList());
    }

    private List<SubTenantStatus> decide(List<ResolvedTenant> teams) {
        teams.forEach(team -> department
                .decisionOn(team)
                .filter(SubTenantStatus::admitted)
                .ifPresent(earlier -> granted.put(team.name(), earlier.quota())));
        List<ResolvedTenant> asking = teams.stream()
                .filter(team -> team.readableSpec().isPresent() && !team.isMarkedForDeletion())
                .toList();
        // Those who give room back go first, and then those who have a place, or had one before a restore.
        asking.stream()
                .sorted(comparing((ResolvedTenant team) -> !grows(team).isEmpty())
                        .thenComparing(team -> !granted.containsKey(team.name())
                                && namespacesOf.apply(team.name()).isEmpty()))
                .toList()
                .forEach(this::consider);
        markThoseBeyondTheLimit(teams);
        return teams.stream()
                .filter(team -> granted.containsKey(team.name()) || refusals.containsKey(team.name()))
                .sorted(comparing(team -> !granted.containsKey(team.name())))
                .limit(2L * SubTenants.MOST)
                .sorted(comparing(ResolvedTenant::name))
                .map(this::decision)
                .toList();
    }

    private void consider(ResolvedTenant team) {
        Optional<Outcome> refusal =
                (granted.containsKey(team.name()) ? Optional.<Outcome>empty() : noPlace(team)).or(() -> noRoom(team));
        refusal.ifPresentOrElse(
                why -> refusals.put(team.name(), why), () -> granted.put(team.name(), Department.budgetOf(team)));
    }

    private Optional<Outcome> noPlace(ResolvedTenant team) {
        int most = requireNonNullElse(department.terms().max(), SubTenants.MOST);
        return namespacesOf.apply(team.name()).stream()
                .filter(namespace -> isAnothers(namespace, team))
                .findFirst()
                .map(namespace -> Outcome.terminal(
                        "NamespaceConflict",
                        "namespace " + namespace.getMetadata().getName()
                                + " carries this tenant's name, but is from outside the department; choose another name, or have a platform admin take its label "
                                + Keys.TENANT + " away and put it back once this tenant is ready"))
                .or(() -> Optional.of(over("has its " + most + " sub-tenants")).filter(full -> granted.size() >= most));
    }

    /** A lead chooses the name, and so must not get what an earlier tenant of that name has left, or a later one waits for. */
    private boolean isAnothers(Namespace namespace, ResolvedTenant team) {
        String mark = namespace.getMetadata().getAnnotations().get(Department.MARK);
        return team.reported()
                        .filter(status -> status.namespaces()
                                .contains(namespace.getMetadata().getName()))
                        .isEmpty()
                && Stream.concat(Stream.of(team.className().orElse("")), department.terms().classes().stream())
                        .noneMatch(
                                className -> Department.mark(department.tenant().name(), className)
                                        .equals(mark));
    }

    private Optional<Outcome> noRoom(ResolvedTenant team) {
        Map<String, Quantity> asked = Department.budgetOf(team);
        Optional<String> lacking = department.limit().keySet().stream()
                .filter(key -> !asked.containsKey(key))
                .sorted()
                .findFirst();
        return lacking.map(key -> over("limits " + key + ", so spec.quota needs that key"))
                .or(() -> grows(team).stream()
                        .flatMap(key -> {
                            BigDecimal free = amount(department.limit(), key)
                                    .subtract(heldByOthers(team, key))
                                    .max(BigDecimal.ZERO);
                            return amount(asked, key).compareTo(free) <= 0
                                    ? Stream.empty()
                                    : Stream.of(over("has room for "
                                            + Quantity.fromNumericalAmount(
                                                    free,
                                                    asked.getOrDefault(key, new Quantity("0"))
                                                            .getFormat())
                                            + " of " + key + ", and spec.quota asks for " + asked.get(key)));
                        })
                        .findFirst());
    }

    private List<String> grows(ResolvedTenant team) {
        Map<String, Quantity> has = granted.getOrDefault(team.name(), Map.of());
        return department.limit().keySet().stream()
                .filter(key -> amount(Department.budgetOf(team), key).compareTo(amount(has, key)) > 0)
                .sorted()
                .toList();
    }

    private BigDecimal heldByOthers(ResolvedTenant team, String key) {
        return Stream.concat(granted.keySet().stream(), used.keySet().stream())
                .distinct()
                .filter(other -> !other.equals(team.name()))
                .map(other -> amount(granted.getOrDefault(other, Map.of()), key)
                        .max(amount(used.getOrDefault(other, Map.of()), key)))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** When the limit was lowered. They keep their budgets, and the youngest are told. */
    private void markThoseBeyondTheLimit(List<ResolvedTenant> teams) {
        department.limit().forEach((key, limit) -> {
            BigDecimal sum = BigDecimal.ZERO;
            for (ResolvedTenant team : teams) {
                BigDecimal own = amount(granted.getOrDefault(team.name(), Map.of()), key);
                sum = sum.add(own);
                if (own.signum() > 0 && sum.compareTo(limit.getNumericalAmount()) > 0) {
                    refusals.putIfAbsent(team.name(), over("has granted more " + key + " than its limit of " + limit));
                }
            }
        });
    }

    private SubTenantStatus decision(ResolvedTenant team) {
        boolean admitted = granted.containsKey(team.name());
        Optional<Outcome> refusal = Optional.ofNullable(refusals.get(team.name()));
        return new SubTenantStatus(
                team.name(),
                team.metadata().getUid(),
                admitted,
                granted.getOrDefault(team.name(), Map.of()),
                refusal.map(Outcome::reason).orElse(null),
                refusal.map(why -> why.message() + (admitted ? "; it keeps its last budget" : ""))
                        .orElse(null));
    }

    private Outcome over(String why) {
        return Outcome.terminal(
                Department.OVER_QUOTA, "the department \"" + department.tenant().name() + "\" " + why);
    }

    private static BigDecimal amount(Map<String, Quantity> amounts, String key) {
        return Optional.ofNullable(amounts.get(key))
                .map(Quantity::getNumericalAmount)
                .orElse(BigDecimal.ZERO);
    }
}
