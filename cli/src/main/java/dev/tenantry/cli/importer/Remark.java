package dev.tenantry.cli.importer;

import static java.util.stream.Collectors.joining;

import dev.tenantry.inspect.manifest.BadInput;
import java.util.stream.Stream;

/**
 * Something that did not come over as it was.
 *
 * @param line counted from 1, or 0 for an object that came from a cluster
 */
public record Remark(Severity severity, String source, int line, String object, String path, String message) {
    public enum Severity {
        /** Something that Capsule refused would be allowed, or may be. */
        lost,
        /** Something that Capsule did is no longer done, and it restricted nobody. */
        dropped,
        /** It came over, with a difference or with something left to do. */
        note
    }

    /** One line, which cannot drive a terminal. */
    public String describe() {
        return BadInput.printable(Stream.of(severity.name(), BadInput.place(source, line), object, path, message)
                .filter(part -> !part.isEmpty())
                .collect(joining(": ")));
    }
}
