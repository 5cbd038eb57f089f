package dev.tenantry.model.policy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Form;
import dev.tenantry.api.Json;
import dev.tenantry.api.OptionRule;
import dev.tenantry.api.Placeholders;
import dev.tenantry.api.PolicyScope;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.api.TenantPolicyStatus;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What only other objects, or knowledge of an option, can tell about a policy. The webhook and the status share it. */
public record PolicyChecks(TenantPolicy policy, Resolver resolver) {
    /** The longest names, which give the largest rules. */
    private static final String LONGEST = "n".repeat(Form.DNS_LABEL.maxLength());

    public PolicyChecks {
        resolver = resolver.with(policy);
    }

    /** References to what does not exist. {@code tenant} is the one that the scope names, if it exists. */
    public List<Outcome> dangling(Optional<ResolvedTenant> tenant) {
        var problems = new ArrayList<Outcome>();
        PolicyScope scope = spec().scope();
        String path = "spec.scope." + (scope.tenant() == null ? "tenantAndEnvironment" : "tenant");
        scope.tenantName()
                .filter(name -> tenant.isEmpty())
                .ifPresent(name -> problems.add(Outcome.terminal(
                        "TenantNotFound", path + ".tenantRef.name: no Tenant is named \"" + name + "\"")));
        tenant.flatMap(ResolvedTenant::readableSpec)
                .ifPresent(found -> scope.environmentName()
                        .filter(name -> found.environment(name).isEmpty())
                        .ifPresent(name -> problems.add(Outcome.terminal(
                                "EnvironmentNotFound",
                                path + ".environmentName: the tenant has no environment \"" + name + "\""))));

        spec().options().keySet().stream()
                .filter(name -> !resolver.options().containsKey(name))
                .forEach(name -> problems.add(Outcome.terminal(
                        "UnknownOption",
                        "spec.options[" + name + "]: no OptionType is named \"" + name + "\"; there are "
                                + String.join(", ", resolver.options().keySet()))));
        Set<String> providers = resolver.options().values().stream()
                .flatMap(option -> option.slots().stream())
                .flatMap(slot -> Stream.ofNullable(slot.provider()))
                .collect(toSet());
        spec().targetProviders().stream()
                .filter(name -> !providers.contains(name))
                .forEach(name -> problems.add(Outcome.terminal(
                        "UnknownProvider",
                        "spec.targetProviders[" + spec().targetProviders().indexOf(name)
                                + "]: no OptionType has a field for \"" + name + "\"")));
        return problems;
    }

    /** A selector may wait for its tenants, but a name that nothing has is more often mistyped. */
    public Stream<String> unknownNames(Predicate<String> isClass, Predicate<String> isEnvironment) {
        return Stream.ofNullable(spec().scope().selector())
                .flatMap(selector -> Stream.concat(
                        selector.classes().stream()
                                .filter(isClass.negate())
                                .map(name -> "spec.scope.selector.classes: no TenantClass is named \"" + name + "\""),
                        selector.environments().stream()
                                .filter(isEnvironment.negate())
                                .map(name -> "spec.scope.selector.environments: no tenant has an environment \"" + name
                                        + "\"")));
    }

    public List<Outcome> invalid() {
        return knownOptions()
                .flatMap(option ->
                        valueFaults(option, requireNonNull(spec().options().get(option.name()))))
                .map(fault -> Outcome.terminal("InvalidSpec", fault))
                .toList();
    }

    /** Older policies of the same tier that win in this namespace, as two selectors can meet anywhere. */
    public Stream<TenantPolicyStatus.Conflict> conflictsIn(TenantNamespace namespace) {
        return spec().scope().selector() == null || !spec().scope().covers(namespace)
                ? Stream.empty()
                : resolver.slotsOf(policy)
                        .flatMap(slot -> resolver
                                .winner(namespace, slot)
                                .filter(winner -> !winner.name().equals(policy.name())
                                        && winner.getSpec().scope().tier()
                                                == spec().scope().tier())
                                .map(winner -> new TenantPolicyStatus.Conflict(winner.name(), slot.option()))
                                .stream());
    }

    /** Other policies of the same scope that have a rule for one of the same slots. Selectors conflict only where they meet. */
    public List<TenantPolicyStatus.Conflict> conflicts(Predicate<TenantPolicy> counts) {
        return resolver.policiesIn(spec().scope())
                .filter(other ->
                        spec().scope().selector() == null && !other.name().equals(policy.name()) && counts.test(other))
                .flatMap(other -> resolver.slotsOf(policy)
                        .filter(slot -> Resolver.governs(other, slot))
                        .map(slot -> new TenantPolicyStatus.Conflict(other.name(), slot.option())))
                .distinct()
                .toList();
    }

