package dev.tenantry.bench;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantResource;
import dev.tenantry.testing.Hostile;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** How long one tenant's Secret takes to reach its namespaces, alone and beside each kind of hostile neighbour. */
record HostileBench(BareClient client, ModelTenant model, Table table) {
    private static final int NAMESPACES = 20;
    private static final int ROUNDS = 25;
    private static final String SOURCE = "api/v1/namespaces/victim-0/secrets/source";
    private static final String REPLICATIONS = BareClient.API + "namespaces/%s/tenantresources";

    void run() {
        try (var tenants = new Readiness(client.typed(), Tenant.class)) {

            model.create("victim", NAMESPACES, "");
            model.create("hostile", 1, "");
            Stream.of("victim", "hostile").forEach(name -> tenants.await(name, 1));
        }
        client.apply(null, SOURCE, ReplicationBench.secret("source", 0));
        try (var readiness = new Readiness(client.typed(), TenantResource.class)) {
            client.create("victim-owner", REPLICATIONS.formatted("victim-0"), replication("rotated", """
                    "spec": {"resources": [{"namespacedItems": [{"apiVersion": "v1", "kind": "Secret", "name": "source", "targetName": "rotated"}]}]}"""));
            readiness.await("rotated", 1);
        }
        var rotations = new AtomicInteger();
        try (var arrivals = new Arrivals(client.typed())) {
            IntConsumer rotate =
                    round -> client.apply(null, SOURCE, ReplicationBench.secret("source", rotations.incrementAndGet()));
            arrivals.medianOf(ROUNDS, "rotated", NAMESPACES, rotate, () -> {});
            Duration alone = arrivals.medianOf(ROUNDS, "rotated", NAMESPACES, rotate, () -> {});

            for (int i = 0; i < 9; i++) {
                client.create(
                        "hostile-owner",
                        "api/v1/namespaces/hostile-0/serviceaccounts",
                        "{\"metadata\": {\"name\": \"huge-" + i + "\"}, " + Hostile.serviceAccount() + "}");
            }
            table.ratio(
                    "a Secret rotates beside nine ServiceAccounts of 1 MB",
                    arrivals.medianOf(ROUNDS, "rotated", NAMESPACES, rotate, () -> {}),
                    alone,
                    2);

            for (int i = 0; i < 3; i++) {
                client.create(
                        "hostile-owner",
                        REPLICATIONS.formatted("hostile-0"),
                        replication("costly-" + i, Hostile.replication()));
            }
            Runnable provoke = () -> client.merge(
                    "hostile-owner",
                    REPLICATIONS.formatted("hostile-0") + "/costly-" + rotations.get() % 3,
                    "{\"metadata\": {\"annotations\": {\"" + Keys.RECONCILE_REQUESTED + "\": \"" + rotations.get()
                            + "\"}}}");
            table.ratio(
                    "  and beside three costly replications that are asked to run again and again",
                    arrivals.medianOf(ROUNDS, "rotated", NAMESPACES, rotate, provoke),
                    alone,
                    2);
        }
    }

    private static String replication(String name, String spec) {
        return "{\"apiVersion\": \"tenantry.dev/v1alpha1\", \"kind\": \"TenantResource\", \"metadata\": {\"name\": \""
                + name + "\"}, " + spec + "}";
    }
}
