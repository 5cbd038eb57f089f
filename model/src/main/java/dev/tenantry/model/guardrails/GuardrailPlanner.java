package dev.tenantry.model.guardrails;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.re2j.Pattern;
import dev.tenantry.api.GuardrailEntry;
import dev.tenantry.api.GuardrailsSpec;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Patterns;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.Installation;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Snippets;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MatchCondition;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.Validation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns an entry of the spec into a {@link Guardrail}. It throws IllegalArgumentException for one that makes no sense.
 *
 * @param lifted by guardrail, the namespaces in which a Waiver lifts it, and until when
 */
public record GuardrailPlanner(
        Cel cel,
        Installation installation,
        GuardrailsSpec spec,
        GuardrailsSpec.Engine engine,
        Map<String, Map<String, String>> lifted) {
    public static final String PROBE_REFUSAL = "this guardrail is in force";
    private static final String REMEDY =
            ". For an exemption, ask a platform admin to add to spec.exemptions of Guardrails \"cluster\"";
    public static final GuardrailEntry.Rule PROBED = new GuardrailEntry.Rule(
            List.of(Keys.GROUP), List.of(), List.of("optiontypes"), List.of(GuardrailEntry.Operation.CREATE));

    private static final List<GuardrailEntry.Operation> WRITES =
            List.of(GuardrailEntry.Operation.CREATE, GuardrailEntry.Operation.UPDATE);
    private static final List<GuardrailEntry.Rule> WORKLOADS = List.of(
            new GuardrailEntry.Rule(
                    List.of("apps"), List.of(), List.of("deployments", "statefulsets", "daemonsets"), WRITES),
            new GuardrailEntry.Rule(List.of("batch"), List.of(), List.of("jobs", "cronjobs"), WRITES));

    /** No entry can have such a name. */
    public static String workloadsName(String name) {
        return name + ".workloads";
    }

    /** A controller's Pods are refused where nobody is looking, so whoever applies the workload is warned at once. */
    public Optional<Guardrail> planForWorkloads(String name, GuardrailEntry entry) {
        if (!entry.rules().isEmpty() || entry.enforcement() == GuardrailEntry.Enforcement.Audit) {
            return Optional.empty();
        }
        Snippets snippets = snippets();
        Library.Definition definition = Library.load(snippets.cel(), name);
        JsonNode parameters = Library.parameters(definition, entry.parameters());
        return Optional.of(definition.workloads())
                .filter(checks -> !checks.isEmpty())
                .map(checks -> assemble(
                                name,
                                new GuardrailEntry(GuardrailEntry.Enforcement.Warn, parameters, WORKLOADS, checks),
                                parameters,
                                snippets.with("bindsControlPlane", "false").with("precondition", "true"))
                        .named(workloadsName(name)));
    }

    public Guardrail plan(String name, GuardrailEntry entry) {
        Snippets snippets = snippets();
        if (!entry.rules().isEmpty()) {
            JsonNode parameters = requireNonNullElse(entry.parameters(), Json.MAPPER.createObjectNode());
            return assemble(
                    name,
                    entry,
                    parameters,
                    snippets.with("bindsControlPlane", snippets.get("createsAPod"))
                            .with("precondition", "true"));
        }
        Library.Definition definition = Library.load(snippets.cel(), name);
        JsonNode parameters = Library.parameters(definition, entry.parameters());
        List<GuardrailEntry.Rule> rules = definition.rules().stream()
                .flatMap(rule -> rule.expand(parameters))
                .distinct()
                .toList();
        return assemble(
                name,
                new GuardrailEntry(entry.enforcement(), parameters, rules, definition.validations()),
                parameters,
                snippets.with("bindsControlPlane", Boolean.toString(definition.aboutContent()))
                        .with("precondition", requireNonNullElse(definition.precondition(), "true")));
    }

    /** The names that the globs match, as an expression that CEL and RE2 read alike. With none it matches nothing. */
    public static String anyOf(List<String> globs) {
        return Patterns.whole(
                globs.isEmpty()
                        ? "\\b\\B"
                        : globs.stream()
                                .map(glob -> Stream.of(glob.split("[*]", -1))
                                        .map(Pattern::quote)
                                        .collect(joining(".*")))
                                .collect(joining("|")));
    }

    public boolean canAudit(String name, GuardrailEntry entry) {
        return Library.canAudit(snippets().cel(), name, entry);
    }

    /** A message of a guardrail, without the advice that ends each. */
    public static String withoutRemedy(String message) {
        return message.replace(REMEDY, "");
    }

    private Snippets snippets() {
        return Snippets.load(cel, GuardrailPlanner.class, "guardrail.yaml")
                .define("namespace")
                .define("isProbeKind")
                .define("glob")
                .define("inSystemNamespace")
                .define("podSpec");
    }

    private Guardrail assemble(String name, GuardrailEntry entry, JsonNode parameters, Snippets snippets) {
        GuardrailsSpec.Exemptions exemptions = spec.exemptions();
        Map<String, String> until = lifted.getOrDefault(name, Map.of());
        String probe = "probe-"
                + Hashes.uuidOf(Json.write(List.of(name, engine, entry, exemptions))
                        + (until.isEmpty() ? "" : Json.write(until)));
        String applies = snippets.with("probe", Cel.literal(probe))
                        .with("operatorNamespace", Cel.literal(installation.namespace()))
                        .with("exemptUsers", Cel.literal(anyOf(exemptions.users())))
                        .with("exemptGroups", Cel.literal(anyOf(exemptions.groups())))
                        .with("exemptNamespaces", Cel.literal(anyOf(exemptions.namespaces())))
                        .define("isExempt")
                        .get("applies")
                + (until.isEmpty()
                        ? ""
                        : " && !(" + snippets.with("until", Cel.literal(until)).get("isWaived") + ")");
        String isProbe = snippets.get("isProbeKind");
        String heading = "guardrail \"" + name + "\": ";

        var validations = new ArrayList<Validation>();
        validations.add(new Validation("!" + isProbe, PROBE_REFUSAL, null, null));
        for (GuardrailEntry.Check check : entry.validations()) {
            String message = requireNonNullElse(check.message(), "the request is not allowed")
                    .replaceAll("\\s+", " ")
                    .strip();
            // The line break ends any comment that the expression may close with.
            validations.add(new Validation(
                    "(" + check.expression() + "\n) || " + isProbe
                            + (entry.allowExistingViolations()
                                    ? " || "
                                            + snippets.with("check", "(" + check.expression() + "\n)")
                                                    .get("failedAlready")
                                    : ""),
                    heading + message + REMEDY,
                    check.messageExpression() == null
                            ? null
                            : Cel.literal(heading) + " + (" + check.messageExpression() + "\n) + "
                                    + Cel.literal(REMEDY),
                    null));
        }
        return new Guardrail(
                name,
                entry.enforcement(),
                parameters,
                Stream.concat(entry.rules().stream(), Stream.of(PROBED)).toList(),
                List.of(new MatchCondition(applies, "applies")),
                validations,
                probe);
    }
}
