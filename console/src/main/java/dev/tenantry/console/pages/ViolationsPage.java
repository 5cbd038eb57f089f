package dev.tenantry.console.pages;

import dev.tenantry.api.TenantStatus;
import dev.tenantry.api.Violations;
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
        var cluster = new ApiReader(visit.client());
        ReadableFleet fleet = ReadableFleet.of(visit.client(), head.tenant());
        return new ViolationsPage(head, LiveAudit.withReports(LiveAudit.of(cluster, fleet), cluster, fleet));
    }

    /** By the operator, at its last audit. */
    public int counted() {
        return head.tenant()
                .reported()
                .map(TenantStatus::violations)
                .map(Violations::count)
                .orElse(0);
    }
}
