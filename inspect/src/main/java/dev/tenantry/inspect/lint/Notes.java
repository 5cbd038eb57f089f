package dev.tenantry.inspect.lint;

import dev.tenantry.api.OptionType;
import dev.tenantry.inspect.manifest.Manifest;
import dev.tenantry.model.definitions.Definitions;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Takes what a check has to say of one object. Each message starts with the path of its field. */
record Notes(
        Manifest manifest,
        Definitions all,
        Predicate<String> isRefused,
        boolean partial,
        Consumer<LintFinding> found,
        Consumer<String> skipped) {
    void error(String message) {
        add(LintFinding.Severity.error, message);
    }

    void warning(String message) {
        add(LintFinding.Severity.warning, message);
    }

    /** To follow "not checked:". */
    void unchecked(String what) {
        skipped.accept(what);
    }

    /** For a reference to an object that is not there. */
    void missing(Class<?> kind, String name, String message) {
        if (partial) {
            unchecked("whether the " + kind.getSimpleName() + " \"" + name + "\" exists, and what depends on it");
        } else if (!isRefused.test(kind.getSimpleName() + "/" + name)) {
            error(message
                    + NearName.hint(
                            name,
                            kind == OptionType.class
                                    ? all.resolver().options().keySet()
                                    : all.all(kind).stream()
                                            .map(object -> ((HasMetadata) object)
                                                    .getMetadata()
                                                    .getName())
                                            .toList()));
        }
    }

    private void add(LintFinding.Severity severity, String message) {
        String fromItsPath = message.substring(Math.max(0, message.indexOf("spec.")));
        found.accept(LintFinding.in(manifest, FieldLines.of(manifest.root(), fromItsPath), severity, message));
    }
}
