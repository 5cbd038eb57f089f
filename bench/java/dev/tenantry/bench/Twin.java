package dev.tenantry.bench;

import dev.tenantry.api.Tenant;
import dev.tenantry.sandbox.Sandbox;
import java.time.Duration;

/** A second control plane, as fresh as the first, with Tenantry's guards and without its operator. A bare client does the operator's writes there. */
final class Twin implements AutoCloseable {
    final BareClient client;

    private final Sandbox sandbox;
    private final Readiness readiness;
    private final ModelTenant model;

    Twin(Sandbox sandbox) {
        this.sandbox = sandbox;
        client = new BareClient(sandbox.controlPlane().adminConfig());
        readiness = new Readiness(client.typed(), Tenant.class);
        model = new ModelTenant(client, readiness);
        sandbox.operator().stop();
    }

    Duration provision(String prefix, int tenants) {
        return ScaleBench.provision(client, prefix, tenants, model::replay, readiness);
    }

    @Override
    public void close() {
        readiness.close();
        client.close();
        sandbox.close();
    }
}
