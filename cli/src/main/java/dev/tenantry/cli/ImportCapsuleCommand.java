package dev.tenantry.cli;

import dev.tenantry.cli.importer.CapsuleCluster;
import dev.tenantry.cli.importer.Conversion;
import dev.tenantry.cli.importer.Remark;
import dev.tenantry.inspect.manifest.ManifestText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "capsule",
        description = {
            "Prints Tenantry manifests for Capsule's Tenants, TenantOwners, replications and configuration.",
            "What it cannot carry over goes to standard error, and a lost restriction makes the exit status 1."
                    + " It changes nothing in a cluster."
        },
        footer = {
            "%nExamples:",
            "  tenantry import capsule -f tenants/ > tenantry.yaml",
            "  helm template ./tenants | tenantry import capsule -f -",
            "  tenantry import capsule --from-cluster --steps migrate.sh > tenantry.yaml"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ImportCapsuleCommand implements Callable<Integer> {

    @Spec
    private CommandSpec spec;

    @Mixin
    private ClusterFlags cluster;

    @Option(
            names = {"-f", "--filename"},
            paramLabel = "PATH",
            arity = "1..*",
            description = "A file, a folder with all below it, or - for standard input. Repeatable.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--from-cluster", description = "Reads the cluster, and also prints the commands that migrate it.")
    private boolean fromCluster;

    @Option(
            names = "--steps",
            paramLabel = "FILE",
            description = "Writes those commands to a file, not to standard error.")
    private @Nullable Path stepsFile;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}.")
    private ManifestText format = ManifestText.yaml;

    @Override
    public Integer call() {
        if (fromCluster != paths.isEmpty()) {
            throw new IllegalArgumentException("give either -f PATH or --from-cluster");
        }
        if (!fromCluster) {
            if (stepsFile != null) {
                throw new IllegalArgumentException("--steps needs --from-cluster");
            }
            return print(
                    Conversion.ofFiles(paths, System.in),
                    "To adopt namespaces, use --from-cluster: it prints the steps.");
        }
        CapsuleCluster capsule = cluster.withClient(CapsuleCluster::read);
        Conversion conversion = capsule.convert();
        String steps = capsule.steps(conversion);
        if (stepsFile == null) {
            return print(conversion, "Save the manifests as tenantry.yaml, then run:\n\n" + steps);
        }
        try {
            Files.writeString(stepsFile, steps);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "cannot write " + stepsFile + " (" + e.getClass().getSimpleName() + ")", e);
        }
        return print(conversion, "Read " + stepsFile + ", then run it with the manifests' file as its argument.");
    }

    private int print(Conversion conversion, String next) {
        PrintWriter out = spec.commandLine().getOut();
        out.print(format.of(conversion.manifests()));
        out.flush();
        PrintWriter err = spec.commandLine().getErr();
        conversion.findings().forEach(finding -> err.println(finding.describe()));
        long lost = conversion.count(Remark.Severity.lost);
        err.printf(
                "Manifests: %d, lost: %d, dropped: %d. %s%n",
                conversion.manifests().size(), lost, conversion.count(Remark.Severity.dropped), next);
        err.flush();
        return lost == 0 ? Main.FINE : Main.NO;
    }
}