    public Outcome describe(TenantPolicyStatus.Conflict conflict) {
        return Outcome.terminal(
                "Conflicted",
                "spec.options[" + conflict.option() + "]: TenantPolicy \"" + conflict.policy()
                        + "\" already governs it "
                        + (spec().scope().selector() == null
                                ? "for the same scope and provider"
                                : "in some of the same namespaces"));
    }

    /** {@code scopes} lie within the policy's own. Each is a way in which it combines with others. */
    public Optional<Outcome> tooLarge(Stream<PolicyScope> scopes) {
        return Stream.concat(Stream.of(spec().scope()), scopes)
                .distinct()
                .flatMap(scope -> {
                    var namespace = new Placeholders(scope.tenantName().orElse(LONGEST), LONGEST);
                    int size = CompiledRules.write(resolver.resolveIn(scope, namespace))
                            .annotationBytes();
                    return size <= CompiledRules.MAX_BYTES
                            ? Stream.empty()
                            : Stream.of(Outcome.terminal(
                                    "TooLarge",
                                    "spec.options: the rules of a namespace in scope " + scope.label() + " would take "
                                            + size + " bytes; the limit is " + CompiledRules.MAX_BYTES));
                })
                .findFirst();
    }

    /** What is allowed, but probably not meant. */
    public List<String> surprises() {
        var surprises = new LinkedHashSet<String>();
        resolver.slotsOf(policy)
                .filter(slot -> !enforces(policy, slot))
                .forEach(slot -> overridden(slot)
                        .filter(other -> enforces(other, slot))
                        .ifPresent(other -> surprises.add("spec.options[" + slot.option()
                                + "]: this advisory rule overrides the enforcing one of TenantPolicy \"" + other.name()
                                + "\", as modes do not stack")));
        knownOptions().forEach(option -> {
            String path = "spec.options[" + option.name() + "]";
            if (Resolver.slotsOf(option).noneMatch(slot -> Resolver.governs(policy, slot))) {
                surprises.add(path + " has no effect: it has no field for spec.targetProviders");
            } else if (!option.isFilled()
                    && requireNonNull(spec().options().get(option.name())).defaultValue() != null) {
                surprises.add(path + ".default has no effect: this option is never filled in");
            }
        });
        return List.copyOf(surprises);
    }

    private Optional<TenantPolicy> overridden(Slot slot) {
        return Resolver.wider(spec().scope())
                .flatMap(wider -> resolver.policiesIn(wider)
                        .filter(other -> Resolver.governs(other, slot))
                        .limit(1))
                .findFirst();
    }

    private static boolean enforces(TenantPolicy policy, Slot slot) {
        return Resolver.ruleOf(policy, slot).mode().restricts()
                && policy.getSpec().enforcement() == TenantPolicySpec.Enforcement.Deny;
    }

    private Stream<String> valueFaults(Option option, OptionRule rule) {
        var sample = new Placeholders(spec().scope().tenantName().orElse("tenant"), "namespace");
        Function<String, Optional<String>> read = value -> option.comparison().canonical(sample.fill(value));
        String path = "spec.options[" + option.name() + "].";
        var faults = new ArrayList<String>();
        BiConsumer<String, List<String>> check = (field, values) -> IntStream.range(0, values.size())
                .filter(i -> read.apply(values.get(i)).isEmpty())
                .forEach(i -> faults.add(path + field.formatted(i) + ": " + Json.write(values.get(i)) + " is not "
                        + option.comparison().expected()));
        if (rule.unique() && !option.name().equals(Hostnames.OPTION)) {
            faults.add(path + "unique: only the option " + Hostnames.OPTION + " can be unique");
        }
        check.accept("values[%d]", rule.values());
        check.accept("alwaysAllow[%d]", rule.alwaysAllow());
        check.accept("default", Stream.ofNullable(rule.defaultValue()).toList());

        Optional.ofNullable(rule.defaultValue())
                .filter(value -> rule.mode().restricts() && option.isFilled())
                .flatMap(read)
                .filter(value -> option.comparison()
                                .allows(
                                        rule.values().stream()
                                                .flatMap(each -> read.apply(each).stream())
                                                .toList(),
                                        rule.patterns().stream()
                                                .map(sample::fill)
                                                .toList(),
                                        value)
                        == (rule.mode() == OptionRule.Mode.DENY_LIST))
                .ifPresent(value -> faults.add(path + "default: must be one of the allowed values"));
        return faults.stream();
    }

    private Stream<Option> knownOptions() {
        return resolver.options().values().stream()
                .filter(option -> spec().options().containsKey(option.name()));
    }

    private TenantPolicySpec spec() {
        return policy.getSpec();
    }
}
