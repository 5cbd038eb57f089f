package dev.tenantry.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.tenantry.inspect.Printable;
import dev.tenantry.model.preview.Effect;
import dev.tenantry.model.preview.Preview;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays a preview out for people. Each heading has its first effects, and a count of the rest. */
record PreviewView(Preview preview) {
    /** Three such sections fit into a comment on a pull request. */
    private static final int SHOWN = 50;

    private static final int LONGEST_CELL = 300;

    void text(Screen screen) {
        sections().forEach((impact, effects) -> {
            screen.line(tone(impact).of(impact.heading() + " (" + effects.size() + ")"));
            screen.table(
                    "  ",
                    effects.stream()
                            .limit(SHOWN)
                            .map(effect -> cells(effect).map(Screen::plain).toList())
                            .toList());
            rest(effects).ifPresent(more -> screen.line(Screen.plain("  " + more)));
            screen.line();
        });
        preview.notJudged().forEach(what -> screen.line(Screen.Tone.DOUBTFUL.of("not judged: "), Screen.plain(what)));
        screen.line(Screen.plain(summary()));
    }

    String markdown() {
        var text = new StringBuilder("### Tenantry preview\n\n" + summary() + "\n");
        sections().forEach((impact, effects) -> {
            text.append("\n#### " + impact.heading() + " (" + effects.size()
                    + ")\n\n| topic | where | what | effect |\n|---|---|---|---|\n");
            effects.stream()
                    .limit(SHOWN)
                    .forEach(effect ->
                            text.append(cells(effect).map(PreviewView::code).collect(joining(" | ", "| ", " |\n"))));
            rest(effects).ifPresent(more -> text.append("\n" + more + "\n"));
        });
        if (!preview.notJudged().isEmpty()) {
            text.append(preview.notJudged().stream()
                    .map(what -> "- " + code(what) + "\n")
                    .collect(joining("", "\n#### Not judged\n\n", "")));
        }
        return text.toString();
    }

    private String summary() {
        return preview.effects().isEmpty() && preview.notJudged().isEmpty()
                ? "Nothing would change."
                : "Breaks: %d, worth a look: %d, other changes: %d, not judged: %d"
                        .formatted(
                                preview.count(Effect.Impact.breaks),
                                preview.count(Effect.Impact.warns),
                                preview.count(Effect.Impact.changes),
                                preview.notJudged().size());
    }

    private Map<Effect.Impact, List<Effect>> sections() {
        return preview.effects().stream().collect(groupingBy(Effect::impact, TreeMap::new, Collectors.toList()));
    }

    private static Screen.Tone tone(Effect.Impact impact) {
        return switch (impact) {
            case breaks -> Screen.Tone.BAD;
            case warns -> Screen.Tone.DOUBTFUL;
            case changes -> Screen.Tone.STRONG;
        };
    }

    private static Stream<String> cells(Effect effect) {
        return Stream.of(
                effect.topic().name(),
                Stream.of(effect.namespace(), effect.tenant(), "-")
                        .filter(place -> !place.isEmpty())
                        .findFirst()
                        .orElseThrow(),
                effect.object(),
                effect.message());
    }

    private static Optional<String> rest(List<Effect> effects) {
        return Optional.of(effects.size() - SHOWN)
                .filter(more -> more > 0)
                .map(more -> "and " + more + " more, which -o json lists");
    }

    /** Tenants choose these texts, and in a code span nothing is a link, a mention or HTML. */
    private static String code(String text) {
        String shown = Printable.line(text.length() > LONGEST_CELL ? text.substring(0, LONGEST_CELL) + "..." : text);
        return "`" + shown.replace('`', '\'').replace('|', '¦') + "`";
    }
}
