package dev.tenantry.inspect.lint;

import static java.util.Comparator.comparing;

import dev.tenantry.inspect.manifest.Value;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the line of the field that a message starts with, such as {@code spec.options[image].values[0]: ...}. */
final class FieldLines {
    private FieldLines() {}

    /** Where the file lacks the field, as when a class gives it, this is the line of the nearest one around it. */
    static int of(Value root, String message) {
        return within(root, "." + message, root.line());
    }

    private static int within(Value value, String path, int line) {
        if (value instanceof Value.Mapping mapping) {
            for (String key : mapping.entries().keySet().stream()
                    .sorted(comparing(String::length).reversed())
                    .toList()) {
                Optional<String> rest = after(path, key);
                if (rest.isPresent()) {
                    return within(mapping.get(key), rest.get(), mapping.lineOf(key));
                }
            }
        } else if (value instanceof Value.Sequence list) {
            for (int i = 0; i < list.items().size(); i++) {
                Value item = list.items().get(i);
                Optional<String> rest = after(path, Integer.toString(i))
                        .or(() -> after(path, item.get("name").asText()));
                if (rest.isPresent()) {
                    return within(item, rest.get(), item.line());
                }
            }
        }
        return line;
    }

    private static Optional<String> after(String path, String step) {
        return Stream.of("." + step, "[" + step + "]")
                .filter(path::startsWith)
                .map(start -> path.substring(start.length()))
                .filter(rest -> rest.isEmpty() || ".[: ".contains(rest.substring(0, 1)))
                .findFirst();
    }
}
