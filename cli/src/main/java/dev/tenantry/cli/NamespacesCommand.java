package dev.tenantry.cli;

import static dev.tenantry.cli.Screen.plain;

import dev.tenantry.common.Few;
import dev.tenantry.inspect.Printable;
import dev.tenantry.inspect.overview.OwnNamespaces;
import dev.tenantry.inspect.overview.ReadableTenants;
import dev.tenantry.inspect.overview.Self;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "namespaces",
        aliases = "ns",
        description = {
            "Lists the tenants' namespaces that you can use.",
            "It needs no right to list namespaces. To let kubectl list them, see `tenantry run`."
        },
        footer = {
            "%nExamples:",
            "  tenantry namespaces",
            "  tenantry namespaces --quiet",
            "  tenantry namespaces --as dana --as-group solar-oncall"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class NamespacesCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-q", "--quiet"},
            description = "Print only the names, in place of the table.")
    private boolean quiet;

    @Mixin
    private ClusterFlags cluster;

    @Mixin
    private OutputFlags output;

    @Override
    public Integer call() {
        return cluster.withTenantry(this::list);
    }

    private int list(KubernetesClient client) {
        PrintWriter err = spec.commandLine().getErr();
        var self = new Self(client);
        Optional<List<ResolvedTenant>> all = ReadableTenants.all(client);
        List<ResolvedTenant> readable = all.orElseGet(self::namedTenants);
        boolean blind = all.isEmpty() && readable.isEmpty();
        OwnNamespaces own = OwnNamespaces.find(client, self, readable);

        output.show(spec.commandLine(), own, screen -> show(own.namespaces(), screen));
        if (blind && own.namespaces().isEmpty()) {
            return NoTenant.explain(self, spec);
        }
        if (blind) {
            err.println("There may be more: " + NoTenant.reason(self));
        } else {
            note(own).map(Printable::line).ifPresent(err::println);
        }
        return own.namespaces().isEmpty() ? Main.NO : Main.FINE;
    }

    private Optional<String> note(OwnNamespaces own) {
        String status = spec.root().name() + " status";
        if (!own.pending().isEmpty()) {
            return Optional.of("Access to %s is not in place yet. See: %s %s"
                    .formatted(
                            Few.of(own.pending().stream()
                                    .map(entry -> entry.place().name())
                                    .toList()),
                            status,
                            own.pending().get(0).tenant()));
        }
        if (!own.namespaces().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                own.tenants().isEmpty()
                        ? "\"%s\" is no owner or member of a tenant. For every tenant, see: %s"
                                .formatted(own.user(), status)
                        : "\"%s\" belongs to %s, but has no namespace there. See: %s %s"
                                .formatted(
                                        own.user(),
                                        Few.of(own.tenants()),
                                        status,
                                        own.tenants().get(0)));
    }

    private void show(List<OwnNamespaces.Entry> entries, Screen screen) {
        if (quiet || entries.isEmpty()) {
            entries.forEach(entry -> screen.line(plain(entry.place().name())));
            return;
        }
        var rows = new ArrayList<>(
                List.of(Screen.heading("NAME", "TENANT", "ENVIRONMENT", "ACCESS", "ROLES", "STATE", "EXPIRES")));
        entries.forEach(entry -> rows.add(List.of(
                plain(entry.place().name()),
                plain(entry.tenant()),
                plain(entry.place().environment()),
                plain(entry.access()),
                plain(entry.clusterRoles().isEmpty() ? null : String.join(", ", entry.clusterRoles())),
                StatusView.state(entry.place().state().name()),
                StatusView.timeLeft(entry.place().expires()))));
        if (entries.stream().allMatch(entry -> entry.place().expires() == null)) {
            rows.replaceAll(row -> row.subList(0, row.size() - 1));
        }
        screen.table("", rows);
    }
}
