package dev.tenantry.console.pages;

import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.overview.LiveAudit;
import dev.tenantry.inspect.overview.ReadableFleet;
import dev.tenantry.model.audit.Audit;
import dev.tenantry.runtime.client.ApiReader;

/** What exists in a tenant and is against today's rules, judged now. */
public record ViolationsPage(TenantHead head, Audit audit) implements TenantHead.Tab {
    public static final int MOST = 200;

    public static ViolationsPage read(Visit visit) {
        TenantHead head = TenantHead.of(visit, "Violations");
        return new ViolationsPage(
                head, LiveAudit.of(new ApiReader(visit.client()), ReadableFleet.of(visit.client(), head.tenant())));
    }
}
