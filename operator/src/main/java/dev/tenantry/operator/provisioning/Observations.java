package dev.tenantry.operator.provisioning;

import dev.tenantry.api.Condition;
import dev.tenantry.api.EnforcementReason;
import dev.tenantry.api.QuotaStatus;
import dev.tenantry.api.SubTenantStatus;
import dev.tenantry.api.Violations;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Outcome;
import dev.tenantry.runtime.controller.Report;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What features add to a Tenant's status. */
public final class Observations {
    private final Conditions conditions;
    final List<Outcome> outcomes = new ArrayList<>();
    final List<Condition> extra = new ArrayList<>();
    final List<Report.Notice> notices = new ArrayList<>();

    @Nullable
    QuotaStatus quota;

    List<SubTenantStatus> subTenants = List.of();

    @Nullable
    Violations violations;

    boolean networkEnforced;
    EnforcementReason networkReason = EnforcementReason.Unknown;
    boolean incomplete;
    boolean urgent;

    Observations(Conditions conditions) {
        this.conditions = conditions;
    }

    public Conditions conditions() {
        return conditions;
    }

    /** It bears on Ready, unless the Tenant is being deleted. */
    public void require(Outcome outcome) {
        outcomes.add(outcome);
    }

    public void add(Condition condition) {
        extra.add(condition);
    }

    /** Raises an Event for a condition, unless this is the Tenant's first status. */
    public void announce(Condition condition, boolean warning) {
        if (!conditions.previous().isEmpty()) {
            notices.add(new Report.Notice(warning, condition.reason(), condition.message()));
        }
    }

    public void quota(@Nullable QuotaStatus status) {
        quota = status;
    }

    public void violations(@Nullable Violations found) {
        violations = found;
    }

    public void subTenants(List<SubTenantStatus> decisions) {
        subTenants = decisions;
    }

    public void network(boolean enforced, EnforcementReason reason) {
        networkEnforced = enforced;
        networkReason = reason;
    }

    /** Something is not known yet, so an earlier status says more. */
    public void markIncomplete() {
        incomplete = true;
    }

    /** The status is written even while other work is under way. */
    public void markUrgent() {
        urgent = true;
    }
}
