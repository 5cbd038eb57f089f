package dev.tenantry.cli.importer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.inspect.manifest.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A field of an object that is being converted. It remembers what was read, so that whatever no converter has looked
 * at is reported rather than dropped.
 */
final class Cursor {
    /** Maps and lists in Kubernetes' objects that hold only strings. */
    private static final Set<String> TEXT_KEYS =
            Set.of("labels", "annotations", "matchLabels", "nodeSelector", "values", "stringData");

    private final Manifest manifest;
    private final Consumer<Remark> report;
    private final String path;
    private final Value value;
    private final Map<String, Cursor> opened = new HashMap<>();
    private boolean taken;

    private Cursor(Manifest manifest, Consumer<Remark> report, String path, Value value) {
        this.manifest = manifest;
        this.report = report;
        this.path = path;
        this.value = value;
    }

    static Cursor of(Manifest manifest, Consumer<Remark> report) {
        return new Cursor(manifest, report, "", manifest.root());
    }

    Manifest manifest() {
        return manifest;
    }

    boolean isPresent() {
        return !value.isAbsent();
    }

    boolean saysNothing() {
        return value.saysNothing();
    }

    boolean isTaken() {
        return taken;
    }

    Cursor get(String key) {
        expect(Value.Mapping.class, "a map");
        String step = !key.matches("\\w+") ? "[" + Json.write(key) + "]" : path.isEmpty() ? key : "." + key;
        return open(step, value.get(key));
    }

    SortedMap<String, Cursor> entries() {
        expect(Value.Mapping.class, "a map");
        var entries = new TreeMap<String, Cursor>();
        if (value instanceof Value.Mapping mapping) {
            mapping.entries().keySet().forEach(key -> entries.put(key, get(key)));
        }
        return entries;
    }

    List<Cursor> items() {
        expect(Value.Sequence.class, "a list");
        var items = new ArrayList<Cursor>();
        value.children().forEach(item -> items.add(open("[" + items.size() + "]", item)));
        return items;
    }

    /** Empty if it is absent, which Capsule does not tell apart either. */
    String text() {
        expect(Value.Scalar.class, "a string");
        taken = true;
        return value.asText();
    }

    String textOr(String fallback) {
        return text().isEmpty() ? fallback : text();
    }

    String required() {
        if (text().isEmpty()) {
            throw invalid("is required");
        }
        return text();
    }

    /** The first is the default. */
    String oneOf(String... choices) {
        String chosen = textOr(choices[0]);
        if (!List.of(choices).contains(chosen)) {
            throw invalid("must be one of " + String.join(", ", choices));
        }
        return chosen;
    }

    List<String> texts() {
        return items().stream().map(Cursor::text).toList();
    }

    SortedMap<String, String> textMap() {
        var texts = new TreeMap<String, String>();
        entries().forEach((key, entry) -> texts.put(key, entry.text()));
        return texts;
    }

    boolean flag(boolean fallback) {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "" -> fallback;
            case "true", "yes", "y", "on" -> true;
            case "false", "no", "n", "off" -> false;
            default -> throw invalid("must be true or false");
        };
    }

    int count() {
        if (!text().matches("[0-9]{1,9}")) {
            throw invalid("must be a whole number");
        }
        return value instanceof Value.Scalar scalar && scalar.meaning() instanceof Number number
                ? number.intValue()
                : Integer.parseInt(text());
    }

    /** All of it, with the types that YAML gives it. */
    JsonNode freeForm() {
        taken = true;
        return value.toJson(Set.of());
    }

    /** All of a Kubernetes object or spec, with strings where only strings can stand. */
    ObjectNode object() {
        expect(Value.Mapping.class, "a map");
        taken = true;
        var textKeys = new HashSet<>(TEXT_KEYS);
        if (!value.get("apiVersion").asText().matches("v1|(apps|batch|networking[.]k8s[.]io)/v1|")) {
            textKeys.remove("values"); // Other projects keep Helm values under that name.
        } else if (Set.of("ConfigMap", "Secret").contains(value.get("kind").asText())) {
            textKeys.add("data");
        }
        return value.toJson(textKeys) instanceof ObjectNode object ? object : Json.MAPPER.createObjectNode();
    }

    /** For what the server sets, and what has no effect on tenants. */
    void skip() {
        taken = true;
    }

    void lose(String message) {
        leave(Remark.Severity.lost, message);
    }

    void drop(String message) {
        leave(Remark.Severity.dropped, message);
    }

    /** Leaves the field behind, and says so unless it is empty. */
    void leave(Remark.Severity severity, String message) {
        taken = true;
        if (!saysNothing()) {
            report(severity, message);
        }
    }

    void note(String message) {
        report(Remark.Severity.note, message);
    }

    void report(Remark.Severity severity, String message) {
        report.accept(new Remark(severity, manifest.source(), value.line(), Capsule.describe(manifest), path, message));
    }

    BadInput invalid(String cause) {
        return new BadInput(
                manifest.source(), value.line(), Capsule.describe(manifest).strip() + ": " + path + " " + cause);
    }

    /** An unknown field may be a restriction, so it counts as a lost one. */
    void reportUnread() {
        if (taken) {
            return;
        }
        var known = Set.copyOf(opened.values());
        for (Cursor child : value instanceof Value.Mapping
                ? entries().values()
                : value instanceof Value.Sequence ? items() : List.<Cursor>of()) {
            boolean unreadScalar = child.value instanceof Value.Scalar && child.isPresent() && !child.taken;
            if (known.contains(child) && !unreadScalar) {
                child.reportUnread();
            } else {
                child.report(Remark.Severity.lost, "unknown field");
            }
        }
    }

    private Cursor open(String step, Value child) {
        return opened.computeIfAbsent(step, key -> new Cursor(manifest, report, path + step, child));
    }

    private void expect(Class<? extends Value> type, String name) {
        if (isPresent() && !type.isInstance(value)) {
            throw invalid("must be " + name);
        }
    }
}
