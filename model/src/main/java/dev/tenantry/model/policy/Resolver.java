package dev.tenantry.model.policy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.tenantry.api.OptionRule;
import dev.tenantry.api.Placeholders;
import dev.tenantry.api.PolicyScope;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.api.Toleration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Decides which rule holds in a namespace.
 *
 * @param concerning the readable policies that name a tenant, or for none those that name no tenant
 */
public record Resolver(
        Map<String, Option> options, Function<Optional<String>, List<TenantPolicy>> concerning, WaiverSet waivers) {
    /** Kubernetes itself gives Pods these, or a DaemonSet's. */
    private static final List<String> KUBERNETES_TOLERATIONS = Stream.of(
                    "not-ready",
                    "unreachable",
                    "disk-pressure",
                    "memory-pressure",
                    "pid-pressure",
                    "unschedulable",
                    "network-unavailable")
            .map(name -> "node.kubernetes.io/" + name)
            .toList();

    private static final Comparator<TenantPolicy> STRONGEST_FIRST = Comparator.<TenantPolicy>comparingInt(
                    policy -> policy.getSpec().scope().tier())
            .thenComparing(TenantryResource.OLDEST_FIRST);
    /** External IPs let a Service intercept any address, so they are closed until a policy opens them. */
    private static final Rule NO_EXTERNAL_IPS = new Rule(
            BuiltInOptions.EXTERNAL_IP,
            null,
            OptionRule.Mode.ALLOW_LIST,
            TenantPolicySpec.Enforcement.Deny,
            Comparison.CIDR,
            List.of(),
            List.of(),
            List.of(),
            null,
            null,
            null,
            List.of(),
            null);

    public static Resolver of(Map<String, Option> options, List<TenantPolicy> readable, WaiverSet waivers) {
        var byTenant = readable.stream()
                .collect(groupingBy(policy -> policy.getSpec().scope().tenantName()));
        return new Resolver(options, tenant -> byTenant.getOrDefault(tenant, List.of()), waivers);
    }

    public List<Rule> resolve(TenantNamespace namespace) {
        return resolve(candidates(namespace), namespace.placeholders(), namespace.tolerations()).stream()
                .map(rule -> rule.withWaivers(waivers.on(namespace, requireNonNull(options.get(rule.option())))))
                .toList();
    }

    /** For a namespace of which only this scope is known. */
    List<Rule> resolveIn(PolicyScope scope, Placeholders namespace) {
        return resolve(
                Stream.concat(Stream.of(scope), wider(scope))
                        .flatMap(this::policiesIn)
                        .toList(),
                namespace,
                List.of());
    }

    private List<Rule> resolve(List<TenantPolicy> candidates, Placeholders namespace, List<Toleration> tolerations) {
        var rules = new ArrayList<Rule>();
        for (Option option : options.values()) {
            if (!option.name().equals(NO_EXTERNAL_IPS.option())
                    && candidates.stream()
                            .noneMatch(policy -> policy.getSpec().options().containsKey(option.name()))) {
                continue;
            }
            for (Slot slot : slotsOf(option).toList()) {
                List<TenantPolicy> governing = candidates.stream()
                        .filter(policy -> governs(policy, slot))
                        .toList();
                if (!governing.isEmpty()) {
                    Rule rule = rule(option, slot, governing, alwaysAllowed(slot, candidates), namespace);
                    boolean onTolerations =
                            option.name().equals(BuiltInOptions.TOLERATION) && BuiltInOptions.includes(option);
                    rules.add(onTolerations ? alsoAllowing(rule, tolerations) : rule);
                } else if (slot.equals(NO_EXTERNAL_IPS.slot())) {
                    rules.add(NO_EXTERNAL_IPS);
                }
            }
        }
        return rules;
    }

    /** The policy that gives the slot its rule there. */
    public Optional<TenantPolicy> winner(TenantNamespace namespace, Slot slot) {
        return candidates(namespace).stream()
                .filter(policy -> governs(policy, slot))
                .findFirst();
    }

    /** The policies of just this scope, oldest first. */
    Stream<TenantPolicy> policiesIn(PolicyScope scope) {
        return concerning.apply(scope.tenantName()).stream()
                .filter(policy -> policy.getSpec().scope().equals(scope))
                .sorted(STRONGEST_FIRST);
    }

    /** The scopes that surely cover all that this one does, the most specific first. */
    static Stream<PolicyScope> wider(PolicyScope scope) {
        return scope
                .tenantName()
                .map(tenant -> PolicyScope.tiers(tenant, scope.environmentName().orElse(null)))
                .orElse(List.of(PolicyScope.PLATFORM))
                .stream()
                .filter(other -> !other.equals(scope));
    }

    /** The same world, but with this version of a policy in it. */
    Resolver with(TenantPolicy changed) {
        return new Resolver(
                options,
                tenant -> Stream.concat(
                                concerning.apply(tenant).stream()
                                        .filter(policy -> !policy.name().equals(changed.name())),
                                Stream.of(changed)
                                        .filter(policy -> policy.getSpec()
                                                .scope()
                                                .tenantName()
                                                .equals(tenant)))
                        .toList(),
                waivers);
    }

    /** The known slots that a policy has a rule for. */
    public Stream<Slot> slotsOf(TenantPolicy policy) {
        return options.values().stream().flatMap(Resolver::slotsOf).filter(slot -> governs(policy, slot));
    }

    /** Rules on trial have slots of their own, so they meet only each other. */
    static Stream<Slot> slotsOf(Option option) {
        return Stream.concat(option.slots().stream(), option.onTrial().slots().stream());
    }

    /** A rule on trial goes by the platform's rule in force, unless the platform has one on trial too. */
    private static List<String> alwaysAllowed(Slot slot, List<TenantPolicy> candidates) {
        return Stream.of(slot, new Slot(slot.option(), slot.provider(), false))
                .flatMap(each -> candidates.stream()
                        .filter(policy ->
                                policy.getSpec().scope().equals(PolicyScope.PLATFORM) && governs(policy, each)))
                .findFirst()
                .map(platform -> ruleOf(platform, slot).alwaysAllow())
                .orElse(List.of());
    }

    static boolean governs(TenantPolicy policy, Slot slot) {
        return policy.getSpec().options().containsKey(slot.option())
                && policy.getSpec().targets(slot.provider())
                && slot.trial() == (policy.getSpec().enforcement() == TenantPolicySpec.Enforcement.Trial);
    }

    static OptionRule ruleOf(TenantPolicy policy, Slot slot) {
        return requireNonNull(policy.getSpec().options().get(slot.option()));
    }

    private List<TenantPolicy> candidates(TenantNamespace namespace) {
        return Stream.of(Optional.of(namespace.tenant().name()), Optional.<String>empty())
                .flatMap(tenant -> concerning.apply(tenant).stream())
                .filter(policy -> policy.getSpec().scope().covers(namespace))
                .sorted(STRONGEST_FIRST)
                .toList();
    }

    /** What is added to a Pod without its author's doing must not be refused. */
    private static Rule alsoAllowing(Rule rule, List<Toleration> added) {
        return rule.withValues(
                rule.values(),
                Stream.of(
                                rule.alwaysAllow().stream(),
                                KUBERNETES_TOLERATIONS.stream(),
                                added.stream().map(Toleration::key))
                        .flatMap(Function.identity())
                        .distinct()
                        .toList());
    }

    private static Rule rule(
            Option option, Slot slot, List<TenantPolicy> governing, List<String> alwaysAllow, Placeholders namespace) {
        TenantPolicy winner = governing.get(0);
        OptionRule written = ruleOf(winner, slot);
        // A value that cannot be read allows nothing. The policy's status reports it.
        UnaryOperator<List<String>> read = values -> values.stream()
                .flatMap(value -> option.comparison().canonical(namespace.fill(value)).stream())
                .distinct()
                .toList();
        List<String> values = read.apply(written.values());

        List<String> defaults = written.mode() == OptionRule.Mode.PIN
                ? values
                : read.apply(Stream.ofNullable(written.defaultValue()).toList());
        String defaultValue = defaults.stream()
                .filter(value ->
                        option.isFilled() && !(option.comparison() == Comparison.HOSTNAME && value.startsWith("*")))
                .findFirst()
                .orElse(null);
        return new Rule(
                slot.option(),
                slot.provider(),
                written.mode(),
                winner.getSpec().enforcement(),
                option.comparison(),
                values,
                written.patterns().stream().map(namespace::fill).toList(),
                read.apply(alwaysAllow),
                defaultValue,
                written.recommendedReason(),
                winner.name(),
                List.of(),
                // Or a tenant with a list of its own could take the others' names.
                governing.stream()
                        .filter(policy -> slot.option().equals(Hostnames.OPTION)
                                && ruleOf(policy, slot).unique())
                        .map(policy -> policy.getSpec().enforcement())
                        .min(Comparator.naturalOrder())
                        .orElse(null));
    }
}
