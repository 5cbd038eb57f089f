package dev.tenantry.operator.policy;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.OptionType;
import dev.tenantry.api.OptionTypeSpec;
import dev.tenantry.api.PolicyScope;
import dev.tenantry.api.ProviderFrom;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.common.Memo;
import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.Option;
import dev.tenantry.model.policy.Referents;
import dev.tenantry.model.policy.Resolver;
import dev.tenantry.model.policy.Rule;
import dev.tenantry.model.policy.Slot;
import dev.tenantry.operator.provisioning.Standbys;
import dev.tenantry.operator.provisioning.Waivers;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Store;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The TenantPolicies and options of the cluster, as last seen. */
final class PolicyStore {
    private static final String UNREADABLE = "?";

    private static final String ALL = "all";

    private final Cache<TenantPolicy> policies;
    private final Cache<OptionType> types;
    private final Standbys<TenantPolicy> policyStandbys;
    private final Standbys<OptionType> typeStandbys;
    private final Store.Index<OptionType> allTypes;

    private final Store.Index<TenantPolicy> byTenant;
    private final Store.Index<TenantPolicy> trials;
    private final Waivers waivers;
    private final Lookups lookups;
    private final Memo<Custom, SortedMap<String, Option>> options = new Memo<>(custom ->
            BuiltInOptions.with(custom.types(), lookup -> custom.found().getOrDefault(lookup, Referents.NONE)));

    private record Custom(Map<String, OptionTypeSpec> types, Map<ProviderFrom.Lookup, Referents> found) {}

    PolicyStore(Platform platform, Waivers waivers) {
        this.waivers = waivers;
        policies = platform.caches().all(TenantPolicy.class);
        types = platform.caches().all(OptionType.class);
        policyStandbys = new Standbys<>(platform, TenantPolicy.class);
        typeStandbys = new Standbys<>(platform, OptionType.class);
        allTypes = typeStandbys.index(ALL, type -> Stream.of(ALL));

        lookups = new Lookups(
                platform, () -> BuiltInOptions.customAmong(allTypes.get(ALL)).values());
        typeStandbys.onSpecChange(type -> lookups.wake());
        trials = policyStandbys.index(
                "trial",
                policy -> policy
                        .readableSpec()
                        .filter(spec -> spec.enforcement() == TenantPolicySpec.Enforcement.Trial)
                        .map(spec -> ALL)
                        .stream());
        byTenant = policyStandbys.index(
                "tenant",
                policy -> Stream.of(policy.readableSpec()
                        .map(spec -> spec.scope().tenantName().orElse(PolicyScope.PLATFORM.label()))
                        .orElse(UNREADABLE)));
    }

    Cache<TenantPolicy> policies() {
        return policies;
    }

    Cache<OptionType> types() {
        return types;
    }

    /** Calls back with the tenant whose rules may have changed, or with none for all tenants. */
    void onScopeChange(Consumer<Optional<String>> listener) {
        policyStandbys.onSpecChange(policy -> listener.accept(
                policy.readableSpec().flatMap(spec -> spec.scope().tenantName())));
        onTypeChange(type -> {
            if (BuiltInOptions.isCustom(type)) {
                listener.accept(Optional.empty());
            }
        });
    }

    void onTypeChange(Consumer<OptionType> listener) {
        typeStandbys.onSpecChange(listener);
    }

    List<TenantPolicy> in(PolicyScope scope) {
        return concerning(scope.tenantName()).stream()
                .filter(policy -> policy.getSpec().scope().equals(scope))
                .toList();
    }

    /** Those for a tenant or any of its environments, or with none those that name no tenant. */
    List<TenantPolicy> concerning(Optional<String> tenant) {
        return byTenant.get(tenant.orElse(PolicyScope.PLATFORM.label()));
    }

    /** The scopes that have a policy and lie within this one. */
    Stream<PolicyScope> scopesWithin(PolicyScope scope) {
        return scope.environmentName().isPresent() || scope.selector() != null
                ? Stream.empty()
                : scope.tenantName().map(byTenant::get).orElseGet(policies::list).stream()
                        .flatMap(policy -> policy.readableSpec().map(TenantPolicySpec::scope).stream());
    }

    SortedMap<String, Option> options() {
        return options.get(new Custom(BuiltInOptions.customAmong(allTypes.get(ALL)), lookups.found()));
    }

    Lookups lookups() {
        return lookups;
    }

    Set<String> optionsOnTrial() {
        return trials.get(ALL).stream()
                .flatMap(policy -> policy.getSpec().options().keySet().stream())
                .collect(toSet());
    }

    void onTrialChange(Runnable listener) {
        policyStandbys.onSpecChange(policy -> policy.readableSpec()
                .filter(spec -> spec.enforcement() == TenantPolicySpec.Enforcement.Trial)
                .ifPresent(any -> listener.run()));
    }

    Resolver resolver() {
        return new Resolver(options(), this::concerning, waivers.now());
    }

    /** The namespace's rules. Those from a policy that cannot be read stay as they are, rather than fall away. */
    List<Rule> rulesFor(Resolver resolver, TenantNamespace namespace, Map<String, String> annotations) {
        var rules = new LinkedHashMap<Slot, Rule>();
        resolver.resolve(namespace).forEach(rule -> rules.put(rule.slot(), rule));
        unreadableRules(annotations).forEach(rule -> rules.put(rule.slot(), rule));
        return List.copyOf(rules.values());
    }

    /** Those of a namespace's present rules whose policy can no longer be read. */
    List<Rule> unreadableRules(Map<String, String> annotations) {
        Set<String> unreadable =
                byTenant.get(UNREADABLE).stream().map(TenantPolicy::name).collect(toSet());
        return unreadable.isEmpty()
                ? List.of()
                : CompiledRules.read(annotations).stream()
                        .filter(rule -> unreadable.contains(rule.policy()))
                        .toList();
    }
}
