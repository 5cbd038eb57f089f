package dev.tenantry.operator.provisioning;

import dev.tenantry.runtime.controller.Controller;
import dev.tenantry.runtime.controller.Lane;
import java.time.Duration;
import java.util.function.ToIntFunction;

/** Keeps a tenant with many namespaces from filling the API server and the operator, where all others would wait. */
record FairShare(int workers, ToIntFunction<String> namespaceCount) {
    private static final int MANY_NAMESPACES = 50;
    private static final Duration GATHER = Duration.ofSeconds(1);

    Lane lane(String tenant, boolean urgent) {
        return new Lane(tenant, urgent, isLarge(tenant) ? Math.max(1, workers / 4) : workers);
    }

    /** For news of one namespace. A report looks at them all, so news is gathered for a large tenant, and while more is sure to come. */
    void report(Controller tenants, Controller namespaces, String tenant) {
        if (isLarge(tenant) || namespaces.hasWaiting(lane(tenant, false))) {
            tenants.wakeAfter(tenant, GATHER);
        } else {
            tenants.wake(tenant);
        }
    }

    private boolean isLarge(String tenant) {
        return namespaceCount.applyAsInt(tenant) > MANY_NAMESPACES;
    }
}
