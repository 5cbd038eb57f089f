package dev.tenantry.model;

import dev.tenantry.api.Guardrails;
import dev.tenantry.api.GuardrailsSpec;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Owned;
import dev.tenantry.model.admission.AdmissionPlanner;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Distribution;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.guardrails.GuardrailPlanner;
import dev.tenantry.model.namespace.NamespacePlan;
import dev.tenantry.model.network.Destinations;
import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.FillCompiler;
import dev.tenantry.model.policy.GuardPlanner;
import dev.tenantry.model.policy.Option;
import dev.tenantry.model.policy.Referents;
import dev.tenantry.model.policy.Resolver;
import dev.tenantry.model.policy.Rule;
import dev.tenantry.model.policy.RuleMatcher;
import dev.tenantry.model.policy.WaiverSet;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.testing.Golden;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The files in {@code model/src/test/cases} show what the model makes of its input. */
class CasesTest {
    private static final String CASES = System.getProperty("tenantry.home", ".") + "/model/src/test/cases/";
    private static final Installation INSTALLATION =
            new Installation("tenantry-system", "tenantry", List.of(), Distribution.generic.preset());
    private static final Cel CEL = Cel.of(INSTALLATION);

    /** Tenants in, the objects of their declared namespaces out. */
    @TestFactory
    List<DynamicTest> namespaces() throws IOException {
        return Golden.cases(
                CASES + "namespaces",
                input -> places(input)
                        .flatMap(place -> {
                            var plan = NamespacePlan.of(
                                    place, Metadata.empty(), Optional.empty(), INSTALLATION, Destinations.UNKNOWN);
                            return Stream.<Object>concat(
                                    Stream.of(Map.of(place.name(), plan.metadata())), plan.objects());
                        })
                        .toList());
    }

    /** Tenants and policies in, the rules on each namespace out. */
    @TestFactory
    List<DynamicTest> rules() throws IOException {
        return Golden.cases(
                CASES + "rules",
                input -> places(input)
                        .map(place -> Map.of(place.name(), CompiledRules.write(rulesOf(place, input))))
                        .toList());
    }

    /** The same with objects, and out what the matcher says of each. */
    @TestFactory
    List<DynamicTest> verdicts() throws IOException {
        return Golden.cases(CASES + "verdicts", input -> {
            List<Rule> rules = rulesOf(places(input).findFirst().orElseThrow(), input);
            return input.documents().stream()
                    .filter(document -> document.has("resource"))
                    .map(object -> Map.of(
                            object.at("/metadata/name").asText(),
                            new RuleMatcher(options(input))
                                            .violations(
                                                    rules,
                                                    object.path("group").asText(),
                                                    object.path("resource").asText(),
                                                    object)
                                            .stream()
                                            .map(found -> (found.rule().denies() ? "refused: " : "warned: ")
                                                    + found.message())
                                            .toList()))
                    .toList();
        });
    }

    /** OptionTypes in, admission policies out. With none, those of the built-in options. */
    @TestFactory
    List<DynamicTest> policies() throws IOException {
        return Golden.cases(CASES + "policies", input -> {
            var options = new TreeMap<>(options(input));
            if (options.size() > BuiltInOptions.ALL.size()) {
                options.keySet().removeAll(BuiltInOptions.ALL.keySet());
                options.put("runtime-class", BuiltInOptions.ALL.get("runtime-class"));
            }
            return new AdmissionPlanner(INSTALLATION, Owned::named)
                    .policies(new GuardPlanner(CEL).plan(options.values(), Set.of())).stream()
                            .map(AdmissionPlanner.Policy::policy)
                            .filter(policy -> input.documents()
                                    .get(0)
                                    .at("/show")
                                    .valueStream()
                                    .anyMatch(name -> name.asText()
                                            .equals(policy.getMetadata().getName())))
                            .toList();
        });
    }

    /** OptionTypes in, the mutating policies that fill them out. */
    @TestFactory
    List<DynamicTest> fills() throws IOException {
        return Golden.cases(
                CASES + "fills",
                input -> new FillCompiler(CEL, Map.of("priority-class", Set.of("normal")))
                        .plan(options(input).values()).stream()
                                .filter(fill -> input.documents()
                                        .get(0)
                                        .at("/show")
                                        .valueStream()
                                        .anyMatch(name -> name.asText().equals(fill.name())))
                                .toList());
    }

    /** Guardrails in, what either engine is given out. */
    @TestFactory
    List<DynamicTest> guardrails() throws IOException {
        return Golden.cases(CASES + "guardrails", input -> {
            GuardrailsSpec spec = input.all(Guardrails.class).get(0).getSpec();
            var planner = new GuardrailPlanner(CEL, INSTALLATION, spec, spec.engine(), Map.of());
            return new TreeMap<>(spec.policies())
                    .entrySet().stream()
                            .map(entry -> planner.plan(entry.getKey(), entry.getValue()))
                            .toList();
        });
    }

    private static Stream<TenantNamespace> places(Golden.Input input) {
        return input.documents().stream()
                .filter(document -> document.path("kind").asText().equals("Tenant"))
                .map(document -> ResolvedTenant.of(Yaml.tenant(
                        document.at("/metadata/name").asText(),
                        document.path("spec").toString())))
                .flatMap(tenant ->
                        tenant.spec().namespaces().stream().map(declared -> tenant.place(declared.name(), Map.of())));
    }

    private static List<Rule> rulesOf(TenantNamespace place, Golden.Input input) {
        return Resolver.of(
                        options(input),
                        input.all(TenantPolicy.class),
                        WaiverSet.of(input.all(Waiver.class), Instant.parse("2027-01-01T00:00:00Z")))
                .resolve(place);
    }

    private static Map<String, Option> options(Golden.Input input) {
        var options = new TreeMap<>(BuiltInOptions.ALL);
        input.all(OptionType.class)
                .forEach(type ->
                        options.put(type.name(), Option.custom(type.name(), type.getSpec(), lookup -> Referents.NONE)));
        return options;
    }
}
