package dev.tenantry.cli;

import dev.tenantry.inspect.Printable;
import dev.tenantry.inspect.overview.LiveAccess;
import dev.tenantry.model.access.AccessList;
import dev.tenantry.model.access.Holding;
import dev.tenantry.runtime.client.ApiReader;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "access",
        description = {
            "Shows who holds which role in the tenants' namespaces, through which binding, and until when.",
            "It goes by RBAC's bindings. Who is in a group, only your identity provider knows."
        },
        footer = {
            "%nExamples:",
            "  tenantry access solar",
            "  tenantry access --subject carol",
            "  tenantry access -o csv > review.csv"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class AccessCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TenantArgument tenant;

    @Option(names = "--subject", paramLabel = "NAME", description = "Only this user, group or ServiceAccount.")
    private @Nullable String subject;

    @Mixin
    private ClusterFlags cluster;

    @Mixin
    private RowFlags output;

    @Override
    public Integer call() {
        AccessList access = cluster.withTenantry(client -> {
            AccessList all = LiveAccess.of(
                    new ApiReader(client),
                    tenant.read(client),
                    namespace -> !cluster.namesNamespace() || namespace.equals(client.getNamespace()));
            return new AccessList(
                    all.holdings().stream()
                            .filter(holding -> subject == null || holding.isHeldBy(subject))
                            .toList(),
                    all.notShown());
        });
        List<Holding> shown = access.holdings().stream()
                .filter(holding ->
                        holding.source() != Holding.Source.controlPlane || !output.isForPeople() || subject != null)
                .toList();
        output.print(spec.commandLine().getOut(), access, LiveAccess.table(shown));
        PrintWriter err = spec.commandLine().getErr();
        access.notShown().forEach(what -> err.println("not shown: " + Printable.line(what)));
        if (shown.size() < access.holdings().size()) {
            err.println("not shown: " + (access.holdings().size() - shown.size())
                    + " of the control plane's own, which the other formats have");
        }
        err.flush();
        return Main.FINE;
    }
}
