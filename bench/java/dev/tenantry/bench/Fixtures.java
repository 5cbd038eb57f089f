package dev.tenantry.bench;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Tenant;
import java.util.stream.IntStream;

/** What a scenario needs before it starts to measure. */
final class Fixtures {
    private Fixtures() {}

    static String namespace(int tenant, int index) {
        return "t" + tenant + "-" + index;
    }

    /** Tenants with nothing but namespaces, ready. */
    static void tenants(BareClient client, int count, int namespaces) {
        try (var readiness = new Readiness(client.typed(), Tenant.class)) {
            client.inParallel(
                    count,
                    tenant -> client.create(null, BareClient.API + "tenants", """
                    {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "t%d"},
                     "spec": {"networkIsolation": {"mode": "None"}, "namespaces": [%s]}}""".formatted(
                                    tenant,
                                    IntStream.range(0, namespaces)
                                            .mapToObj(i -> "{\"name\": \"" + namespace(tenant, i) + "\"}")
                                            .collect(joining(",")))));
            IntStream.range(0, count).forEach(tenant -> readiness.await("t" + tenant, 1));
        }
    }
}
