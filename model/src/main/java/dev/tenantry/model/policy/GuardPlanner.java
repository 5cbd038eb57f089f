package dev.tenantry.model.policy;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.tenantry.common.ResourceType;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.admission.Snippets;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.NamedRuleWithOperations;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicySpec;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.ValidatingAdmissionPolicySpecBuilder;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.Validation;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compiles options into admission policies. These depend on the options and on which are on trial, never on a rule's values or a tenant.
 * Built-in options share three policies, as each further policy costs every request in the cluster a little.
 */
public record GuardPlanner(Cel cel) {
    private static final String PODS = "pods";
    private static final String OPTIONS = "options";

    /** Where a workload keeps the template of a Pod or a claim. */
    private record Template(String of, String group, String resource, String path) {}

    private static final List<Template> TEMPLATES = List.of(
            new Template(PODS, "apps", "deployments", "spec.template"),
            new Template(PODS, "apps", "statefulsets", "spec.template"),
            new Template(PODS, "apps", "daemonsets", "spec.template"),
            new Template(PODS, "batch", "jobs", "spec.template"),
            new Template(PODS, "batch", "cronjobs", "spec.jobTemplate.spec.template"),
            new Template("persistentvolumeclaims", "apps", "statefulsets", "spec.volumeClaimTemplates[*]"));

    /** The fields of one slot that one validation judges, and one field on each resource that has them all. */
    private record Check(Option option, List<Site> sites, List<Site> resources) {
        Site first() {
            return sites.get(0);
        }
    }

    public GuardPlanner {
        cel = cel.with("wellFormedImage", Cel.literal(ImagePrefix.WELL_FORMED))
                .with("wellFormedAddress", Cel.literal(AddressRange.WELL_FORMED));
    }

    public List<Guard> plan(Collection<Option> options, Set<String> onTrial) {
        var guards = new ArrayList<Guard>();
        var started = new HashSet<String>();
        var builtInOnPods = new ArrayList<ValidatingAdmissionPolicySpec>();
        var compiler = new Compiler(Snippets.load(cel, GuardPlanner.class, "option.yaml"));
        BiConsumer<Guard, List<String>> add = (guard, preamble) -> {
            if (started.add(guard.name())) {
                preamble.forEach(file -> guards.add(new Guard(guard.name(), guard.action(), load(cel, file))));
            }
            guards.add(guard);
        };

        for (Option option : options) {
            boolean builtIn = BuiltInOptions.includes(option);
            for (Check check : checks(option, option.sites().stream())) {
                boolean onPods = check.first().isOn("", PODS);
                String own = builtIn ? OPTIONS : OPTIONS + "." + qualified(check.first());
                var denies = compiler.compile(check, FieldCel.Subject.OBJECT, !onPods, CompiledRules.DENY);
                if (onPods && builtIn) {
                    builtInOnPods.add(denies);
                } else if (onPods) {
                    add.accept(new Guard(PODS, Guard.Action.Deny, denies), List.of("options.yaml"));
                } else {
                    add.accept(new Guard(own, Guard.Action.Deny, denies), List.of("options.yaml", "closed.yaml"));
                }
                var warns = compiler.compile(check, FieldCel.Subject.OBJECT, true, CompiledRules.WARN);
                add.accept(
                        new Guard("warn-" + own, Guard.Action.Warn, warns), List.of("warnings.yaml", "options.yaml"));
            }
            for (Check check : checks(option, inTemplates(option))) {
                var warns = compiler.compile(
                        check, FieldCel.Subject.TEMPLATE, true, CompiledRules.DENY, CompiledRules.WARN);
                add.accept(
                        new Guard("warn-workloads", Guard.Action.Warn, warns),
                        List.of("workloads.yaml", "options.yaml"));
            }
        }
        add.accept(
                new Guard(PODS, Guard.Action.Deny, behindTheShortcut(builtInOnPods, "", CompiledRules.DENY)),
                List.of("options.yaml"));
        trials(
                        options.stream()
                                .filter(option -> onTrial.contains(option.name()))
                                .map(Option::onTrial)
                                .toList(),
                        compiler)
                .forEach(guard -> add.accept(guard, List.of("trials.yaml", "options.yaml")));
        return guards;
    }

