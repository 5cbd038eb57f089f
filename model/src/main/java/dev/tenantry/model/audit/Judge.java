package dev.tenantry.model.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.GuardrailEntry;
import dev.tenantry.api.GuardrailsSpec;
import dev.tenantry.api.Keys;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.Patterns;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.Installation;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.CelExpression;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.guardrails.GuardrailPlanner;
import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.model.policy.ClusterDefaults;
import dev.tenantry.model.policy.FieldFiller;
import dev.tenantry.model.policy.Option;
import dev.tenantry.model.policy.Referents;
import dev.tenantry.model.policy.Rule;
import dev.tenantry.model.policy.RuleMatcher;
import dev.tenantry.model.policy.Violation;
import dev.tenantry.model.replication.SourceLookup;
import dev.tenantry.model.tenant.ObjectKeysRule;
import io.fabric8.kubernetes.api.model.networking.v1.IngressClass;
import io.fabric8.kubernetes.api.model.scheduling.v1.PriorityClass;
import io.fabric8.kubernetes.api.model.storage.StorageClass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Says what admission would say of an object. It notes what it cannot judge, and is for one thread. */
public final class Judge {
    /** Starts each note on a guardrail that cannot be judged. Its name follows, in quotes. */
    public static final String GUARDRAIL = "the guardrail \"";

    private final Map<String, Option> options;
    private final FieldFiller filler;
    private final int minorVersion;
    private final Consumer<String> notJudged;
    private final List<GuardrailJudge> guardrails = new ArrayList<>();
    private final List<String> aboutChanges = new ArrayList<>();
    private final Set<String> failing = new HashSet<>();

    public Judge(ClusterReader cluster, Definitions all, Installation installation, Consumer<String> notJudged) {
        this.notJudged = notJudged;
        options = BuiltInOptions.with(
                BuiltInOptions.customAmong(all.all(OptionType.class)),
                lookup -> Referents.read(cluster, lookup).orElseGet(() -> {
                    notJudged.accept(
                            "whose a shared field is, as " + ResourceType.resource(lookup.group(), lookup.resource())
                                    + " may not be listed; every provider's rule was applied");
                    return Referents.NONE;
                }));
        filler = new FieldFiller(
                options,
                ClusterDefaults.among(
                        cluster.all(StorageClass.class).orElse(List.of()),
                        cluster.all(IngressClass.class).orElse(List.of()),
                        cluster.all(PriorityClass.class).orElse(List.of())));
        minorVersion = cluster.minorVersion();
        all.guardrails()
                .filter(spec -> spec.managementState() != GuardrailsSpec.ManagementState.Removed)
                .ifPresent(spec -> {
                    var planner =
                            new GuardrailPlanner(Cel.of(installation), installation, spec, spec.engine(), Map.of());
                    new TreeMap<>(spec.policies()).forEach((name, entry) -> {
                        if (entry.enforcement() != GuardrailEntry.Enforcement.Disabled) {
                            add(planner, name, entry);
                        }
                    });
                });
    }

    /** The guardrails that judge only changes, deletions or connections, and so no stored object. */
    public List<String> aboutChanges() {
        return aboutChanges;
    }

    /** The resources that the standards and the guardrails have a say on. */
    public Set<String> resources(Stream<Standard> standards) {
        return Stream.concat(
                        standards.flatMap(standard -> {
                            standard.rules().stream()
                                    .map(Rule::option)
                                    .filter(option -> !options.containsKey(option))
                                    .forEach(option -> notJudged.accept(
                                            "the option \"" + option + "\", as its OptionType cannot be read"));
                            return standard.resources(options);
                        }),
                        guardrails.stream()
                                .flatMap(GuardrailJudge::resources)
                                .filter(resource -> !resource.contains("*")))
                .collect(toCollection(TreeSet::new));
    }

    public List<Breach> judge(Standard standard, Examined given) {
        var examined = given.origin() == Examined.Origin.REPLICA
                ? given
                : new Examined(
                        given.type(),
                        filler.asAdmitted(standard.rules(), given.type(), given.object()),
                        given.origin());
        var breaches = new ArrayList<>(ofOptions(standard, examined));
        if (examined.isPod()) {
            int version = standard.podSecurityVersion().startsWith("v1.")
                    ? Math.min(
                            minorVersion,
                            Integer.parseInt(standard.podSecurityVersion().substring(3)))
                    : minorVersion;
            new PodSecurityStandards(examined.object(), version)
                    .faults(standard.podSecurity())
                    .forEach(fault -> breaches.add(new Breach(
                            Breach.Source.podSecurity,
                            standard.podSecurity(),
                            fault,
                            "",
                            true,
                            "Pod Security \"" + standard.podSecurity() + "\" forbids " + fault)));
        }
        if (examined.origin() != Examined.Origin.REPLICA) {
            Stream.of(
                            ofNodes(standard, examined),
                            ofKeys(standard, examined),
                            standard.limits().faults(examined.type().resource(), examined.object()).stream())
                    .flatMap(Function.identity())
                    .forEach(fault -> breaches.add(
                            new Breach(Breach.Source.tenant, standard.tenant(), "spec", fault, true, fault)));
        }
        Examined filled = guardrails.isEmpty() ? examined : standard.filled(examined);
        guardrails.stream()
                .filter(each ->
                        !standard.liftedGuardrails().contains(each.guardrail().name()))
                .forEach(each -> breaches.addAll(ofGuardrail(each, filled)));
        return breaches;
    }

