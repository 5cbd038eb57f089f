package dev.tenantry.provisioning;

import dev.tenantry.api.Tenant;
import dev.tenantry.kube.Outcome;
import dev.tenantry.kube.WorkQueue;
import dev.tenantry.tenant.Tenants;
import java.time.Duration;
import java.util.function.Consumer;

/** Keeps a tenant with many namespaces from filling the API server and the operator, where all others would wait. */
final class FairShare {
    private static final int MANY_NAMESPACES = 50;
    private static final Duration GATHER = Duration.ofSeconds(1);

    private final Tenants tenants;
    private final int workers;
    private final Consumer<String> wakeTenant;
    private final WorkQueue reports;

    FairShare(Tenants tenants, int workers, Consumer<String> wakeTenant) {
        this.tenants = tenants;
        this.workers = workers;
        this.wakeTenant = wakeTenant;
        reports = new WorkQueue("tenant-status", 1, tenant -> WorkQueue.Lane.SHARED, tenant -> {
            wakeTenant.accept(tenant);
            return Outcome.DONE;
        });
    }

    WorkQueue queue() {
        return reports;
    }

    WorkQueue.Lane lane(String tenant, boolean urgent) {
        return new WorkQueue.Lane(tenant, urgent, isLarge(tenant) ? Math.max(1, workers / 4) : workers);
    }

    /** For news of one namespace. A report looks at them all, so a large tenant's news is gathered. */
    void report(String tenant) {
        if (isLarge(tenant)) {
            reports.addAfter(tenant, GATHER);
        } else {
            wakeTenant.accept(tenant);
        }
    }

    private boolean isLarge(String name) {
        return tenants.cache()
                        .get(name)
                        .flatMap(Tenant::readableSpec)
                        .filter(spec -> spec.namespaces().size() > MANY_NAMESPACES)
                        .isPresent()
                || tenants.namespacesOf(name).size() > MANY_NAMESPACES;
    }
}
