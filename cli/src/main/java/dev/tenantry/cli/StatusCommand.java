package dev.tenantry.cli;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.util.Comparator.comparing;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.inspect.overview.Overview;
import dev.tenantry.inspect.overview.PlatformProblems;
import dev.tenantry.inspect.overview.Problem;
import dev.tenantry.inspect.overview.ReadableTenants;
import dev.tenantry.inspect.overview.Self;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "status",
        description = {
            "Shows a line for each tenant that you may read, or one tenant in full.",
            "What is wrong, and what to do about it, comes first. An error makes the exit status 1, and a warning does not."
        },
        footer = {
            "%nExamples:",
            "  tenantry status",
            "  tenantry status solar",
            "  tenantry status -n solar-prod",
            "  tenantry status solar -o json"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class StatusCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "TENANT",
            description = "Default: the tenant of the namespace given with -n, else all.")
    private @Nullable String tenant;

    @Option(
            names = {"-l", "--selector"},
            paramLabel = "SELECTOR",
            description = "Only the Tenants with these labels, such as tier=gold. It takes the right to list them.")
    private @Nullable String selector;

    @Mixin
    private ClusterFlags cluster;

    @Mixin
    private OutputFlags output;

    /** {@code problems} are those that belong to no one tenant. */
    private record Verification(List<Problem> problems, List<Overview> tenants) {}

    @Override
    public Integer call() {
        if (selector != null && (tenant != null || cluster.namesNamespace())) {
            throw new IllegalArgumentException("-l cannot be given with a tenant or a namespace");
        }
        return cluster.withTenantry(client -> {
            if (selector != null) {
                return list(read(
                        client,
                        ReadableTenants.resolve(
                                client,
                                client.resources(Tenant.class)
                                        .withLabelSelector(selector)
                                        .list()
                                        .getItems()),
                        List.of()));
            }
            if (tenant != null) {
                return one(client, tenant);
            }
            if (!cluster.namesNamespace()) {
                return all(client);
            }
            return Keys.tenantOf(ClusterFlags.namespaceOf(client))
                    .map(name -> one(client, name))
                    .orElseGet(() -> {
                        spec.commandLine()
                                .getErr()
                                .println("namespace \"" + client.getNamespace() + "\" belongs to no tenant");
                        return Main.NO;
                    });
        });
    }

    private int one(KubernetesClient client, String name) {
        Verification report = read(client, List.of(get(client, name)), List.of());
        return show(report, view -> view.one(report.problems(), report.tenants().get(0)));
    }

    private int all(KubernetesClient client) {
        Optional<List<ResolvedTenant>> listed = ReadableTenants.all(client);
        if (listed.isPresent()) {
            return list(read(client, listed.get(), PlatformProblems.unattached(client, listed.get())));
        }
        var self = new Self(client);
        List<ResolvedTenant> own = self.namedTenants();
        return own.isEmpty() ? NoTenant.explain(self, spec) : list(read(client, own, List.of()));
    }

    private int list(Verification report) {
        return show(report, view -> view.list(report.problems(), report.tenants()));
    }

    private int show(Verification report, Consumer<StatusView> layout) {
        output.show(
                spec.commandLine(),
                report,
                screen -> layout.accept(new StatusView(screen, spec.root().name())));
        return report.problems().stream().noneMatch(Problem::isError)
                        && report.tenants().stream().noneMatch(Overview::hasErrors)
                ? Main.FINE
                : Main.NO;
    }

    private static Verification read(KubernetesClient client, List<ResolvedTenant> tenants, List<Problem> unattached) {
        return new Verification(
                Stream.concat(PlatformProblems.shared(client, Instant.now()).stream(), unattached.stream())
                        .sorted(comparing(Problem::severity))
                        .toList(),
                Overview.read(client, tenants));
    }

    private static ResolvedTenant get(KubernetesClient client, String name) {
        try {
            return ReadableTenants.one(client, ClusterFlags.checked("tenant", name));
        } catch (KubernetesClientException e) {
            if (e.getCode() != HTTP_FORBIDDEN) {
                throw e;
            }
            throw new IllegalStateException(
                    ClusterFailures.describe(e, client.getConfiguration()) + "; its owners and members may, unless "
                            + NoTenant.SETTING + " is off",
                    e);
        }
    }
}
