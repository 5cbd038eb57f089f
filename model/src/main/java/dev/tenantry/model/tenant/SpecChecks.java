package dev.tenantry.model.tenant;

import dev.tenantry.api.DeclaredNamespace;
import dev.tenantry.api.Form;
import dev.tenantry.api.Json;
import dev.tenantry.api.Limits;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.Owner;
import dev.tenantry.api.Principal;
import dev.tenantry.api.Quota;
import dev.tenantry.api.TenantSpec;
import io.fabric8.kubernetes.api.model.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the API server checks in a whole Tenant, for a spec that it has not seen: one that is merged from a class, or
 * that is still in a file. LintIT holds the two against each other.
 */
public final class SpecChecks {
    private static final Set<String> COUNTS = Set.of(
            "pods",
            "secrets",
            "configmaps",
            "services",
            "services.nodeports",
            "services.loadbalancers",
            "persistentvolumeclaims",
            "replicationcontrollers",
            "resourcequotas");

    private record Bound(String name, Function<Limits.Limit, Map<String, Quantity>> amounts) {}

    private static final List<Bound> ASCENDING = List.of(
            new Bound("min", Limits.Limit::min),
            new Bound("defaultRequest", Limits.Limit::defaultRequest),
            new Bound("default", Limits.Limit::defaultLimit),
            new Bound("max", Limits.Limit::max));

    private SpecChecks() {}

    /** Faults with which nothing can be provisioned. Each starts with its path. */
    static Stream<String> ofMerged(TenantSpec spec) {
        var faults = new ArrayList<String>();
        if (!spec.environments().isEmpty() && spec.defaultEnvironment() == null) {
            faults.add("spec.defaultEnvironment: is required with environments");
        }
        unknown(spec, "defaultEnvironment", Stream.ofNullable(spec.defaultEnvironment()))
                .forEach(faults::add);
        unknown(
                        spec,
                        "namespaces",
                        spec.namespaces().stream().flatMap(namespace -> Stream.ofNullable(namespace.environment())))
                .forEach(faults::add);
        unknown(
                        spec,
                        "selfService.environments",
                        Stream.ofNullable(spec.selfService())
                                .flatMap(selfService -> selfService.environments().stream()))
                .forEach(faults::add);
        unknown(spec, "secrets", spec.secrets().stream().flatMap(secret -> secret.environments().stream()))
                .forEach(faults::add);
        if (spec.networkIsolation().required() && spec.networkIsolation().mode() == NetworkIsolation.Mode.None) {
            faults.add("spec.networkIsolation.required: needs a mode other than None");
        }
        spec.people()
                .filter(person -> person.kind() == Principal.Kind.ServiceAccount
                        && !person.name().matches(Form.DNS_SUBDOMAIN.pattern().orElseThrow()))
                .forEach(person -> faults.add("spec." + (person instanceof Owner ? "owners" : "members") + ": "
                        + Json.write(person.name()) + " is not a ServiceAccount's name"));
        return Stream.concat(faults.stream(), quantities(spec));
    }

    /** Such a member only lacks access. A department's lead can write one, who must not hold up the class by it. */
    static Stream<String> ofMembers(TenantSpec spec) {
        return unknown(spec, "members", spec.members().stream().flatMap(member -> member.environments().stream()));
    }

    /** What is allowed in a class, but fails as soon as a second tenant has it. */
    public static Stream<String> ofClass(TenantSpec spec) {
        return spec.namespaces().stream()
                .map(DeclaredNamespace::name)
                .filter(name -> !name.contains("{{"))
                .map(name -> "spec.namespaces: only one tenant can have \"" + name
                        + "\"; put {{tenant.name}} into the name");
    }

    /** What the guard in {@code quantities.yaml} refuses. */
    public static Stream<String> quantities(TenantSpec spec) {
        return Stream.of(
                        fractions("spec.quota", spec.quota()),
                        layer("spec", spec.namespaceQuota(), spec.limitRange()),
                        spec.environments().stream()
                                .flatMap(each -> layer(
                                        "spec.environments[" + each.name() + "]",
                                        each.namespaceQuota(),
                                        each.limitRange())))
                .flatMap(Function.identity());
    }

    private static Stream<String> unknown(TenantSpec spec, String field, Stream<String> names) {
        return names.distinct()
                .filter(name -> spec.environment(name).isEmpty())
                .map(name -> "spec." + field + ": " + TenantSpec.UNKNOWN_ENVIRONMENT + ": \"" + name + "\"");
    }

    private static Stream<String> layer(String path, @Nullable Quota quota, @Nullable Limits range) {
        List<Limits.Limit> limits = range == null ? List.of() : range.limits();
        return Stream.concat(
                fractions(path + ".namespaceQuota", quota),
                IntStream.range(0, limits.size())
                        .boxed()
                        .flatMap(i -> disorder(path + ".limitRange.limits[" + i + "].", limits.get(i))));
    }

    private static Stream<String> disorder(String path, Limits.Limit limit) {
        return ASCENDING.stream()
                .flatMap(lower -> ASCENDING.stream()
                        .skip(ASCENDING.indexOf(lower) + 1L)
                        .filter(upper -> lower.amounts().apply(limit).entrySet().stream()
                                .anyMatch(amount -> amount.getValue()
                                                .compareTo(upper.amounts()
                                                        .apply(limit)
                                                        .getOrDefault(amount.getKey(), amount.getValue()))
                                        > 0))
                        .map(upper -> path + lower.name() + ": must not be greater than " + upper.name()));
    }

    private static Stream<String> fractions(String path, @Nullable Quota quota) {
        return Stream.ofNullable(quota)
                .flatMap(each -> each.hard().entrySet().stream())
                .filter(limit -> COUNTS.contains(limit.getKey())
                        || (limit.getKey().contains("/") && !limit.getKey().endsWith("/requests.storage")))
                .filter(limit -> limit.getValue()
                                .getNumericalAmount()
                                .stripTrailingZeros()
                                .scale()
                        > 0)
                .map(limit -> path + ".hard." + limit.getKey() + ": must be a whole number");
    }
}
