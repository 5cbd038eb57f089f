package dev.tenantry.cli;

import dev.tenantry.api.Json;
import dev.tenantry.inspect.Printable;
import dev.tenantry.inspect.lint.Lint;
import dev.tenantry.inspect.lint.LintFinding;
import dev.tenantry.inspect.lint.OwnManifests;
import dev.tenantry.model.preview.Preview;
import dev.tenantry.model.preview.Proposal;
import dev.tenantry.runtime.client.ApiReader;
import io.fabric8.kubernetes.api.model.Namespaced;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "preview",
        description = {
            "Shows what applying or deleting manifests of Tenantry's kinds would change and break. It writes nothing.",
            "The exit status is 1 if something would break or could not be judged, or if lint finds an error."
        },
        footer = {
            "%nExamples:",
            "  tenantry preview -f fleet/",
            "  tenantry preview -f solar.yaml --delete",
            "  tenantry preview -f fleet/ -o markdown > comment.md"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class PreviewCommand implements Callable<Integer> {
    enum Format {
        text,
        json,
        markdown
    }

    @Spec
    private CommandSpec spec;

    @Mixin
    private FileFlags files;

    @Mixin
    private ClusterFlags cluster;

    @Option(names = "--delete", description = "Previews the deletion of these objects.")
    private boolean delete;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}.")
    private Format format = Format.text;

    @Override
    public Integer call() {
        OwnManifests read = files.read();
        var installation = Lint.USUAL_INSTALLATION;
        if (delete && isRejected(read.findings())) {
            return Main.NO;
        }
        return cluster.withTenantry(client -> {
            read.objects().stream()
                    .filter(object -> object instanceof Namespaced && object.namespace() == null)
                    .forEach(object -> object.getMetadata().setNamespace(client.getNamespace()));
            var proposal = new Proposal(new ApiReader(client), read.objects(), delete, Instant.now());
            if (!delete
                    && isRejected(
                            Lint.of(read, proposal.after(), installation, false).findings())) {
                return Main.NO;
            }
            if (!read.foreign().isEmpty()) {
                spec.commandLine()
                        .getErr()
                        .println("Objects of other kinds, which are not previewed: "
                                + read.foreign().size());
            }
            return show(Preview.of(proposal, installation));
        });
    }

    private boolean isRejected(List<LintFinding> findings) {
        findings.forEach(finding -> spec.commandLine().getErr().println(finding.describe()));
        return findings.stream().anyMatch(finding -> finding.severity() == LintFinding.Severity.error);
    }

    private int show(Preview preview) {
        PrintWriter out = spec.commandLine().getOut();
        switch (format) {
            case text ->
                new PreviewView(preview)
                        .text(new Screen(
                                out, spec.commandLine().getColorScheme().ansi().enabled()));
            case json ->
                out.println(Printable.lines(Json.MAPPER.valueToTree(preview).toPrettyString()));
            case markdown -> out.print(new PreviewView(preview).markdown());
        }
        out.flush();
        return preview.isHarmless() ? Main.FINE : Main.NO;
    }
}
