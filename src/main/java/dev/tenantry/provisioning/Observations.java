package dev.tenantry.provisioning;

import dev.tenantry.api.Tenant;
import dev.tenantry.kube.Outcome;
import dev.tenantry.network.Evidence;
import dev.tenantry.quota.BudgetReport;
import java.util.Optional;
import java.util.stream.Stream;

/** What a Tenant's status tells beside the state of its namespaces. There is no evidence until the first look. */
record Observations(BudgetReport budget, Optional<Evidence> evidence, boolean policiesInPlace) {
    Stream<Outcome> outcomes(Tenant tenant) {
        return Stream.of(budget.outcome(), evidence.orElse(Evidence.PENDING).outcomeFor(tenant));
    }
}