    private List<Guard> trials(List<Option> options, Compiler compiler) {
        var guards = new ArrayList<Guard>();
        var builtInOnPods = new ArrayList<ValidatingAdmissionPolicySpec>();
        for (Option option : options) {
            for (Check check : checks(option, option.sites().stream())) {
                var warns = compiler.compile(check, FieldCel.Subject.OBJECT, true, CompiledRules.WARN);
                if (!BuiltInOptions.includes(option)) {
                    guards.add(
                            new Guard("trial-" + OPTIONS + "." + qualified(check.first()), Guard.Action.Warn, warns));
                } else if (check.first().isOn("", PODS)) {
                    builtInOnPods.add(warns);
                } else {
                    guards.add(new Guard("trial-" + OPTIONS, Guard.Action.Warn, warns));
                }
            }
            checks(option, inTemplates(option))
                    .forEach(check -> guards.add(new Guard(
                            "trial-workloads",
                            Guard.Action.Warn,
                            compiler.compile(check, FieldCel.Subject.TEMPLATE, true, CompiledRules.WARN))));
        }
        if (!builtInOnPods.isEmpty()) {
            guards.add(new Guard(
                    "trial-" + PODS,
                    Guard.Action.Warn,
                    behindTheShortcut(builtInOnPods, Slot.TRIAL, CompiledRules.WARN)));
        }
        return guards;
    }

    static List<Variable> providerVariables(List<Site> sites) {
        return sites.stream()
                .flatMap(site -> Stream.ofNullable(site.shared()))
                .distinct()
                .flatMap(shared -> shared.variables().stream())
                .toList();
    }

    /** Names hold only letters, digits, hyphens and dots, so this spelling keeps different ones apart. */
    static String identifier(String... parts) {
        return String.join("X", parts).replace('-', '_').replace('.', 'D');
    }

    private ValidatingAdmissionPolicySpec behindTheShortcut(
            List<ValidatingAdmissionPolicySpec> checks, String subdomain, String trigger) {
        List<Validation> validations = checks.stream()
                .flatMap(check -> check.getValidations().stream())
                .toList();
        String allPass = validations.stream()
                .map(each -> "(" + each.getExpression() + ")")
                .collect(joining("\n&& "));
        String firstFault = validations.stream()
                .map(each -> "!(" + each.getExpression() + ") ? (" + each.getMessageExpression() + ")\n: ")
                .collect(joining("", "", "''"));
        var folded = load(
                cel.with("domain", subdomain + Rules.PREFIX.replace("/", ""))
                        .with("trigger", trigger)
                        .with("allPass", allPass)
                        .with("firstFault", firstFault),
                "pod-options.yaml");
        folded.getVariables()
                .addAll(
                        0,
                        checks.stream()
                                .flatMap(check -> check.getVariables().stream())
                                .toList());
        folded.setMatchConstraints(checks.get(0).getMatchConstraints());
        return folded;
    }

    private static NamedRuleWithOperations rule(Site site) {
        List<String> resources =
                site.isOn("", PODS) ? List.of(PODS, "pods/ephemeralcontainers") : List.of(site.resource());
        return new NamedRuleWithOperations(
                List.of(site.group()), List.of("*"), List.of("CREATE", "UPDATE"), List.of(), resources, "Namespaced");
    }

    static String isOn(Site site) {
        return "request.resource.resource == %s && request.resource.group == %s"
                .formatted(Cel.literal(site.resource()), Cel.literal(site.group()));
    }

    private static ValidatingAdmissionPolicySpec load(Cel cel, String file) {
        return cel.load(GuardPlanner.class, file, ValidatingAdmissionPolicySpec.class);
    }

