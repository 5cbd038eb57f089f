package dev.tenantry.model.guardrails;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.GuardrailEntry;
import dev.tenantry.api.Json;
import dev.tenantry.common.Hashes;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.template.YamlDocuments;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MatchCondition;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Renders guardrails, and Gatekeeper's own release manifest, as the objects to apply. */
public final class GatekeeperPlanner {
    public static final String TEMPLATES = "templates.gatekeeper.sh";
    public static final String CONSTRAINTS = "constraints.gatekeeper.sh/v1beta1";
    static final String WEBHOOK = "validation.gatekeeper.sh";
    private static final int MAX_STEM = 36;

    private GatekeeperPlanner() {}

    /** The manifest moved into the namespace, with its webhook also seeing deletions. */
    public static List<ObjectNode> release(String manifest, String namespace) {
        List<ObjectNode> objects = YamlDocuments.parse(manifest).stream()
                .<JsonNode>map(Json.MAPPER::valueToTree)
                .filter(document -> document.has("kind"))
                .map(ObjectNode.class::cast)
                .toList();
        String original = objects.stream()
                .filter(object -> is(object, "Deployment"))
                .map(deployment -> deployment.at("/metadata/namespace").asText())
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("it has no Deployment in a namespace"));
        List<ObjectNode> moved = objects.stream()
                .map(object -> is(object, "CustomResourceDefinition")
                        ? object
                        : Json.read(
                                object.toString().replaceAll("(?<=[\"=])\\Q" + original + "\\E(?=\")", namespace),
                                ObjectNode.class))
                .toList();
        List<JsonNode> webhooks = moved.stream()
                .flatMap(object -> object.path("webhooks").valueStream())
                .filter(webhook -> webhook.path("name").asText().equals(WEBHOOK))
                .toList();
        if (webhooks.isEmpty()) {
            throw new IllegalArgumentException("it has no webhook named " + WEBHOOK);
        }
        webhooks.forEach(webhook -> webhook.path("rules").forEach(rule -> {
            ArrayNode operations = ((ObjectNode) rule).withArrayProperty("operations");
            if (operations
                    .valueStream()
                    .noneMatch(operation -> Set.of("DELETE", "*").contains(operation.asText()))) {
                operations.add("DELETE");
            }
        }));
        return moved;
    }

    public static boolean is(JsonNode object, String kind) {
        return object.path("kind").asText().equals(kind);
    }

    /** A kind takes no hyphens or dots, so a digest keeps names apart that differ only in those. */
    public static String templateName(String guardrail) {
        String stem = guardrail.replaceAll("[-.]", "");
        return "tenantry" + stem.substring(0, Math.min(stem.length(), MAX_STEM))
                + Hashes.uuidOf(guardrail).substring(0, 6);
    }

    public static ObjectNode template(Guardrail guardrail) {
        ObjectNode template = named(TEMPLATES + "/v1", "ConstraintTemplate", templateName(guardrail.name()));
        ObjectNode crd = template.withObject("/spec/crd/spec");
        crd.putObject("names").put("kind", kind(guardrail));
        crd.withObject("/validation/openAPIV3Schema")
                .put("type", "object")
                .put("x-kubernetes-preserve-unknown-fields", true);

        // A constraint selects by kind, where rules name resources, so the rules become part of the condition.
        String matches =
                guardrail.rules().stream().map(GatekeeperPlanner::matches).collect(joining("\n|| ", "(", ")"));
        ObjectNode source = template.withArray("/spec/targets")
                .addObject()
                .put("target", "admission.k8s.gatekeeper.sh")
                .putArray("code")
                .addObject()
                .put("engine", "K8sNativeValidation")
                .putObject("source")
                .put("generateVAP", false)
                .put("failurePolicy", "Fail");
        source.set(
                "matchCondition",
                Json.MAPPER.valueToTree(guardrail.conditions().stream()
                        .map(condition -> new MatchCondition(
                                matches + "\n&& (" + condition.getExpression() + ")", condition.getName()))
                        .toList()));
        source.set("validations", Json.MAPPER.valueToTree(guardrail.validations()));
        return template;
    }

    public static ObjectNode constraint(Guardrail guardrail) {
        ObjectNode constraint = named(CONSTRAINTS, kind(guardrail), "tenantry-" + guardrail.name());
        String action = guardrail.enforcement() == GuardrailEntry.Enforcement.Audit
                ? "dryrun"
                : guardrail.enforcement().name().toLowerCase(Locale.ROOT);
        constraint.putObject("spec").put("enforcementAction", action).set("parameters", guardrail.parameters());
        return constraint;
    }

    private static String matches(GuardrailEntry.Rule rule) {
        String resources = rule.resources().stream()
                .map(resource -> (resource + "/").split("/", -1))
                .map(parts -> among("request.resource.resource", List.of(parts[0])) + " && "
                        + among("request.?subResource.orValue('')", List.of(parts[1])))
                .collect(joining(" || ", "(", ")"));
        return String.join(
                " && ",
                among("request.resource.group", rule.apiGroups()),
                among("request.resource.version", rule.apiVersions()),
                among(
                        "request.operation",
                        rule.operations().stream()
                                .map(operation -> Json.MAPPER.convertValue(operation, String.class))
                                .toList()),
                resources);
    }

    private static String among(String value, List<String> choices) {
        return choices.isEmpty() || choices.contains("*") ? "true" : value + " in " + Cel.literal(choices);
    }

    private static String kind(Guardrail guardrail) {
        return "T" + templateName(guardrail.name()).substring(1);
    }

    private static ObjectNode named(String apiVersion, String kind, String name) {
        ObjectNode object =
                Json.MAPPER.createObjectNode().put("apiVersion", apiVersion).put("kind", kind);
        object.putObject("metadata").put("name", name);
        return object;
    }
}
