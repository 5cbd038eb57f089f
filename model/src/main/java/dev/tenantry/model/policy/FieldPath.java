package dev.tenantry.model.policy;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A path such as {@code a.b[*].c}: runs of keys, with a list walked between each run and the next. */
record FieldPath(List<List<String>> runs) {
    private static final String PLAIN = "[A-Za-z0-9_-]+";
    private static final Pattern STEP = Pattern.compile("\\[\\*]|\\[\"([^\"]+)\"]|(" + PLAIN + ")");

    /** The schema has checked the syntax. */
    static FieldPath parse(String text) {
        var runs = new ArrayList<List<String>>();
        var run = new ArrayList<String>();
        for (Matcher step = STEP.matcher(text); step.find(); ) {
            if (step.group().equals("[*]")) {
                runs.add(List.copyOf(run));
                run.clear();
            } else {
                run.add(requireNonNullElse(step.group(1), step.group(2)));
            }
        }
        runs.add(List.copyOf(run));
        return new FieldPath(List.copyOf(runs));
    }

    /** The keys from the innermost list's element, or from the object, to the value. */
    List<String> leaf() {
        return runs.get(runs.size() - 1);
    }

    /** For a path that walks no list. */
    JsonPointer pointer() {
        return append(JsonPointer.empty(), leaf());
    }

    /** How one run is written within the whole path. */
    String text(int run) {
        String text = runs.get(run).stream()
                .map(key -> key.matches(PLAIN) ? "." + key : "[\"" + key + "\"]")
                .collect(joining());
        return run == 0 ? text.substring(1) : text;
    }

    String text() {
        return IntStream.range(0, runs.size()).mapToObj(this::text).collect(joining("[*]"));
    }

    FieldPath under(String prefix) {
        return parse(prefix + "." + text());
    }

    /** Where in an object the {@link #leaf} starts from. */
    List<JsonPointer> holders(JsonNode object) {
        Stream<JsonPointer> holders = Stream.of(JsonPointer.empty());
        for (List<String> run : runs.subList(0, runs.size() - 1)) {
            holders = holders.map(holder -> append(holder, run))
                    .flatMap(list -> IntStream.range(0, object.at(list).size()).mapToObj(list::appendIndex));
        }
        return holders.toList();
    }

    /** The path to the value under one of the {@link #holders}, with its indexes. */
    String textAt(JsonPointer holder) {
        var text = new StringBuilder();
        JsonPointer rest = holder;
        for (int run = 0; run < runs.size() - 1; run++) {
            for (int key = 0; key < runs.get(run).size(); key++) {
                rest = rest.tail();
            }
            text.append(text(run)).append('[').append(rest.getMatchingIndex()).append(']');
            rest = rest.tail();
        }
        return text + text(runs.size() - 1);
    }

    static JsonPointer append(JsonPointer start, List<String> keys) {
        JsonPointer pointer = start;
        for (String key : keys) {
            pointer = pointer.appendProperty(key);
        }
        return pointer;
    }
}
