package dev.tenantry.cli;

import dev.tenantry.common.Installation;
import dev.tenantry.inspect.lint.Lint;
import dev.tenantry.inspect.lint.OwnManifests;
import dev.tenantry.inspect.lint.Rendering;
import dev.tenantry.inspect.manifest.ManifestText;
import dev.tenantry.model.admission.Distribution;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "render",
        description = {
            "Prints each Tenant as it takes effect, and the objects that its declared namespaces would get. It needs no cluster.",
            "If lint finds an error, it prints that instead, and the exit status is 1."
        },
        footer = {"%nExamples:", "  tenantry render -f fleet/", "  tenantry render -f fleet/ --tenant solar"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RenderCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private FileFlags files;

    @Option(names = "--tenant", paramLabel = "NAME", description = "Only this Tenant. Repeatable.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--operator-namespace",
            paramLabel = "NAME",
            description = "Where the chart is installed. Default: ${DEFAULT-VALUE}.")
    private String operatorNamespace = Lint.USUAL_NAMESPACE;

    @Option(names = "--platform", paramLabel = "NAME", description = "The chart's platform: ${COMPLETION-CANDIDATES}.")
    private Distribution platform = Distribution.generic;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}.")
    private ManifestText format = ManifestText.yaml;

    @Override
    public Integer call() {
        OwnManifests read = files.read();
        var all = new Definitions(read.objects(), Definitions.InUse.NOTHING, Instant.now());
        var installation = Installation.usual(ClusterFlags.checked("namespace", operatorNamespace), platform.preset());
        Lint lint = Lint.of(read, all, installation, false);
        PrintWriter err = spec.commandLine().getErr();
        lint.findings().forEach(finding -> err.println(finding.describe()));
        if (lint.passes()) {
            List<ResolvedTenant> tenants = names.isEmpty()
                    ? all.tenants()
                    : names.stream()
                            .map(name -> all.tenant(name)
                                    .orElseThrow(() -> new IllegalArgumentException(
                                            "the files have no Tenant named \"" + name + "\"")))
                            .toList();
            PrintWriter out = spec.commandLine().getOut();
            out.print(format.of(tenants.stream()
                    .flatMap(tenant -> new Rendering(all, installation).of(tenant).stream())
                    .toList()));
            out.flush();
            err.println("Not shown: the slices of budgets, which move with use, copies, and cluster-wide bindings.");
        }
        err.flush();
        return lint.passes() ? Main.FINE : Main.NO;
    }
}
