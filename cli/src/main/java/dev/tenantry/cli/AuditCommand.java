package dev.tenantry.cli;

import dev.tenantry.inspect.overview.LiveAudit;
import dev.tenantry.model.audit.Audit;
import dev.tenantry.runtime.client.ApiReader;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "audit",
        description = {
            "Shows existing objects that today's rules would refuse or warn of, by their top owner. It writes nothing.",
            "The exit status is 1 if any would be refused."
        },
        footer = {"%nExamples:", "  tenantry audit", "  tenantry audit solar -o json"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class AuditCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TenantArgument tenant;

    @Mixin
    private ClusterFlags cluster;

    @Mixin
    private OutputFlags output;

    @Override
    public Integer call() {
        Audit audit = cluster.withTenantry(client -> LiveAudit.of(new ApiReader(client), tenant.read(client)));
        output.show(spec.commandLine(), audit, screen -> show(audit, screen));
        return audit.refused() == 0 ? Main.FINE : Main.NO;
    }

    private static void show(Audit audit, Screen screen) {
        if (!audit.offenders().isEmpty()) {
            screen.table(
                    "",
                    Stream.concat(
                                    Stream.of(Screen.heading("RESULT", "NAMESPACE", "OBJECT", "PODS", "WHY")),
                                    audit.offenders().stream()
                                            .flatMap(offender -> offender.breaches().stream()
                                                    .map(breach -> List.of(
                                                            breach.refused()
                                                                    ? Screen.Tone.BAD.of("refused")
                                                                    : Screen.Tone.DOUBTFUL.of("warned"),
                                                            Screen.plain(
                                                                    offender.object()
                                                                                    .namespace()
                                                                                    .isEmpty()
                                                                            ? null
                                                                            : offender.object()
                                                                                    .namespace()),
                                                            Screen.plain(offender.object()
                                                                            .kind() + " "
                                                                    + offender.object()
                                                                            .name()),
                                                            Screen.plain(offender.pods()),
                                                            Screen.plain(breach.message())))))
                            .toList());
            screen.line();
        }
        audit.notJudged().forEach(what -> screen.line(Screen.Tone.DOUBTFUL.of("not judged: "), Screen.plain(what)));
        screen.line(Screen.plain("Would be refused: %d, warned of: %d, not judged: %d"
                .formatted(
                        audit.refused(),
                        audit.offenders().size() - audit.refused(),
                        audit.notJudged().size())));
    }
}
