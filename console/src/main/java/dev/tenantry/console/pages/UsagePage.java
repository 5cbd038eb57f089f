package dev.tenantry.console.pages;

import dev.tenantry.console.web.Link;
import dev.tenantry.console.web.Result;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.ReadableFleet;
import dev.tenantry.inspect.usage.Grouping;
import dev.tenantry.inspect.usage.UsageNow;
import dev.tenantry.runtime.client.ApiReader;
import java.util.List;
import java.util.Optional;

/** Use beside budget, of one tenant or of all that the caller may read. */
public record UsagePage(Optional<TenantHead> head, Grouping by, UsageNow usage) implements Result.View {
    public static final int MOST = 500;

    public static UsagePage read(Visit visit) {
        Optional<TenantHead> head =
                Optional.of(visit).filter(UsagePage::isOfOne).map(any -> TenantHead.of(visit, "Usage"));
        return new UsagePage(head, grouping(visit), usage(visit));
    }

    public static Result csv(Visit visit) {
        UsageNow usage = usage(visit);
        return Result.Download.csv(
                (isOfOne(visit) ? visit.name("tenant") + "-" : "") + "usage",
                usage.table(grouping(visit), false),
                usage.notShown());
    }

    @Override
    public String title() {
        return head.map(own -> own.name() + ": ").orElse("") + "Usage";
    }

    @Override
    public String section() {
        return head.isPresent() ? "/" : "/usage";
    }

    @Override
    public Optional<String> follows() {
        return Optional.of(Link.to("", "tenants", head.map(TenantHead::name).orElse("")));
    }

    public List<Grouping> groupings() {
        return head.isPresent() ? List.of(Grouping.TENANT, Grouping.ENVIRONMENT) : List.of(Grouping.values());
    }

    public String link(Grouping other, String extension) {
        return Link.to(
                head.map(own -> Link.tenant(own.name())).orElse("") + "/usage" + extension, "by", other.toString());
    }

    private static boolean isOfOne(Visit visit) {
        return !visit.text("tenant").isEmpty();
    }

    private static Grouping grouping(Visit visit) {
        return FleetQuery.named(Grouping.values(), visit.text("by")).orElse(Grouping.TENANT);
    }

    private static UsageNow usage(Visit visit) {
        ReadableFleet fleet = isOfOne(visit)
                ? ReadableFleet.of(visit.client(), visit.tenant())
                : ReadableFleet.read(visit.client(), null);
        return UsageNow.of(new ApiReader(visit.client()), fleet, grouping(visit));
    }
}
