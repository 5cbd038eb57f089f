package dev.tenantry.inspect.lint;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Environment;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.PolicyScope;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.guardrails.Library;
import dev.tenantry.model.policy.PolicyChecks;
import dev.tenantry.model.policy.WaiverChecks;
import dev.tenantry.model.policy.WaiverSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks TenantPolicies and Waivers, as their webhook and their status do. */
record PolicyLint(Definitions all) {
    void check(TenantPolicy policy, Notes notes) {
        var checks = new PolicyChecks(policy, all.resolver());
        PolicyScope scope = policy.getSpec().scope();
        checks.invalid().forEach(problem -> notes.error(problem.message()));
        checks.dangling(scope.tenantName().flatMap(all::tenant)).forEach(problem -> dangling(problem, scope, notes));
        checks.conflicts(other -> TenantryResource.OLDEST_FIRST.compare(other, policy) < 0)
                .forEach(conflict -> notes.error(checks.describe(conflict).message()));
        checks.tooLarge(
                        scope.equals(PolicyScope.PLATFORM)
                                ? all.all(TenantPolicy.class).stream()
                                        .flatMap(other -> other.readableSpec().stream())
                                        .map(TenantPolicySpec::scope)
                                : Stream.empty())
                .ifPresent(problem -> notes.error(problem.message()));
        checks.surprises().forEach(notes::warning);
        if (scope.selector() != null) {
            List<TenantNamespace> places = all.tenants().stream()
                    .filter(tenant -> tenant.specProblem().isEmpty())
                    .flatMap(tenant -> tenant.inEachEnvironment(tenant.name()).stream())
                    .toList();
            places.stream()
                    .flatMap(checks::conflictsIn)
                    .distinct()
                    .forEach(conflict -> notes.error(checks.describe(conflict).message()));
            scope.selector().classes().stream()
                    .filter(name -> all.get(TenantClass.class, name).isEmpty())
                    .forEach(name -> notes.missing(
                            TenantClass.class,
                            name,
                            "spec.scope.selector.classes: no TenantClass is named \"" + name + "\""));
            Set<String> environments = places.stream()
                    .flatMap(place -> Stream.ofNullable(place.environment()))
                    .collect(toSet());
            checks.unknownNames(any -> true, name -> notes.partial() || environments.contains(name))
                    .forEach(message -> notes.warning(message + NearName.hint(quotedIn(message), environments)));
        }
        if (policy.getSpec().options().keySet().stream()
                .flatMap(name -> Stream.ofNullable(all.resolver().options().get(name)))
                .anyMatch(option -> option.spec().catalog() != null)) {
            notes.unchecked("whether the classes that policies name, such as storage classes, exist");
        }
    }

    /** One that has ended is no error, or a repository would turn red overnight. */
    void check(Waiver waiver, Notes notes) {
        WaiverChecks checks = all.checksOf(waiver);
        checks.ended(all.resolver().waivers().now()).ifPresent(ended -> notes.warning(ended.message()));
        for (Outcome fault : checks.faults()) {
            String name = quotedIn(fault.message());
            switch (fault.reason()) {
                case "TenantNotFound" -> notes.missing(Tenant.class, name, fault.message());
                case "UnknownOption" -> notes.missing(OptionType.class, name, fault.message());
                case "UnknownGuardrail" -> {
                    if (name.equals(WaiverSet.ALWAYS_ON)) {
                        notes.error(fault.message());
                    } else {
                        notes.missing(Guardrails.class, name, fault.message() + NearName.hint(name, Library.NAMES));
                    }
                }
                default -> notes.error(fault.message());
            }
        }
    }

    private void dangling(Outcome problem, PolicyScope scope, Notes notes) {
        String name = quotedIn(problem.message());
        switch (problem.reason()) {
            case "TenantNotFound" -> notes.missing(Tenant.class, name, problem.message());
            case "UnknownOption" -> notes.missing(OptionType.class, name, problem.message());
            case "UnknownProvider" -> notes.missing(OptionType.class, name, problem.message());
            default ->
                notes.error(problem.message()
                        + NearName.hint(
                                name,
                                scope.tenantName().flatMap(all::tenant).orElseThrow().spec().environments().stream()
                                        .map(Environment::name)
                                        .toList()));
        }
    }

    /** The name that a message says is missing. */
    private static String quotedIn(String message) {
        return message.split("\"", 3)[1];
    }
}