    private void add(GuardrailPlanner planner, String name, GuardrailEntry entry) {
        String guardrail = GUARDRAIL + name + "\"";
        try {
            var judge = new GuardrailJudge(planner.plan(name, entry));
            if (judge.resources().findAny().isEmpty()) {
                aboutChanges.add(name);
                return;
            }
            if (!planner.canAudit(name, entry)) {
                notJudged.accept(guardrail + ", which depends on who writes");
                return;
            }
            if (judge.resources().anyMatch(resource -> resource.contains("*"))) {
                notJudged.accept(guardrail + " on the kinds that it names only by a star");
            }
            guardrails.add(judge);
        } catch (IllegalArgumentException e) {
            notJudged.accept(guardrail + ": " + e.getMessage());
        }
    }

    private List<Breach> ofGuardrail(GuardrailJudge judge, Examined examined) {
        try {
            return judge.judge(examined);
        } catch (CelExpression.Failed e) {
            if (failing.add(judge.guardrail().name())) {
                notJudged.accept(GUARDRAIL + judge.guardrail().name() + "\" on some objects, such as "
                        + examined.type().kind() + " " + SourceLookup.keyOf(examined.object())
                        + (examined.type().isSecret() ? "" : ": " + e.getMessage()));
            }
            return List.of();
        }
    }

    private List<Breach> ofOptions(Standard standard, Examined examined) {
        List<Rule> rules = standard.rules().stream()
                .filter(rule -> options.containsKey(rule.option())
                        && !(examined.origin() == Examined.Origin.REPLICA && isAdded(rule)))
                .toList();
        return new RuleMatcher(options)
                .violations(rules, examined.type().group(), examined.type().plural(), examined.object()).stream()
                        .map(found -> examined.type().isSecret() && found.value() != null
                                ? new Violation(found.rule(), found.field(), "(not shown)")
                                : found)
                        .map(found -> new Breach(
                                Breach.Source.policy,
                                requireNonNullElse(found.rule().policy(), ""),
                                found.rule().option(),
                                requireNonNullElse(found.value(), ""),
                                found.rule().denies(),
                                found.message()))
                        .toList();
    }

    private boolean isAdded(Rule rule) {
        return rule.option().equals(BuiltInOptions.TOLERATION)
                || requireNonNull(options.get(rule.option())).isFilled();
    }

    /** The scheduler gives a stored Pod its node. */
    private static Stream<String> ofNodes(Standard standard, Examined examined) {
        JsonNode spec = examined.object().path("spec");
        return standard.nodeSelector().stream()
                .filter(label -> examined.isPod())
                .map(label -> label.split("=", 2))
                .flatMap(label -> Stream.concat(
                        Stream.of("spec.nodeSelector must include the tenant's " + label[0] + "=" + label[1])
                                .filter(any -> !spec.path("nodeSelector")
                                        .path(label[0])
                                        .asText(label[1])
                                        .equals(label[1])),
                        Stream.of("spec.nodeName would bypass the tenant's node selector")
                                .filter(any -> examined.origin() == Examined.Origin.TEMPLATE && spec.has("nodeName"))));
    }

    /** A stored object may have an earlier value from Tenantry itself. */
    private static Stream<String> ofKeys(Standard standard, Examined examined) {
        List<ObjectKeysRule> rules = standard.keysFor(examined.type()).toList();
        JsonNode metadata = examined.object().path("metadata");
        return rules.stream()
                .flatMap(rule -> rule.part() == ObjectKeysRule.Part.forbidden
                        ? Stream.of("labels", "annotations")
                                .flatMap(map -> metadata.path(map).propertyStream())
                                .map(Map.Entry::getKey)
                                .filter(key -> Patterns.matches(rule.value(), key)
                                        && !key.contains(Keys.GROUP + "/")
                                        && rules.stream()
                                                .noneMatch(other -> other.key().equals(key)))
                                .map(key -> "the key " + key + " is reserved")
                        : Stream.of("the tenant sets " + rule.key() + " to another value")
                                .filter(any -> examined.origin() == Examined.Origin.TEMPLATE
                                        && !metadata.path(rule.part().name())
                                                .path(rule.key())
                                                .asText(rule.value())
                                                .equals(rule.value())));
    }
}
