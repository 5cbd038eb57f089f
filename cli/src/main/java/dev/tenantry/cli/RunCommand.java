package dev.tenantry.cli;

import dev.tenantry.gateway.LocalGateway;
import dev.tenantry.sandbox.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = RunCommand.NAME,
        description = {
            "Runs kubectl, Helm, k9s or any other client as on a cluster of your own.",
            "It has your rights and no others, and exits with the command's status."
        },
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = {
            "%nExamples:",
            "  tenantry run -- kubectl get pods -A",
            "  tenantry run -- helm install app ./chart -n solar-new --create-namespace",
            "  tenantry run -- k9s"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RunCommand implements Callable<Integer> {
    static final String NAME = "run";

    @Parameters(paramLabel = "COMMAND", arity = "1..*", description = "The command and its arguments.")
    private List<String> command;

    @Mixin
    private ClusterFlags cluster;

    @Override
    public Integer call() throws IOException, InterruptedException {

        ClassArchive.classList().ifPresent(list -> list.toFile().deleteOnExit());
        var gateway = LocalGateway.start(cluster::connection);
        Path folder = Files.createTempDirectory("tenantry-");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> PrivateFiles.delete(folder)));
        Path kubeconfig = PrivateFiles.write(folder.resolve("kubeconfig"), gateway.kubeconfig(cluster.contextName()));
        var child =
                new ProcessBuilder(command.stream().map(Foreground::withOwnPipe).toList()).inheritIO();
        child.environment().put("KUBECONFIG", kubeconfig.toString());
        // Clients keep a cache for each address, and this address is never used again.
        child.environment().put("KUBECACHEDIR", folder.resolve("cache").toString());
        Optional.ofNullable(System.getProperty("tenantry.locale"))
                .ifPresent(
                        users -> child.environment().compute("LC_ALL", (name, ours) -> users.isEmpty() ? null : users));
        int status = Foreground.run(child);
        gateway.close();
        if (gateway.hasServed()) {
            ClassArchive.makeIfMissing();
        }
        return status;
    }
}
