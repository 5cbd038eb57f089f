package dev.tenantry.model.preview;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.model.audit.ObjectWalk;
import dev.tenantry.model.quota.Amounts;
import dev.tenantry.model.quota.Budget;
import dev.tenantry.model.quota.Charges;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Budgets and namespaces' quotas that would fall under their use. Use is counted from the objects, as a new key has no status yet. */
final class BudgetEffects {
    private final Proposal proposal;
    private final Consumer<String> notJudged;

    /** One key that would be new or lower, for a namespace or, with none, for the whole tenant. */
    private record Lowered(String tenant, String namespace, String key, BigDecimal limit) {}

    BudgetEffects(Proposal proposal, Consumer<String> notJudged) {
        this.proposal = proposal;
        this.notJudged = notJudged;
    }

    Stream<Effect> of(List<NamespaceChange> namespaces) {
        List<NamespaceChange> staying =
                namespaces.stream().filter(NamespaceChange::stays).toList();
        Function<Optional<NamespaceChange.Side>, Map<String, BigDecimal>> quota =
                side -> side.flatMap(NamespaceChange.Side::place)
                        .map(place -> Amounts.of(place.quota()))
                        .orElse(Map.of());
        List<Lowered> lowered = Stream.concat(
                        proposal.after().tenants().stream()
                                .flatMap(tenant -> lowered(
                                        tenant.name(),
                                        "",
                                        proposal.before()
                                                .tenant(tenant.name())
                                                .map(Budget::of)
                                                .orElse(Map.of()),
                                        Budget.of(tenant))),
                        staying.stream()
                                .flatMap(change -> lowered(
                                        change.tenant(),
                                        change.name(),
                                        quota.apply(change.before()),
                                        quota.apply(change.after()))))
                .toList();
        Set<String> tenants = lowered.stream().map(Lowered::tenant).collect(toSet());
        Map<String, String> holders = staying.stream()
                .filter(change -> tenants.contains(change.tenant()))
                .collect(toMap(NamespaceChange::name, NamespaceChange::tenant));
        Map<List<String>, Map<String, BigDecimal>> used =
                count(lowered.stream().map(Lowered::key).collect(toSet()), holders);
        return lowered.stream().flatMap(each -> {
            BigDecimal use =
                    Amounts.get(used.getOrDefault(List.of(each.tenant(), each.namespace()), Map.of()), each.key());
            return Stream.of(use)
                    .filter(any -> use.compareTo(each.limit()) > 0)
                    .map(any -> new Effect(
                            Effect.Impact.breaks,
                            Effect.Topic.budget,
                            each.tenant(),
                            each.namespace(),
                            each.key(),
                            "%s would be %s, and %s is in use"
                                    .formatted(
                                            each.namespace().isEmpty() ? "the budget" : "the quota",
                                            Amounts.text(each.key(), each.limit()),
                                            Amounts.text(each.key(), use))));
        });
    }

    private static Stream<Lowered> lowered(
            String tenant, String namespace, Map<String, BigDecimal> before, Map<String, BigDecimal> after) {
        return after.entrySet().stream()
                .filter(limit -> !before.containsKey(limit.getKey())
                        || limit.getValue().compareTo(Amounts.get(before, limit.getKey())) < 0)
                .map(limit -> new Lowered(tenant, namespace, limit.getKey(), limit.getValue()));
    }

    /** By tenant and namespace, as in {@link Lowered}. */
    private Map<List<String>, Map<String, BigDecimal>> count(Set<String> keys, Map<String, String> holders) {
        var used = new HashMap<List<String>, Map<String, BigDecimal>>();
        keys.stream()
                .flatMap(Charges::resourcesOf)
                .distinct()
                .flatMap(resource -> proposal.cluster().byResource(resource).stream())
                .forEach(type -> ObjectWalk.list(
                        proposal.cluster(),
                        type,
                        Optional.of(holders.keySet()),
                        object -> {
                            String namespace = object.at("/metadata/namespace").asText();
                            Map<String, BigDecimal> usage = Amounts.only(Charges.usage(type.resource(), object), keys);
                            Stream.of(namespace, "")
                                    .forEach(part -> used.merge(
                                            List.of(holders.getOrDefault(namespace, ""), part), usage, Amounts::sum));
                        },
                        what -> notJudged.accept("the use of " + what)));
        return used;
    }
}
