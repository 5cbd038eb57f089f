package dev.tenantry.inspect.lint;

import static java.util.Comparator.comparing;

import dev.tenantry.inspect.manifest.BadInput;
import dev.tenantry.inspect.manifest.Manifest;
import java.util.Comparator;

/** The {@code line} is 0 for a whole file. {@code object} is as in {@code Tenant/solar}, or empty. */
public record LintFinding(String file, int line, Severity severity, String object, String message) {
    static final Comparator<LintFinding> BY_PLACE = comparing(LintFinding::file).thenComparingInt(LintFinding::line);

    public enum Severity {
        error,
        warning
    }

    static LintFinding in(Manifest manifest, int line, Severity severity, String message) {
        return new LintFinding(manifest.source(), line, severity, manifest.kind() + "/" + manifest.name(), message);
    }

    public String describe() {
        return BadInput.printable(BadInput.place(file, line) + ": " + severity + ": " + text());
    }

    /** A workflow command, by which GitHub shows it beside the line. */
    public String forGitHub() {
        return "::" + severity + " file=" + escaped(file).replace(":", "%3A").replace(",", "%2C")
                + (line == 0 ? "" : ",line=" + line) + "::" + escaped(text());
    }

    private String text() {
        return object.isEmpty() ? message : object + ": " + message;
    }

    private static String escaped(String text) {
        return BadInput.printable(text).replace("%", "%25");
    }
}
