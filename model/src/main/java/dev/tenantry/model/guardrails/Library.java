package dev.tenantry.model.guardrails;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.re2j.Pattern;
import dev.tenantry.api.GuardrailEntry;
import dev.tenantry.api.Json;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.Snippets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The policies in {@code library/}, one to a file. */
public final class Library {
    public static final List<String> NAMES = List.of(
            "anonymous-bindings",
            "control-plane-machines",
            "control-plane-nodes",
            "control-plane-tolerations",
            "manual-endpoints",
            "mutable-image-tags",
            "protected-namespaces",
            "protected-objects",
            "required-labels",
            "static-volume-claims",
            "wildcard-ingress");

    private static final Pattern PLAIN_TEXT = Pattern.compile("[-A-Za-z0-9_.:/*]*");

    /**
     * @param aboutContent the rule is about what an object holds, so it binds the control plane too
     * @param aboutCaller it forbids people what controllers do all the time, so an existing object does not tell
     * @param parameters the defaults, which also give each parameter's type
     * @param entry the defaults for each element of a parameter that is a list of objects
     * @param precondition a cheap test that lets most requests by
     * @param workloads what to tell whoever applies a workload whose Pods or claims the rule would meet
     */
    record Definition(
            boolean aboutContent,
            boolean aboutCaller,
            Map<String, JsonNode> parameters,
            Map<String, JsonNode> entry,
            List<RuleTemplate> rules,
            @Nullable String precondition,
            List<GuardrailEntry.Check> validations,
            List<GuardrailEntry.Check> workloads) {}

    /** A rule that holds only {@code when} a parameter is true, or is repeated {@code forEach} element of one. */
    record RuleTemplate(
            List<String> apiGroups,
            List<String> resources,
            List<GuardrailEntry.Operation> operations,
            @Nullable String when,
            @Nullable String forEach) {

        Stream<GuardrailEntry.Rule> expand(JsonNode parameters) {
            if (forEach != null) {
                return parameters
                        .path(forEach)
                        .valueStream()
                        .map(each -> new GuardrailEntry.Rule(
                                List.of(each.path("group").asText()),
                                List.of(),
                                List.of(each.path("resource").asText("*")),
                                operations));
            }
            return when == null || parameters.path(when).asBoolean()
                    ? Stream.of(new GuardrailEntry.Rule(apiGroups, List.of(), resources, operations))
                    : Stream.empty();
        }
    }

    private Library() {}

    /** Whether an existing object shows if the entry would refuse it. */
    static boolean canAudit(Cel cel, String name, GuardrailEntry entry) {
        return entry.rules().isEmpty()
                ? !load(cel, name).aboutCaller()
                : entry.validations().stream()
                        .noneMatch(check -> check.expression().contains("userInfo")
                                || check.expression().contains("authorizer"));
    }

    static Definition load(Cel cel, String name) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException(
                    "it has no rules and validations, and the library has only " + String.join(", ", NAMES));
        }
        String file = "library/" + name + ".yaml";
        // Under "define", a file names pieces of CEL for its own use.
        JsonNode pieces = Cel.parse(Library.class, file).path("define");
        var snippets = new Snippets(cel, pieces);
        for (var piece : pieces.properties()) {
            snippets = snippets.define(piece.getKey());
        }
        return Json.MAPPER.convertValue(snippets.cel().load(Library.class, file, JsonNode.class), Definition.class);
    }

    /** The given parameters over the defaults. A mistyped one is an error, as it would otherwise protect nothing. */
    static ObjectNode parameters(Definition definition, @Nullable JsonNode given) {
        return complete(
                "parameters",
                definition.parameters(),
                definition.entry(),
                requireNonNullElse(given, Json.MAPPER.createObjectNode()));
    }

    private static ObjectNode complete(
            String path, Map<String, JsonNode> defaults, Map<String, JsonNode> entry, JsonNode given) {
        if (!given.isObject()) {
            throw new IllegalArgumentException(path + " must be an object with " + defaults.keySet());
        }
        ObjectNode all = Json.MAPPER.createObjectNode().setAll(defaults);
        for (var field : given.properties()) {
            String at = path + "." + field.getKey();
            JsonNode example = defaults.get(field.getKey());
            if (example == null) {
                throw new IllegalArgumentException(at + " is unknown; there are " + defaults.keySet());
            }
            if (example.getNodeType() != field.getValue().getNodeType()) {
                throw new IllegalArgumentException(
                        at + " must be of type " + example.getNodeType().name().toLowerCase(Locale.ROOT));
            }
            boolean holdsEntries = !entry.isEmpty() && example.path(0).isObject();
            if (holdsEntries) {
                ArrayNode entries = all.putArray(field.getKey());
                field.getValue()
                        .forEach(each -> entries.add(complete(at + "[" + entries.size() + "]", entry, Map.of(), each)));
            } else {
                (example.isArray()
                                ? field.getValue().valueStream()
                                : Stream.of(field.getValue()).filter(JsonNode::isTextual))
                        .forEach(value -> checkText(at, value));
                all.set(field.getKey(), field.getValue());
            }
        }
        return all;
    }

    /** The library turns these into patterns, in which only the dot and the star need care. */
    private static void checkText(String path, JsonNode value) {
        if (!value.isTextual() || !PLAIN_TEXT.matches(value.asText())) {
            throw new IllegalArgumentException(path + " takes names, in which * stands for any text, and not " + value);
        }
    }
}
