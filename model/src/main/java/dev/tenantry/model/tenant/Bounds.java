package dev.tenantry.model.tenant;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.re2j.Pattern;
import dev.tenantry.api.Field;
import dev.tenantry.api.Form;
import dev.tenantry.api.GlobalTenantResourceSpec;
import dev.tenantry.api.Json;
import dev.tenantry.api.TenantPolicySpec;
import dev.tenantry.api.TenantResourceSpec;
import dev.tenantry.api.TenantSpec;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Holds what no API server has seen, such as a merged or an imported spec, against the bounds and forms of the schema. */
public final class Bounds {
    private static final Map<String, Class<?>> SPECS = Map.of(
            "Tenant", TenantSpec.class,
            "TenantPolicy", TenantPolicySpec.class,
            "TenantResource", TenantResourceSpec.class,
            "GlobalTenantResource", GlobalTenantResourceSpec.class);
    private static final Map<Form, Pattern> PATTERNS = Stream.of(Form.values())
            .collect(toMap(form -> form, form -> Pattern.compile(form.pattern().orElse("(?s).*"))));

    private final List<String> faults = new ArrayList<>();

    private final boolean countsEntries;

    private Bounds(boolean countsEntries) {
        this.countsEntries = countsEntries;
    }

    /** The lists of a class and a Tenant may each be full, so only the texts count. */
    static List<String> ofMerged(JsonNode spec) {
        var bounds = new Bounds(false);
        bounds.fields("spec", spec, TenantSpec.class);
        return bounds.faults;
    }

    public static List<String> faults(ObjectNode manifest) {
        var bounds = new Bounds(true);
        String kind = manifest.path("kind").asText();
        bounds.text(
                "metadata.name",
                manifest.at("/metadata/name").asText(),
                kind.equals("Tenant") ? Form.DNS_LABEL : Form.DNS_SUBDOMAIN);
        bounds.fields("spec", manifest.path("spec"), requireNonNull(SPECS.get(kind)));
        return bounds.faults;
    }

    private void fields(String path, JsonNode object, Class<?> type) {
        for (RecordComponent component : type.getRecordComponents()) {
            JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
            String name = renamed == null ? component.getName() : renamed.value();
            if (object.has(name)) {
                value(
                        path + "." + name,
                        object.get(name),
                        component.getGenericType(),
                        component.getAnnotation(Field.class));
            }
        }
    }

    private void value(String path, JsonNode value, Type type, Field field) {
        if (type instanceof ParameterizedType container) {
            Type element = container.getActualTypeArguments()[value.isArray() ? 0 : 1];
            atMost(path + " has %d entries", countsEntries ? value.size() : 0, field.max());
            for (int i = 0; value.isArray() && i < value.size(); i++) {
                value(path + "[" + i + "]", value.get(i), element, field);
            }
            value.properties().forEach(entry -> {
                String entryPath = path + "[" + Json.write(entry.getKey()) + "]";
                text("the key of " + entryPath, entry.getKey(), field.keys());
                value(entryPath, entry.getValue(), element, field);
            });
        } else if (type.equals(String.class)) {
            text(path, value.asText(), field.form());
        } else if (type.equals(Integer.class)) {
            atMost(path + " is %d", value.asInt(), field.max());
        } else if (type instanceof Class<?> nested && nested.isRecord()) {
            fields(path, value, nested);
        }
    }

    private void text(String what, String text, Form form) {
        // As the API server counts.
        int length = text.codePointCount(0, text.length());
        atMost(what + " has %d characters", length, form.maxLength());
        if (length <= form.maxLength() && !requireNonNull(PATTERNS.get(form)).matches(text)) {
            faults.add(what + " is not a valid "
                    + form.name().toLowerCase(Locale.ROOT).replace('_', ' '));
        }
    }

    private void atMost(String what, int amount, int max) {
        if (amount > max) {
            faults.add(what.replace("%d", Integer.toString(amount)) + ", and the most is " + max);
        }
    }
}
