package dev.tenantry.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.Json;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.function.IntConsumer;

/** A changed Secret to many namespaces, beside a bare client that applies the same Secrets on the twin. */
record ReplicationBench(BareClient client, Twin twin, Table table) {
    private static final int TENANTS = 200;
    private static final int NAMESPACES = 5;
    private static final int COPIES = TENANTS * NAMESPACES;
    private static final int ROUNDS = 3;

    private static final String SOURCE = "api/v1/namespaces/default/secrets/token";
    private static final String REPLICATION = BareClient.API + "globaltenantresources";

    void run() {
        prepare(twin.client);
        twin.stopOperator();
        IntConsumer bare = bareCopies(twin.client, BareClient.REPLICATOR, COPIES);
        prepare(client);
        try (var arrivals = new Arrivals(client.typed());
                var floors = new Arrivals(twin.client.typed())) {
            List<Duration> medians = Interleaved.mediansOfTimes(
                    ROUNDS,
                    List.of(
                            arrivals.rounds(
                                    "token",
                                    COPIES,
                                    round -> client.apply(null, SOURCE, secret("token", round)),
                                    client::awaitQuiet),
                            floors.rounds("bare", COPIES, bare, client::awaitQuiet)));
            table.ratio("a changed Secret to " + COPIES + " namespaces", medians.get(0), medians.get(1), 1.5);
        }
        table.figure(
                "writes for a resync, but for the request and its status",
                writesFor(() -> client.merge(
                                null,
                                REPLICATION + "/token",
                                "{\"metadata\": {\"annotations\": {\"tenantry.dev/reconcile-requested\": \"now\"}}}"))
                        - 2,
                "",
                "0");
    }

    private static void prepare(BareClient client) {
        Fixtures.tenants(client, TENANTS, NAMESPACES);
        client.apply(null, SOURCE, secret("token", 0));
        try (var readiness = new Readiness(client.typed(), GlobalTenantResource.class)) {
            client.create(null, REPLICATION, """
                    {"apiVersion": "tenantry.dev/v1alpha1", "kind": "GlobalTenantResource", "metadata": {"name": "token"}, "spec": {"resources": [
                      {"namespacedItems": [{"apiVersion": "v1", "kind": "Secret", "namespace": "default", "name": "token"}]}]}}""");
            readiness.await("token", 1);
        }
    }

    /** Makes Secrets named {@code bare} like the first copy, as {@code user}. The result changes them. */
    static IntConsumer bareCopies(BareClient client, String user, int copies) {
        String model = Fixtures.namespace(0, 0);
        ObjectNode copy = client.template("api/v1/namespaces/" + model + "/secrets/token");
        copy.withObjectProperty("metadata").put("name", "bare");
        IntConsumer bare = round -> {
            String json = copy.set(
                            "data",
                            Json.read(secret("bare", round), JsonNode.class).get("data"))
                    .toString();
            client.inParallel(copies, i -> {
                String namespace = Fixtures.namespace(i / NAMESPACES, i % NAMESPACES);
                client.apply(user, "api/v1/namespaces/" + namespace + "/secrets/bare", json.replace(model, namespace));
            });
        };
        bare.accept(0);
        return bare;
    }

    private long writesFor(Runnable change) {
        client.awaitQuiet();
        long before = client.writes();
        change.run();
        client.awaitQuiet();
        return client.writes() - before;
    }

    static String secret(String name, int round) {
        return "{\"apiVersion\": \"v1\", \"kind\": \"Secret\", \"metadata\": {\"name\": \"%s\"}, \"data\": {\"token\": \"%s\"}}"
                .formatted(name, Base64.getEncoder().encodeToString((round + "x".repeat(1000)).getBytes(UTF_8)));
    }
}
