package dev.tenantry.bench;

import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Tenant;
import dev.tenantry.sandbox.Sandbox;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What others do to a small tenant's wait, and to the operator's memory. */
record NeighboursBench(Sandbox sandbox, BareClient client, Table table) {
    private static final int SAMPLES = 9;
    private static final int SECRETS = 10_000;

    void run() {
        try (var readiness = new Readiness(client.typed(), Tenant.class)) {
            var model = new ModelTenant(client, readiness);
            Function<String, Duration> small = prefix -> Interleaved.median(IntStream.range(0, SAMPLES)
                    .mapToObj(i -> BareClient.time(() -> {
                        model.create(prefix + i);
                        readiness.await(prefix + i, 1);
                    }))
                    .toList());
            var unused = small.andThen(warm -> small.apply("warmer")).apply("warm");
            Duration alone = small.apply("alone");

            model.create("large", 1000, "");
            table.ratio(
                    "a tenant to Ready while one of 1,000 namespaces is provisioned", small.apply("beside"), alone, 2);
            readiness.await("large", 1);

            var flooding = new AtomicBoolean(true);
            var flood = CompletableFuture.runAsync(() -> {
                for (int i = 0; flooding.get(); i++) {
                    client.merge(
                            "large-owner",
                            "api/v1/namespaces/large-" + i % 1000,
                            "{\"metadata\": {\"labels\": {\"flood\": \"" + i + "\"}}}");
                }
            });
            table.ratio("  while that one's owner relabels them without a pause", small.apply("flooded"), alone, 2);
            flooding.set(false);
            flood.join();
            new HostileBench(client, model, table).run();
        }

        unrelatedSecrets();
    }

    /** A replication of a Secret makes the operator watch them all. */
    private void unrelatedSecrets() {
        try (var readiness = new Readiness(client.typed(), GlobalTenantResource.class)) {
            client.create(null, BareClient.API + "globaltenantresources", """
{"apiVersion": "tenantry.dev/v1alpha1", "kind": "GlobalTenantResource", "metadata": {"name": "token"}, "spec": {
  "resources": [{"rawItems": [{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "token"}}]}]}}""");
            readiness.await("token", 1);
        }
        client.awaitQuiet();
        long before = Processes.resident(sandbox.operator().pid());
        String secret =
                "{\"metadata\": {\"generateName\": \"s-\"}, \"stringData\": {\"a\": \"" + "x".repeat(10 << 10) + "\"}}";
        client.inParallel(SECRETS, i -> client.create(null, "api/v1/namespaces/default/secrets", secret));
        client.awaitQuiet();
        table.ratio(
                "resident memory with 10,000 unrelated Secrets of 10 KiB",
                Processes.resident(sandbox.operator().pid()),
                before,
                "MiB",
                1.1);
    }
}
