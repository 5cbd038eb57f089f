package dev.tenantry.console.pages;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.LiveAccess;
import dev.tenantry.inspect.overview.ReadableFleet;
import dev.tenantry.model.access.AccessList;
import dev.tenantry.model.access.Holding;
import dev.tenantry.model.tenant.AccessPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.runtime.client.ApiReader;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Who holds a role in a tenant's namespaces, by the bindings that are there. Outsiders come first. */
public record AccessPage(TenantHead head, List<Row> rows, List<String> notShown, Instant now)
        implements TenantHead.Tab {
    public static final int MOST = 500;

    /** Holdings that differ only in their namespace. */
    public record Row(Holding first, List<String> namespaces) {}

    public static AccessPage read(Visit visit) {
        TenantHead head = TenantHead.of(visit, "Access");
        AccessList access = access(visit, head.tenant());
        return new AccessPage(
                head,
                access.holdings().stream()
                        .filter(holding -> holding.source() != Holding.Source.controlPlane
                                && !holding.role().equals(AccessPlanner.OWNER_ROLE))
                        .collect(groupingBy(
                                holding -> List.of(
                                        holding.kind(),
                                        holding.name(),
                                        holding.role(),
                                        holding.source(),
                                        Optional.ofNullable(holding.expires())),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .values()
                        .stream()
                        .map(alike -> new Row(
                                alike.get(0),
                                alike.stream()
                                        .map(Holding::namespace)
                                        .distinct()
                                        .toList()))
                        .sorted(comparing((Row row) -> !isGuest(row.first()))
                                .thenComparing(row -> row.first().source()))
                        .toList(),
                access.notShown(),
                visit.now());
    }

    public static Result csv(Visit visit) {
        ResolvedTenant tenant = visit.tenant();
        AccessList access = access(visit, tenant);
        return Result.Download.csv(tenant.name() + "-access", LiveAccess.table(access.holdings()), access.notShown());
    }

    public static boolean isGuest(Holding holding) {
        return holding.outsider() && holding.source() != Holding.Source.clusterWide;
    }

    public static String why(Holding holding) {
        return switch (holding.source()) {
            case owner -> "An owner";
            case member -> "A member";
            case serviceAccount -> "An account of the tenant";
            case department -> "Leads its department";
            case replication -> "For replication";
            case handMade -> "RoleBinding " + holding.binding();
            case clusterWide, controlPlane -> "ClusterRoleBinding " + holding.binding();
        };
    }

    private static AccessList access(Visit visit, ResolvedTenant tenant) {
        return LiveAccess.of(new ApiReader(visit.client()), ReadableFleet.of(visit.client(), tenant), any -> true);
    }
}
