package dev.tenantry.bench;

import dev.tenantry.sandbox.Sandbox;

/** A second control plane, as fresh as the first, with Tenantry's guards. Once its operator is stopped, a bare client does the operator's writes there. */
final class Twin implements AutoCloseable {
    final BareClient client;
    private final Sandbox sandbox;

    Twin(Sandbox sandbox) {
        this.sandbox = sandbox;
        client = new BareClient(sandbox.controlPlane().adminConfig());
    }

    void stopOperator() {
        sandbox.operator().stop();
    }

    @Override
    public void close() {
        client.close();
        sandbox.close();
    }
}
