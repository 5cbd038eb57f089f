package dev.tenantry.model.admission;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Preset;
import dev.tenantry.common.Webhook;
import io.fabric8.kubernetes.api.model.admissionregistration.v1.MutatingWebhook;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads admission objects from resource files. In them, {@code $name} stands for an expression: one of those in
 * {@code shared.yaml}, or a value that the caller gives.
 */
public final class Cel {
    private static final Pattern MACRO = Pattern.compile("\\$([a-z][A-Za-z]+)");
    private static final KubernetesSerialization YAML = new KubernetesSerialization(new ObjectMapper(), false);

    private final Map<String, String> macros;

    private Cel(Map<String, String> macros) {
        this.macros = macros;
    }

    public static Cel of(Installation installation) {
        var cel = new Cel(Map.of())
                .with("operator", literal(installation.username()))
                .with("systemNamespaces", literal(installation.systemNamespaces()))
                .with("cordonExempt", literal(installation.cordonExempt()))
                .with("isComponent", isComponent(installation.preset()));
        for (var shared : parse(Cel.class, "shared.yaml").properties()) {
            cel = cel.with(shared.getKey(), "(" + cel.expand(shared.getValue().asText()) + ")");
        }
        return cel;
    }

    /** Whether the caller is one of the platform's own. Most clusters name none, and then pay nothing for the question. */
    private static String isComponent(Preset preset) {
        return preset.users().isEmpty() && preset.groups().isEmpty()
                ? "false"
                : "(request.userInfo.username in %s || request.userInfo.?groups.orValue([]).exists(g, g in %s))"
                        .formatted(literal(preset.users()), literal(preset.groups()));
    }

    /** A string or a list of strings as CEL source. JSON's escapes are a subset of CEL's, so text stays text. */
    public static String literal(Object value) {
        return Json.write(value);
    }

    public Cel with(String name, String expression) {
        var more = new HashMap<>(macros);
        more.put(name, expression);
        return new Cel(more);
    }

    /** Reads a file that lies beside {@code owner}. */
    public <T> T load(Class<?> owner, String file, Class<T> type) {
        return YAML.convertValue(expandAll(parse(owner, file)), type);
    }

    public Webhook webhook(Webhook.Phase phase, Class<?> owner, String file, Webhook.Handler handler) {
        return new Webhook(phase, load(owner, file, MutatingWebhook.class), handler);
    }

    public static JsonNode parse(Class<?> owner, String file) {
        return YAML.unmarshal(requireNonNull(owner.getResourceAsStream(file), file), JsonNode.class);
    }

    private JsonNode expandAll(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(expandAll(field.getValue())));
        } else if (node instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, expandAll(array.get(i)));
            }
        }
        return node.isTextual() ? TextNode.valueOf(expand(node.asText())) : node;
    }

    public String expand(String source) {
        return MACRO.matcher(source.strip())
                .replaceAll(
                        found -> Matcher.quoteReplacement(requireNonNull(macros.get(found.group(1)), found.group())));
    }
}
