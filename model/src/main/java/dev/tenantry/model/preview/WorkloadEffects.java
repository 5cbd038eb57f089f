package dev.tenantry.model.preview;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Guardrails;
import dev.tenantry.api.Json;
import dev.tenantry.api.OptionType;
import dev.tenantry.common.Installation;
import dev.tenantry.model.audit.Audit;
import dev.tenantry.model.audit.Breach;
import dev.tenantry.model.audit.Judge;
import dev.tenantry.model.audit.ObjectWalk;
import dev.tenantry.model.audit.Standard;
import dev.tenantry.model.audit.Tally;
import dev.tenantry.model.audit.TopOwner;
import dev.tenantry.model.definitions.Definitions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Existing objects that admission would take otherwise than it does today. */
record WorkloadEffects(Proposal proposal, Installation installation, Consumer<String> notJudged) {
    private record Standards(String tenant, Standard before, Standard after) {}

    private record Verdicts(List<Breach> before, List<Breach> after) {}

    /** What is found under one owner. */
    private static final class Sum {
        private final Tally added = new Tally();
        private boolean refusedBefore;
        private boolean refusedAfter;

        void add(Verdicts verdicts, boolean isPod) {
            Set<List<Object>> known =
                    verdicts.before().stream().map(Breach::identity).collect(toSet());
            List<Breach> fresh = verdicts.after().stream()
                    .filter(breach -> !known.contains(breach.identity()))
                    .toList();
            added.add(fresh, isPod && !fresh.isEmpty());
            refusedBefore |= verdicts.before().stream().anyMatch(Breach::refused);
            refusedAfter |= verdicts.after().stream().anyMatch(Breach::refused);
        }
    }

    Stream<Effect> of(List<NamespaceChange> namespaces) {
        Map<String, Standards> standards = namespaces.stream()
                .filter(NamespaceChange::stays)
                .collect(toMap(
                        NamespaceChange::name,
                        change -> new Standards(
                                change.tenant(),
                                standard(change.before(), proposal.before()),
                                standard(change.after(), proposal.after()))));
        boolean everywhere = proposal.touches(Guardrails.class, OptionType.class);
        Set<String> reached = standards.entrySet().stream()
                .filter(each -> everywhere
                        || !each.getValue().before().equals(each.getValue().after()))
                .map(Map.Entry::getKey)
                .collect(toSet());
        if (reached.isEmpty()) {
            return Stream.empty();
        }
        // What cannot be judged matters only if the change has to do with it.
        Predicate<String> changes = name -> !guardrail(proposal.before(), name)
                        .equals(guardrail(proposal.after(), name))
                || standards.values().stream()
                        .anyMatch(each -> each.before().liftedGuardrails().contains(name)
                                != each.after().liftedGuardrails().contains(name));
        Consumer<String> ifItMatters = what -> Optional.of(what)
                .filter(any -> !what.startsWith(Judge.GUARDRAIL) || changes.test(what.split("\"", 3)[1]))
                .ifPresent(notJudged);
        var before = new Judge(proposal.cluster(), proposal.before(), installation, what -> {});
        var after = new Judge(proposal.cluster(), proposal.after(), installation, ifItMatters);

        after.aboutChanges().stream()
                .filter(name -> !guardrail(proposal.before(), name).equals(guardrail(proposal.after(), name)))
                .forEach(name -> notJudged.accept(
                        Judge.GUARDRAIL + name + "\", which is about what people do and not about what is stored"));
        exemptPeople(proposal.before())
                .filter(name -> exemptPeople(proposal.after()).noneMatch(name::equals))
                .forEach(name -> notJudged.accept(
                        "what " + Json.write(name) + " writes, who would no longer be exempt from guardrails"));
        var outside = new Standards("", Standard.NO_TENANT, Standard.NO_TENANT);
        var sums = new HashMap<TopOwner, Sum>();
        Set<String> resources = after.resources(reached.stream()
                .flatMap(name -> Stream.ofNullable(standards.get(name)))
                .flatMap(each -> Stream.of(each.before(), each.after())));
        resources.addAll(before.resources(Stream.empty()));
        new ObjectWalk<Verdicts>(
                        proposal.cluster(),
                        Optional.of(reached).filter(any -> !proposal.touches(Guardrails.class)),
                        examined -> {
                            Standards here = standards.getOrDefault(examined.namespace(), outside);
                            var verdicts = new Verdicts(
                                    before.judge(here.before(), examined), after.judge(here.after(), examined));
                            return verdicts.before().isEmpty()
                                            && verdicts.after().isEmpty()
                                    ? List.of()
                                    : List.of(verdicts);
                        },
                        (owner, found, isPod) ->
                                sums.computeIfAbsent(owner, any -> new Sum()).add(found.get(0), isPod),
                        notJudged)
                .walk(resources);
        return sums.entrySet().stream()
                .flatMap(sum -> effect(
                        standards
                                .getOrDefault(sum.getKey().namespace(), outside)
                                .tenant(),
                        sum.getKey(),
                        sum.getValue())
                        .stream());
    }

    private static Optional<Effect> effect(String tenant, TopOwner owner, Sum sum) {
        Audit.Offender added = sum.added.of(tenant, owner);
        BiFunction<Effect.Impact, String, Optional<Effect>> say = (impact, message) -> Optional.of(new Effect(
                impact, Effect.Topic.workload, tenant, owner.namespace(), owner.kind() + " " + owner.name(), message));
        String why = (added.pods() == 0 || owner.kind().equals("Pod") ? "" : " (Pods: " + added.pods() + ")") + ": "
                + added.breaches().stream()
                        .filter(breach -> breach.refused() == added.refused())
                        .map(Breach::message)
                        .collect(joining("; "));
        if (added.refused()) {
            return sum.refusedBefore
                    ? say.apply(Effect.Impact.warns, "is refused already, and would be for a new reason" + why)
                    : say.apply(Effect.Impact.breaks, "would be refused" + why);
        }
        if (sum.refusedBefore && !sum.refusedAfter) {
            return say.apply(Effect.Impact.changes, "would no longer be refused");
        }
        return added.breaches().isEmpty()
                ? Optional.empty()
                : say.apply(Effect.Impact.warns, "would draw a warning" + why);
    }

    private static Standard standard(Optional<NamespaceChange.Side> side, Definitions all) {
        return Standard.of(
                side.orElseThrow().namespace(),
                side.orElseThrow().place(),
                all.resolver().waivers());
    }

    private static Optional<List<?>> guardrail(Definitions all, String name) {
        return all.guardrails()
                .map(spec -> Arrays.asList(spec.policies().get(name), spec.exemptions(), spec.managementState()));
    }

    private static Stream<String> exemptPeople(Definitions all) {
        return all.guardrails().stream()
                .flatMap(spec -> Stream.ofNullable(spec.exemptions()))
                .flatMap(exempt -> Stream.concat(exempt.users().stream(), exempt.groups().stream()));
    }
}
