package dev.tenantry.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** What was released must keep working. {@code -Dcrds.baseline} takes additions into the baseline, and nothing else. */
class CrdBaselineTest {
    private static final Path BASELINE = Path.of("api/src/test/resources/crd-baseline.txt");
    private static final Set<String> MAY_GROW = Set.of("enum", "shortNames", "categories", "columns");
    private static final Set<String> MAY_SHRINK = Set.of("required", "rules");

    @Test
    void theCrdsHaveOnlyGainedSinceTheBaseline() throws IOException {
        var current = new TreeMap<String, JsonNode>();
        try (var files = Files.list(Path.of("charts/tenantry/files/crds"))) {
            for (Path file : files.toList()) {
                flatten(yaml(Files.readString(file)), current);
            }
        }
        var released = new TreeMap<String, JsonNode>();
        Files.readAllLines(BASELINE)
                .forEach(line -> released.put(line.split(" ", 2)[0], Json.read(line.split(" ", 2)[1], JsonNode.class)));

        assertThat(released.entrySet().stream()
                        .flatMap(field -> breaks(
                                        field.getValue(), withoutHarmlessRules(field.getKey(), current, released))
                                .map(what -> field.getKey() + ": " + what)))
                .isEmpty();
        if (System.getProperty("crds.baseline") != null) {
            Files.write(
                    BASELINE,
                    current.entrySet().stream()
                            .map(field -> field.getKey() + " " + field.getValue())
                            .toList());
        } else {
            assertThat(released.keySet())
                    .as("new fields: run mvn test -Dtest=CrdBaselineTest -Dcrds.baseline")
                    .isEqualTo(current.keySet());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
{type: string}    | {type: integer}      | type
{enum: [a, b]}    | {enum: [a]}          | enum
{}                | {enum: [a]}          | enum
{enum: [a]}       | {enum: [a, b]}       |
{maxLength: 9}    | {maxLength: 8}       | maxLength
{maxLength: 9}    | {maxLength: 10}      |
{minimum: 1}      | {minimum: 2}         | minimum
{}                | {required: [a]}      | required
{required: [a]}   | {}                   |
{default: a}      | {default: b}         | default
{rules: [a]}      | {rules: [a, b]}      | rules
{pattern: a}      | {}                   |
            {pattern: ^(a)$}  | '{pattern: ^(a|b)$}' |
            {pattern: ^(a)$}  | {pattern: ^(b)$}     | pattern
{}                |                      | removed
""")
    void onlyWhatNarrowsOrChangesIsABreak(String before, String after, String broken) {
        assertThat(breaks(yaml(before), after == null ? null : yaml(after)))
                .containsExactlyElementsOf(Stream.ofNullable(broken).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        has(self.b) || self.a > 1 ; 0
        !has(self.new) || false   ; 0
        self.a != 'new' || false  ; 0
        !has(self.a) || false     ; 1
        self.a != 'old' || false  ; 1
        self.a > 2                ; 1
        """)
    void aRuleMayWidenOrJudgeOnlyWhatIsNew(String rule, int breaks) {
        Map<String, JsonNode> released = Map.of("x", yaml("{rules: [self.a > 1]}"), "x.a", yaml("{enum: [old]}"));
        JsonNode now = withoutHarmlessRules(
                "x", Map.of("x", Json.MAPPER.valueToTree(Map.of("rules", List.of(rule)))), released);
        assertThat(breaks(released.get("x"), now)).hasSize(breaks);
    }

    /** Harmless is a released rule behind another alternative, and one that asks nothing without a new field or value. */
    private static JsonNode withoutHarmlessRules(
            String path, Map<String, JsonNode> current, Map<String, JsonNode> released) {
        JsonNode field = current.containsKey(path) ? current.get(path).deepCopy() : null;
        if (field != null && field.get("rules") instanceof ArrayNode rules) {
            rules.removeIf(rule -> {
                Matcher guard = Pattern.compile("(?:!has\\(self[.](\\w+)\\)|self[.](\\w+) != '(\\w+)') [|][|] .*")
                        .matcher(rule.asText());
                boolean onlyNew = guard.matches()
                        && (guard.group(1) != null
                                ? !released.containsKey(path + "." + guard.group(1))
                                : released.get(path + "." + guard.group(2)).has("enum")
                                        && !released.get(path + "." + guard.group(2))
                                                .path("enum")
                                                .toString()
                                                .contains('"' + guard.group(3) + '"'));
                return onlyNew
                        || released.get(path)
                                .path("rules")
                                .valueStream()
                                .anyMatch(old -> rule.asText().endsWith(" || " + old.asText()));
            });
        }
        return field;
    }

    private static Stream<String> breaks(JsonNode before, JsonNode after) {
        if (after == null) {
            return Stream.of("removed");
        }
        return Stream.concat(before.propertyStream(), after.propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .filter(key -> !keepsWorking(key, before.path(key), after.path(key)));
    }

    private static boolean keepsWorking(String key, JsonNode before, JsonNode after) {
        if (MAY_SHRINK.contains(key)) {
            return includes(before, after);
        }
        if (after.isMissingNode() && key.matches("enum|pattern|m(ax|in).*")) {
            return true;
        }
        // A pattern may gain an alternative at its end.
        if (key.equals("pattern")
                && after.asText().startsWith(before.asText().replaceFirst("\\)\\$$", "|"))
                && !before.isMissingNode()) {
            return true;
        }
        if (MAY_GROW.contains(key)) {
            return includes(after, before) && !(key.equals("enum") && before.isMissingNode());
        }
        if (key.matches("m(ax|in).*") && !before.isMissingNode()) {
            return key.startsWith("max")
                    ? after.asDouble() >= before.asDouble()
                    : after.asDouble() <= before.asDouble();
        }
        return before.equals(after);
    }

    private static boolean includes(JsonNode all, JsonNode some) {
        return all.valueStream().toList().containsAll(some.valueStream().toList());
    }

    private static void flatten(JsonNode crd, Map<String, JsonNode> fields) {
        for (JsonNode version : crd.at("/spec/versions")) {
            String name = crd.at("/spec/names/kind").asText() + "/"
                    + version.path("name").asText();
            ObjectNode kind = crd.at("/spec/names").deepCopy();
            kind.set("scope", crd.at("/spec/scope"));
            kind.setAll(version.<ObjectNode>deepCopy().retain("served", "subresources"));
            version.path("additionalPrinterColumns")
                    .forEach(column -> kind.withArrayProperty("columns").add(column.path("name")));
            fields.put(name, kind);
            flatten(name + ":", version.at("/schema/openAPIV3Schema"), fields);
        }
    }

    private static void flatten(String path, JsonNode schema, Map<String, JsonNode> fields) {
        ObjectNode own = schema.<ObjectNode>deepCopy()
                .without(List.of(
                        "description", "properties", "items", "additionalProperties", "x-kubernetes-validations"));
        schema.path("x-kubernetes-validations")
                .forEach(rule -> own.withArrayProperty("rules").add(rule.path("rule")));
        fields.put(path, own);
        schema.path("properties")
                .properties()
                .forEach(field -> flatten(path + "." + field.getKey(), field.getValue(), fields));
        Stream.of("items", "additionalProperties")
                .filter(schema::has)
                .forEach(inner -> flatten(path + "[]", schema.get(inner), fields));
    }

    private static JsonNode yaml(String text) {
        return Json.MAPPER.valueToTree(new Load(LoadSettings.builder().build()).loadFromString(text));
    }
}
