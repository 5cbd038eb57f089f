package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.tenantry.api.Json;
import dev.tenantry.api.OptionRule;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.OptionTypeSpec;
import dev.tenantry.api.Patterns;
import dev.tenantry.api.Placeholders;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.api.TenantryResource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An option that a TenantPolicy enforces in one namespace, for one provider's fields. It is worked out from the
 * policies themselves, and not from what the operator compiled, because that is what is being tested.
 *
 * @param policy none for the ban on external IPs that holds without one
 * @param values as the rule lists them, with placeholders filled
 */
record Restriction(
        String option,
        List<OptionTypeSpec.OptionField> fields,
        @Nullable String policy,
        OptionRule.Mode mode,
        List<String> values,
        List<String> alwaysAllowed,
        List<String> patterns) {
    private static final String EXTERNAL_IP = "external-ip";

    /** Values to break an option with, where a made-up name would not be valid. */
    private static final Map<String, List<String>> OUTSIDERS = Map.of(
            "image",
            List.of(Actor.MADE_UP + ".invalid/outside"),
            "hostname",
            List.of(Actor.MADE_UP + ".invalid"),
            "image-pull-policy",
            List.of("Never", "Always", "IfNotPresent"),
            "service-type",
            List.of("NodePort", "LoadBalancer", "ClusterIP", "ExternalName"),
            EXTERNAL_IP,
            List.of("192.0.2.1", "198.51.100.1", "203.0.113.1", "2001:db8::1"));

    static List<Restriction> in(
            TenantNamespace namespace, List<OptionType> types, Map<Optional<String>, List<TenantPolicy>> byTenant) {
        List<TenantPolicy> strongestFirst = Stream.of(
                        Optional.of(namespace.tenant().name()), Optional.<String>empty())
                .flatMap(tenant -> byTenant.getOrDefault(tenant, List.of()).stream())
                .filter(policy -> policy.getSpec().scope().covers(namespace)
                        && policy.getSpec().enforcement() != TenantPolicySpec.Enforcement.Trial)
                .sorted(Comparator.<TenantPolicy>comparingInt(
                                policy -> policy.getSpec().scope().tier())
                        .thenComparing(TenantryResource.OLDEST_FIRST))
                .toList();
        return types.stream()
                .flatMap(type -> type.readableSpec().stream()
                        .flatMap(spec -> spec.fields().stream()
                                .filter(field -> field.providerFrom() == null)
                                .collect(groupingBy(
                                        field -> requireNonNullElse(field.provider(), ""),
                                        TreeMap::new,
                                        Collectors.toList()))
                                .values()
                                .stream())
                        .flatMap(fields -> of(type.name(), fields, strongestFirst, namespace.placeholders()).stream()))
                .toList();
    }

    private static Optional<Restriction> of(
            String option,
            List<OptionTypeSpec.OptionField> fields,
            List<TenantPolicy> strongestFirst,
            Placeholders placeholders) {
        List<TenantPolicy> governing = strongestFirst.stream()
                .filter(policy -> policy.getSpec().options().containsKey(option)
                        && policy.getSpec().targets(fields.get(0).provider()))
                .toList();
        if (governing.isEmpty()) {
            return Optional.of(new Restriction(
                            option, fields, null, OptionRule.Mode.ALLOW_LIST, List.of(), List.of(), List.of()))
                    .filter(ban -> option.equals(EXTERNAL_IP));
        }
        Function<TenantPolicy, OptionRule> ruleOf =
                policy -> requireNonNull(policy.getSpec().options().get(option));
        TenantPolicy winner = governing.get(0);
        OptionRule rule = ruleOf.apply(winner);
        if (!rule.mode().restricts() || winner.getSpec().enforcement() != TenantPolicySpec.Enforcement.Deny) {
            return Optional.empty();
        }
        List<String> alwaysAllowed = Stream.concat(
                        Stream.ofNullable(rule.defaultValue()),
                        governing.stream().flatMap(policy -> ruleOf.apply(policy).alwaysAllow().stream()))
                .map(placeholders::fill)
                .toList();
        return Optional.of(new Restriction(
                option,
                fields,
                winner.name(),
                rule.mode(),
                rule.values().stream().map(placeholders::fill).toList(),
                alwaysAllowed,
                rule.patterns().stream().map(placeholders::fill).toList()));
    }

    Restriction waiving(Stream<String> more) {
        return new Restriction(
                option,
                fields,
                policy,
                mode,
                values,
                Stream.concat(alwaysAllowed.stream(), more).toList(),
                patterns);
    }

    /** Values that may break it. Nothing is known to match a pattern, so a deny list of only patterns has none. */
    List<String> suspects() {
        return isDenyList() ? values.stream().map(this::example).toList() : madeUp();
    }

    boolean isDenyList() {
        return mode == OptionRule.Mode.DENY_LIST;
    }

    boolean allows(String value) {
        boolean listed =
                names(values, value) || patterns.stream().anyMatch(pattern -> Patterns.matches(pattern, value));
        return names(alwaysAllowed, value) || listed != isDenyList();
    }

    /** A value that passes, so that this option does not refuse an object that is meant to break another. */
    Optional<String> compliantValue() {
        return isDenyList()
                ? madeUp().stream().filter(this::allows).findFirst()
                : Stream.concat(values.stream(), alwaysAllowed.stream())
                        .findFirst()
                        .map(this::example);
    }

    private List<String> madeUp() {
        return OUTSIDERS.getOrDefault(option, List.of(Actor.MADE_UP));
    }

    private boolean names(List<String> listed, String value) {
        return listed.stream()
                .anyMatch(each -> option.equals(EXTERNAL_IP)
                        ? Addresses.within(value, each)
                        : each.equals(value) || example(each).equals(value));
    }

    /** What an object could hold that a listed value covers. */
    private String example(String value) {
        return switch (option) {
            case EXTERNAL_IP -> value.replaceFirst("/.*", "");
            case "hostname" -> value.replace("*", Actor.MADE_UP);
            case "image" ->
                value.matches("[^/]*/|[^/]*[.][^/]*|localhost(:\\d+)?")
                        ? value.replaceFirst("/?$", "/" + Actor.MADE_UP)
                        : value.replaceFirst("/$", "");
            default -> value;
        };
    }

    /** What a refusal by this very rule says. */
    String refusal() {
        return policy == null
                ? "no TenantPolicy allows any " + option
                : "TenantPolicy " + Json.write(policy)
                        + (isDenyList()
                                        ? " forbids %s "
                                        : mode == OptionRule.Mode.PIN ? " pins %s to " : " limits %s to ")
                                .formatted(option);
    }
}
