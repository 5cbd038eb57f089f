package dev.tenantry.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.gateway.LocalGateway;
import dev.tenantry.inspect.Printable;
import dev.tenantry.sandbox.PrivateFiles;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "gateway",
        description = {
            "Runs the gateway of `tenantry run` until it is stopped, for an editor or several terminals.",
            "It listens on loopback, and has your rights and no others."
        },
        footer = {
            "%nExamples:",
            "  tenantry gateway --write-kubeconfig ~/.kube/tenant &",
            "  kubectl --kubeconfig ~/.kube/tenant get namespaces"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class GatewayCommand implements Callable<Integer> {
    private static final String MARK = "# Written by `tenantry gateway`, and good only while that runs.\n";

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--write-kubeconfig",
            paramLabel = "FILE",
            required = true,
            description = "Appears when the gateway is ready, and goes when it stops.")
    private Path file;

    @Mixin
    private ClusterFlags cluster;

    @Override
    public Integer call() throws InterruptedException {
        Path target = file.toAbsolutePath();
        checkReplaceable(target);
        var stopped = new CountDownLatch(1);
        try (var gateway = LocalGateway.start(cluster::connection)) {
            String kubeconfig = MARK + gateway.kubeconfig(cluster.contextName());
            Interrupts.handle(signal -> stopped.countDown());
            PrivateFiles.write(target, kubeconfig);
            spec.commandLine()
                    .getErr()
                    .println("The gateway is ready. Stop it with Ctrl-C. Use it with: export KUBECONFIG="
                            + Printable.line(target.toString()));
            stopped.await();
            // A later gateway may have taken the file over.
            if (Files.exists(target) && PrivateFiles.read(target).contains(gateway.secret())) {
                PrivateFiles.delete(target);
            }
        }
        return Main.FINE;
    }

    /** The file is replaced and later deleted, so it must not be one of the user's own. */
    private static void checkReplaceable(Path target) {
        if (!Files.isDirectory(requireNonNullElse(target.getParent(), target))) {
            throw new IllegalArgumentException("no such folder: " + target.getParent());
        }
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)
                        && (target.toFile().length() == 0
                                || PrivateFiles.read(target).contains(MARK)))) {
            throw new IllegalArgumentException(target + " exists, and no gateway wrote it; choose another name");
        }
    }
}
