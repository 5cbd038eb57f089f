package dev.tenantry.cli.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Folds the allow and deny lists of a Tenant's {@code rules} into options. Where an option cannot say the same, it
 * allows more, never less, and the loss is reported.
 */
final class EnforcedLists {
    private static final String CONDITIONAL =
            "a TenantPolicy does not depend on a namespace's labels, the caller or the kind of container; use environments";

    private static final String NOT_A_LIST = "these lists use negate, or a template that needs more than the Tenant";

    /** @param always whether it holds for every request that the option judges */
    private record Entry(Cursor list, EnforceRule rule, boolean always) {
        boolean allows() {
            return rule.action().equals("allow");
        }
    }

    private final Options options;
    private final Map<String, List<Entry>> matchers = new TreeMap<>();
    private final List<Entry> serviceTypes = new ArrayList<>();

    EnforcedLists(Options options) {
        this.options = options;
    }

    void read(Cursor enforce, EnforceRule rule) {
        Cursor workloads = enforce.get("workloads");
        Cursor services = enforce.get("services");
        Cursor ingress = enforce.get("ingress");
        List<String> targets = workloads.get("targets").texts();
        add("image", workloads.get("registries"), rule, targets.isEmpty());
        add(ExtraOption.SCHEDULER.option(), workloads.get("schedulers"), rule, true);
        add(ExtraOption.EXTERNAL_NAME.option(), services.get("externalNames").get("hostnames"), rule, true);
        add(
                "hostname",
                ingress.get("hostnames"),
                rule,
                ingress.get("types").texts().contains("Ingress"));
        entry(services.get("types"), rule, true).ifPresent(serviceTypes::add);

        workloads.get("qosClasses").leave(rule.severity(), "Tenantry has no rule on QoS classes; write a guardrail");
        workloads
                .get("resources")
                .leave(rule.severity(), "Tenantry does not rewrite requests and limits; see limitRange");
        Stream.of("loadBalancers", "nodePorts")
                .forEach(key ->
                        services.get(key).leave(rule.severity(), "Tenantry has no rule on this; write a guardrail"));
    }

    void finish() {
        matchers.forEach(this::fold);
        serviceTypes.forEach(entry -> entry.list().texts());
        serviceTypes.stream()
                .filter(entry -> !entry.always())
                .forEach(entry -> entry.list().lose(CONDITIONAL));
        options.limitServiceTypes(this::allowsServiceType);
    }

    private void add(String option, Cursor list, EnforceRule rule, boolean whole) {
        entry(list, rule, whole)
                .ifPresent(entry -> matchers.computeIfAbsent(option, key -> new ArrayList<>())
                        .add(entry));
    }

    private static Optional<Entry> entry(Cursor list, EnforceRule rule, boolean whole) {
        if (rule.action().equals("audit")) {
            list.drop("Tenantry does not audit values; a TenantPolicy with enforcement Warn comes closest");
            return Optional.empty();
        }
        return list.items().isEmpty() ? Optional.empty() : Optional.of(new Entry(list, rule, whole && rule.always()));
    }

    /** The last rule that names a type decides. Any allow rule refuses the types that none names. */
    private boolean allowsServiceType(String type) {
        boolean allowed = serviceTypes.stream().noneMatch(entry -> entry.always() && entry.allows());
        for (Entry entry : serviceTypes) {
            if (entry.list().texts().contains(type) && (entry.always() || entry.allows())) {
                allowed = entry.allows();
            }
        }
        return allowed;
    }

    private void fold(String option, List<Entry> entries) {
        List<Entry> allowing = entries.stream().filter(Entry::allows).toList();
        foldDenying(option, entries.stream().filter(entry -> !entry.allows()).toList(), !allowing.isEmpty());
        Optional<AllowList> union = union(option, allowing);
        if (allowing.stream().noneMatch(Entry::always)) {
            allowing.forEach(entry -> entry.list().lose(CONDITIONAL));
        } else if (union.isEmpty()) {
            allowing.forEach(entry -> entry.list().lose(NOT_A_LIST));
        } else if (!options.allow(option, union.get())) {
            allowing.forEach(
                    entry -> entry.list().lose("only the Tenant's older list for " + option + " was carried over"));
        } else {
            allowing.forEach(entry -> remark(option, entry));
            if (option.equals("image")) {
                pullPolicies(allowing);
            }
        }
    }

    private void foldDenying(String option, List<Entry> denying, boolean besideAllowing) {
        denying.stream()
                .filter(entry -> !entry.always())
                .forEach(entry -> entry.list().lose(CONDITIONAL));
        List<Entry> always = denying.stream().filter(Entry::always).toList();
        Optional<AllowList> union = union(option, always);
        if (union.isEmpty()) {
            always.forEach(entry -> entry.list().lose(NOT_A_LIST));
        } else if (!always.isEmpty() && (besideAllowing || !options.deny(option, union.get()))) {
            always.forEach(entry -> entry.list().lose("a rule lists what is allowed or what is denied, not both"));
        } else {
            always.forEach(entry -> remark(option, entry));
        }
    }

    private static void remark(String option, Entry entry) {
        if (!entry.always()) {
            entry.list().report(Remark.Severity.lost, "this is now allowed throughout the tenant: " + CONDITIONAL);
        } else if (option.equals("image")) {
            entry.list().note("Tenantry matches the spelled-out image, so nginx is docker.io/library/nginx");
        } else if (option.equals("hostname")) {
            entry.list()
                    .note(
                            "the list now holds for Ingresses and all kinds of the Gateway API, but not for OpenShift Routes");
        }
    }

    private static Optional<AllowList> union(String option, List<Entry> entries) {
        AllowList union = AllowList.of(List.of());
        for (Entry entry : entries) {
            for (Cursor matcher : entry.list().items()) {
                List<Optional<String>> values = matcher.get("exact").texts().stream()
                        .map(entry.rule()::render)
                        .toList();
                Cursor field = matcher.get("exp");
                Optional<String> regex = entry.rule().render(field.text()).filter(text -> !text.contains("{{"));
                if (matcher.get("negate").flag(false) || regex.isEmpty() || values.contains(Optional.<String>empty())) {
                    return Optional.empty();
                }
                values.forEach(value -> value.ifPresent(union.values()::add));
                regex.filter(text -> !text.isEmpty())
                        .ifPresent(text -> union.patterns().add(Regexes.widen(Regexes.checked(field, text))));
            }
        }
        return Optional.of(option.equals("hostname") ? union.withLiteralWildcards() : union);
    }

    private void pullPolicies(List<Entry> allowing) {
        List<Cursor> policies = allowing.stream()
                .flatMap(entry -> entry.list().items().stream())
                .map(matcher -> matcher.get("policy"))
                .toList();
        List<String> first = policies.get(0).texts();
        boolean same =
                policies.stream().allMatch(each -> Set.copyOf(each.texts()).equals(Set.copyOf(first)));
        if (!same || first.isEmpty() || !options.allow("image-pull-policy", AllowList.of(first))) {
            policies.forEach(each -> each.lose("Tenantry has one list of pull policies for all of a tenant's images"));
        }
    }
}
