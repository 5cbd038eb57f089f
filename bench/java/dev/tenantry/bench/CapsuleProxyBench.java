package dev.tenantry.bench;

import java.util.stream.IntStream;

/** The gateway's work, given to capsule-proxy. The tenant's owner must count as one of Capsule's users. */
record CapsuleProxyBench(BareClient client, String url, Table table) {
    void run() {
        var timer = new ProxyTimer(client, table);
        String token = timer.createOwner();
        client.create(null, CapsuleTenants.API + "tenants", """
                {"apiVersion": "capsule.clastix.io/v1beta2", "kind": "Tenant", "metadata": {"name": "proxied"},
                 "spec": {"owners": [{"kind": "ServiceAccount", "name": "%s"}]}}""".formatted(ProxyTimer.OWNER));
        IntStream.range(0, ProxyTimer.NAMESPACES)
                .forEach(i -> client.createOnceAllowed(
                        ProxyTimer.OWNER,
                        "api/v1/namespaces",
                        "{\"metadata\": {\"name\": \"" + ProxyTimer.namespace(i) + "\"}}"));
        timer.fill();
        timer.measure("capsule-proxy", url, token, Double.NaN);
    }
}
