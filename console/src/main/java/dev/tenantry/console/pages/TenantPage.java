package dev.tenantry.console.pages;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.tenantry.api.Tenant;
import dev.tenantry.common.Few;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.Overview;
import dev.tenantry.inspect.overview.Place;
import dev.tenantry.inspect.overview.TenantDetails;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How one tenant is doing.  */
public record TenantPage(TenantHead head, TenantDetails details, boolean opensTeams, Instant now)
        implements TenantHead.Tab {
    /** In each environment. */
    public static final int MOST_NAMESPACES = 200;

    /** A chart with more rows says no more. */
    public static final int MOST_SLICES = 8;

    public static TenantPage read(Visit visit) {
        TenantHead head = TenantHead.of(visit, "Overview");
        TenantDetails details = TenantDetails.read(visit.client(), head.tenant());
        return new TenantPage(
                head,
                details,
                details.overview().subTenants().stream()
                        .limit(1)
                        .anyMatch(team -> visit.self().may("get", Tenant.class, "", team.name())),
                visit.now());
    }

    public Overview overview() {
        return details.overview();
    }

    /** Those without a known environment are under the empty name. */
    public Map<String, List<Place>> byEnvironment() {
        return overview().namespaces().stream()
                .collect(groupingBy(
                        place -> requireNonNullElse(place.environment(), ""), TreeMap::new, Collectors.toList()));
    }

    public String quotaIn(Place place) {
        return overview().quota().stream()
                .filter(use -> place.name().equals(use.namespace()))
                .map(use -> use.used() + " of " + use.hard() + " " + use.resource())
                .collect(joining(", "));
    }

    public List<String> notShown() {
        return Stream.concat(overview().notShown().stream(), details.refused().stream())
                .collect(groupingBy(
                        Overview.Refused::namespaces,
                        LinkedHashMap::new,
                        mapping(Overview.Refused::kind, joining(", "))))
                .entrySet()
                .stream()
                .map(each -> each.getValue() + (each.getKey().isEmpty() ? "" : " in " + Few.of(each.getKey()))
                        + ", which you may not read")
                .toList();
    }
}
