package dev.tenantry.console.pages;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.common.Few;
import dev.tenantry.console.web.Changes;
import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Rejected;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.Glance;
import dev.tenantry.inspect.overview.PlatformProblems;
import dev.tenantry.inspect.overview.Problem;
import dev.tenantry.inspect.overview.ReadableTenants;
import dev.tenantry.inspect.overview.Reads;
import dev.tenantry.model.tenant.ResolvedTenant;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Every tenant that the caller may read.
 *
 * @param whole whether those are all
 * @param elsewhere the namespaces of other tenants in which the caller has a role
 */
public record FleetPage(
        boolean whole,
        boolean mayAdd,
        FleetQuery query,
        List<Glance> all,
        List<Glance> matching,
        List<Problem> platform,
        List<String> elsewhere,
        Instant now)
        implements Result.View {
    private static final int ROWS = 50;

    public static FleetPage read(Visit visit) {
        Optional<List<ResolvedTenant>> listed = ReadableTenants.all(visit.client());
        if (listed.isEmpty() && visit.client().getApiResources(Keys.GROUP + "/" + Keys.VERSION) == null) {
            throw Rejected.notFound(
                    "Tenantry is not installed in this cluster. Install its chart, or choose another cluster with --context.");
        }
        List<ResolvedTenant> tenants = listed.orElseGet(visit.self()::namedTenants);
        List<Glance> all = Glance.read(visit.helped(), tenants);
        FleetQuery query = FleetQuery.of(visit);
        return new FleetPage(
                listed.isPresent(),
                listed.isPresent() && visit.self().may("create", Tenant.class),
                query,
                all,
                query.select(all, visit.now()),
                Stream.concat(
                                listed.stream().flatMap(any -> PlatformProblems.atAGlance(visit.client()).stream()),
                                all.stream()
                                        .flatMap(glance -> glance.problems().stream())
                                        .filter(Problem::concernsTheCluster)
                                        .limit(1))
                        .toList(),
                listed.isPresent() ? List.of() : elsewhere(visit, tenants),
                visit.now());
    }

    @Override
    public String title() {
        return whole ? "Fleet" : "Your tenants";
    }

    @Override
    public Optional<String> follows() {
        return Optional.of(Link.to(
                "",
                "tenants",
                whole
                        ? ""
                        : all.stream()
                                .limit(Changes.MOST_TENANTS)
                                .map(glance -> glance.tenant().name())
                                .collect(joining(","))));
    }

    public int pages() {
        return Math.max(1, (matching.size() + ROWS - 1) / ROWS);
    }

    public int page() {
        return Math.min(query.page(), pages());
    }

    public List<Glance> rows() {
        return matching.stream().skip((page() - 1L) * ROWS).limit(ROWS).toList();
    }

    public long count(FleetQuery.Show show) {
        return all.stream().filter(glance -> show.takes(glance, now)).count();
    }

    public List<String> classes() {
        return all.stream()
                .flatMap(glance -> glance.tenant().className().stream())
                .distinct()
                .sorted()
                .toList();
    }

    public List<String> departments() {
        return all.stream()
                .flatMap(glance -> FleetQuery.departmentOf(glance).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** The reasons of its problems, the worst first. */
    public static String reasons(Glance glance) {
        return Few.of(glance.problems().stream()
                .filter(problem -> !problem.concernsTheCluster())
                .map(Problem::reason)
                .distinct()
                .toList());
    }

    private static List<String> elsewhere(Visit visit, List<ResolvedTenant> own) {
        Set<String> names = own.stream().map(ResolvedTenant::name).collect(toSet());
        return Reads.ifAllowed(() -> visit.helped()
                        .namespaces()
                        .withLabel(Keys.TENANT)
                        .list()
                        .getItems())
                .orElse(List.of())
                .stream()
                .filter(namespace ->
                        Keys.tenantOf(namespace).filter(names::contains).isEmpty())
                .map(namespace -> namespace.getMetadata().getName())
                .toList();
    }
}
