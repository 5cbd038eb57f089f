package dev.tenantry.cli;

import dev.tenantry.api.Durations;
import dev.tenantry.inspect.verify.HtmlReport;
import dev.tenantry.inspect.verify.Judgement;
import dev.tenantry.inspect.verify.PacketProbe;
import dev.tenantry.inspect.verify.TextReport;
import dev.tenantry.inspect.verify.Verification;
import dev.tenantry.inspect.verify.Verifier;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "verify",
        description =
                "Tests on the live cluster that tenants are isolated: access, admission, network and quota. Without --probe it changes nothing.",
        footer = {
            "%nThe status is 0 only if every check passed.",
            "%nExamples:",
            "  tenantry verify",
            "  tenantry verify solar -o json",
            "  tenantry verify --probe",
            "  tenantry verify --html isolation.html"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class VerifyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "TENANT",
            description = "Only this tenant: its guards, and the ways into it and out of it. Default: all.")
    private @Nullable String tenant;

    @Option(names = "--html", paramLabel = "FILE", description = "Also writes the report as one self-contained page.")
    private @Nullable Path html;

    @Option(names = "--probe", description = "Also sends real packets, from short-lived Pods.")
    private boolean probe;

    @Option(
            names = "--probe-image",
            paramLabel = "IMAGE",
            description = "Their image: busybox, or a mirror of it. Default: ${DEFAULT-VALUE}.")
    private String probeImage = "busybox:1.37";

    @Option(
            names = "--probe-timeout",
            paramLabel = "DURATION",
            description = "How long they may take to start. Default: ${DEFAULT-VALUE}.")
    private String probeTimeout = "90s";

    @Mixin
    private ClusterFlags cluster;

    @Mixin
    private OutputFlags output;

    @Override
    public Integer call() {
        if (html != null
                && (Files.isDirectory(html)
                        || !Files.isDirectory(html.toAbsolutePath().resolveSibling(".")))) {
            throw new IllegalArgumentException(
                    "--html needs a file in a folder that exists, which " + html + " is not");
        }
        Optional<PacketProbe> probing = Optional.of(new PacketProbe(probeImage, Durations.parse(probeTimeout)))
                .filter(any -> probe);
        PrintWriter err = spec.commandLine().getErr();
        Verification report = cluster.withTenantry(
                client -> Verifier.verify(client, tenant, probing, Clock.systemUTC(), err::println));
        output.print(spec.commandLine().getOut(), report, TextReport.rows(report));
        err.println(report.headline());
        if (html != null) {
            try {
                Files.writeString(html, HtmlReport.render(report));
            } catch (IOException e) {
                throw new UncheckedIOException("cannot write the page: " + e, e);
            }
        }
        return report.verdict() == Judgement.PASSED ? Main.FINE : Main.NO;
    }
}
