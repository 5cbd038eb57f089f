package dev.tenantry.console.pages;

import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.RecentEvents;
import java.time.Instant;

public record EventsPage(TenantHead head, RecentEvents recent, Instant now) implements TenantHead.Tab {
    public static EventsPage read(Visit visit) {
        TenantHead head = TenantHead.of(visit, "Events");
        return new EventsPage(head, RecentEvents.read(visit.client(), head.tenant()), visit.now());
    }
}
