package dev.tenantry.cli;

import dev.tenantry.api.Json;
import dev.tenantry.common.Installation;
import dev.tenantry.inspect.Printable;
import dev.tenantry.inspect.lint.Lint;
import dev.tenantry.inspect.lint.LintFinding;
import dev.tenantry.inspect.lint.OwnManifests;
import dev.tenantry.model.admission.Distribution;
import dev.tenantry.model.definitions.Definitions;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "lint",
        description = {
            "Checks manifests of Tenantry's kinds, with no cluster.",
            "An error makes the exit status 1. Other kinds are skipped."
        },
        footer = {
            "%nExamples:",
            "  tenantry lint -f fleet/",
            "  kustomize build . | tenantry lint -f -",
            "  tenantry lint -f fleet/ -o github"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class LintCommand implements Callable<Integer> {
    enum Format {
        text,
        json,
        github
    }

    @Spec
    private CommandSpec spec;

    @Mixin
    private FileFlags files;

    @Option(
            names = "--partial",
            description = "What the files refer to may be elsewhere, so a missing class, Tenant or option is no error.")
    private boolean partial;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}.")
    private Format format = Format.text;

    @Override
    public Integer call() {
        OwnManifests read = files.read();
        Lint lint = Lint.of(
                read,
                new Definitions(read.objects(), Definitions.InUse.NOTHING, Instant.now()),
                Installation.usual(Lint.USUAL_NAMESPACE, Distribution.generic.preset()),
                partial);
        PrintWriter out = spec.commandLine().getOut();
        if (format == Format.json) {
            out.println(Printable.lines(Json.MAPPER.valueToTree(lint).toPrettyString()));
        } else {
            lint.findings()
                    .forEach(
                            finding -> out.println(format == Format.github ? finding.forGitHub() : finding.describe()));
            lint.notChecked().forEach(what -> out.println("not checked: " + Printable.line(what)));
            out.printf(
                    "Checked: %d, of other kinds: %d, errors: %d, warnings: %d%n",
                    lint.checked(),
                    lint.skipped(),
                    lint.count(LintFinding.Severity.error),
                    lint.count(LintFinding.Severity.warning));
        }
        out.flush();
        return lint.passes() ? Main.FINE : Main.NO;
    }
}