    private static Stream<Site> inTemplates(Option option) {
        return TEMPLATES.stream()
                .flatMap(template -> option.sites().stream()
                        .filter(site -> site.isOn("", template.of()) && site.shared() == null)
                        .map(site -> site.inTemplate(template.group(), template.resource(), template.path())));
    }

    private static List<Check> checks(Option option, Stream<Site> sites) {
        return sites
                .collect(groupingBy(
                        site -> List.of(option.slotOf(site), qualified(site)), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .collect(groupingBy(together -> shape(option, together), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(alike -> new Check(
                        option,
                        alike.get(0),
                        alike.stream().map(together -> together.get(0)).toList()))
                .toList();
    }

    /** Resources of one shape share a check, as the API server takes about a second to compile 100 KB of CEL. */
    private static List<?> shape(Option option, List<Site> together) {
        Site first = together.get(0);
        return BuiltInOptions.includes(option) && !first.isOn("", PODS)
                ? together.stream()
                        .map(site -> Arrays.asList(option.slotOf(site), site.path(), site.unset(), site.legacy()))
                        .toList()
                : together;
    }

    private static String qualified(Site site) {
        return ResourceType.resource(site.group(), site.resource());
    }

    private record Compiler(Snippets snippets) {

        /** The validation applies where the namespace has one of the {@code triggers} for the slot. */
        ValidatingAdmissionPolicySpec compile(
                Check check, FieldCel.Subject subject, boolean sharesPolicy, String... triggers) {
            Slot slot = check.option().slotOf(check.first());
            String values = identifier("values", slot.option(), requireNonNullElse(slot.provider(), ""));
            String passes = identifier(
                    "passes", slot.option(), requireNonNullElse(slot.provider(), ""), qualified(check.first()));
            List<String> keys =
                    Stream.of(triggers).map(slot::key).map(Cel::literal).toList();
            List<FieldCel> fields = check.sites().stream()
                    .map(site -> new FieldCel(snippets, check.option(), site))
                    .toList();

            String applies = (sharesPolicy
                            ? check.resources().stream().map(GuardPlanner::isOn).collect(joining(" || ", "(", ") && "))
                            : "")
                    + keys.stream().map(key -> key + " in variables.rules").collect(joining(" || ", "(", ")"));
            String allPass = fields.stream()
                    .map(field -> field.passes(subject, "variables." + values))
                    .collect(joining("\n&& "));
            String verdict = "!(" + applies + ") || variables." + passes;
            String message = snippets.with("passes", verdict)
                    .with(
                            "wording",
                            keys.stream()
                                    .map(key -> "variables.rules[?" + key + "].orValue('')")
                                    .collect(joining(" + ")))
                    .with(
                            "faults",
                            fields.stream()
                                    .map(field -> field.fault(subject, "variables." + values))
                                    .collect(joining(",\n", "[", "]")))
                    .get("message");
            return new ValidatingAdmissionPolicySpecBuilder()
                    .withNewMatchConstraints()
                    .withResourceRules(
                            check.resources().stream().map(GuardPlanner::rule).toList())
                    .endMatchConstraints()
                    .withVariables(providerVariables(check.sites()))
                    .addToVariables(
                            new Variable(
                                    snippets.with("key", Cel.literal(slot.key(CompiledRules.VALUES)))
                                            .define("lines")
                                            .with("waived", Cel.literal(slot.key(CompiledRules.WAIVED)))
                                            .get("linesAndWaived"),
                                    values),
                            new Variable(
                                    snippets.with("key", Cel.literal(slot.key(CompiledRules.BARRED)))
                                            .get("lines"),
                                    values + FieldCel.BARRED),
                            new Variable(allPass, passes))
                    .withValidations(new Validation(
                            verdict, "a TenantPolicy does not allow this " + slot.option(), message, null))
                    .build();
        }
    }
}
