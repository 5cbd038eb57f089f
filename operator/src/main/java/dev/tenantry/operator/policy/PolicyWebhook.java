package dev.tenantry.operator.policy;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.OptionType;
import dev.tenantry.api.PolicyScope;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.model.policy.Option;
import dev.tenantry.model.policy.PolicyChecks;
import dev.tenantry.model.policy.Resolver;
import dev.tenantry.model.policy.WaiverSet;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Dangling;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Checks a TenantPolicy as it is applied. It reads afresh, as what it refers to is often applied a moment before. */
final class PolicyWebhook implements Webhook.Handler {
    private final KubernetesClient client;
    private final Tenants tenants;
    private final PolicyStore store;
    private final Dangling danglingReferences;
    /** The last policy let into each scope, which the cache may not have yet. */
    private final Map<PolicyScope, String> lastAdmitted = new ConcurrentHashMap<>();

    PolicyWebhook(KubernetesClient client, Tenants tenants, PolicyStore store, Dangling danglingReferences) {
        this.tenants = tenants;
        this.client = client;
        this.store = store;
        this.danglingReferences = danglingReferences;
    }

    @Override
    public Verdict judge(Review review) {
        TenantPolicy policy = review.objectAs(TenantPolicy.class);
        if (policy.specProblem().isPresent()) {
            return Verdict.refuse(policy.specProblem().get());
        }
        PolicyScope scope = policy.getSpec().scope();
        List<TenantPolicy> rivals = rivals(scope, policy.name());
        var checks = new PolicyChecks(
                policy,
                new Resolver(
                        options(policy),
                        tenant -> Stream.concat(
                                        store.concerning(tenant).stream()
                                                .filter(other ->
                                                        !other.getSpec().scope().equals(scope)),
                                        rivals.stream().filter(rival -> tenant.equals(scope.tenantName())))
                                .toList(),
                        WaiverSet.NONE));

        var refusals = new ArrayList<>(checks.invalid());
        var warnings = new ArrayList<>(checks.surprises());
        List<Outcome> dangling = checks.dangling(scope.tenantName()
                .map(name -> client.resources(Tenant.class).withName(name).get())
                .map(tenants::resolveAfresh));
        if (review.dryRun() || danglingReferences == Dangling.Warn) {
            dangling.forEach(problem -> warnings.add(problem.message()));
        } else {
            refusals.addAll(dangling);
        }
        checks.conflicts(other -> true).forEach(conflict -> refusals.add(checks.describe(conflict)));
        if (scope.selector() != null) {
            List<TenantNamespace> places = tenants.all().list().stream()
                    .filter(tenant -> tenant.specProblem().isEmpty())
                    .flatMap(tenant -> tenant.inEachEnvironment(tenant.name()).stream())
                    .toList();
            checks.unknownNames(
                            name -> tenants.fleet().classes().apply(name).isPresent(),
                            name -> places.stream().anyMatch(place -> name.equals(place.environment())))
                    .forEach(warnings::add);
            places.stream()
                    .flatMap(checks::conflictsIn)
                    .distinct()
                    .forEach(conflict -> warnings.add(checks.describe(conflict).message()));
        }
        checks.tooLarge(store.scopesWithin(scope)).ifPresent(refusals::add);

        if (!refusals.isEmpty()) {
            return Verdict.refuse(
                    refusals.stream().limit(10).map(Outcome::message).collect(joining("; ")));
        }
        if (!review.dryRun()) {
            lastAdmitted.put(scope, policy.name());
        }
        return Verdict.warn(warnings);
    }

    private List<TenantPolicy> rivals(PolicyScope scope, String own) {
        return Stream.concat(
                        store.in(scope).stream().map(TenantPolicy::name), Stream.ofNullable(lastAdmitted.get(scope)))
                .filter(name -> !name.equals(own))
                .distinct()
                .flatMap(name -> Stream.ofNullable(
                        client.resources(TenantPolicy.class).withName(name).get()))
                .filter(other ->
                        other.readableSpec().map(TenantPolicySpec::scope).equals(Optional.of(scope)))
                .toList();
    }

    private Map<String, Option> options(TenantPolicy policy) {
        boolean onlyBuiltIn = policy.getSpec().targetProviders().isEmpty()
                && BuiltInOptions.ALL
                        .keySet()
                        .containsAll(policy.getSpec().options().keySet());
        return onlyBuiltIn
                ? store.options()
                : BuiltInOptions.with(BuiltInOptions.customAmong(
                        client.resources(OptionType.class).list().getItems()));
    }
}
