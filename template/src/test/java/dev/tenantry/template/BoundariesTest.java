package dev.tenantry.template;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each limit that docs/templates.md gives as an exact number, at that number and one above. */
class BoundariesTest {
    static Stream<Arguments> limits() {
        return Stream.of(
                limit("template size", 262_144, "a"::repeat),
                limit("nesting", 100, n -> "{{ if 1 }}".repeat(n) + "{{ end }}".repeat(n)),
                limit("nesting", 100, n -> "{{ " + "(".repeat(n) + "1" + ")".repeat(n) + " }}"),
                limit("variable", 1000, n -> "{{ $a := 1 }}".repeat(n)),
                limit(
                        "template call depth",
                        100,
                        n ->
                                "{{ define `a` }}{{ if gt . 1 }}{{ template `a` sub . 1 }}{{ end }}{{ end }}{{ template `a` "
                                        + n + " }}"),
                limit("string size", 2_097_152, n -> "{{ repeat " + n + " `a` | len }}"),
                limit("output size", 2_097_152, n -> "{{ repeat " + (n - 1) + " `a` }}a"),
                limit(
                        "value nesting",
                        100,
                        n -> "{{ $a := 1 }}{{ range " + n + " }}{{ $a = list $a }}{{ end }}{{ toJson $a }}"),
                limit("regex size", 1000, n -> "{{ regexMatch `[" + "a".repeat(n - 2) + "]` `a` }}"),
                limit("regex nesting", 100, n -> "{{ regexMatch `" + "(".repeat(n) + ")".repeat(n) + "` `a` }}"),
                limit("precision", 1000, n -> "{{ printf `%." + n + "f` 1.5 }}"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("limits")
    void itRendersAtTheLimitAndNamesItOneAbove(String limit, int most, IntFunction<String> source) {
        assertThatCode(() -> render(source.apply(most))).doesNotThrowAnyException();
        assertThatThrownBy(() -> render(source.apply(most + 1)))
                .hasMessageContaining("exceeded the " + limit + " limit");
    }

    private static Arguments limit(String name, int most, IntFunction<String> source) {
        return Arguments.of(name, most, source);
    }

    private static void render(String source) {
        Template.parse(source).render(Map.of(), MissingKey.ERROR);
    }
}
