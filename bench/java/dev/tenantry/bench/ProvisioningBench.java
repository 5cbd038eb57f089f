package dev.tenantry.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.admission.Rules;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.sandbox.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Tenants to Ready, beside a bare client that replays the operator's writes while the operator is stopped. */
record ProvisioningBench(Sandbox sandbox, BareClient client, Table table) {
    private static final int NAMESPACES = 5;
    private static final int WARM_UP = 20;
    private static final String MODEL = "model";
    private static final String TENANTS = BareClient.API + "tenants";
    private static final String RBAC = "apis/rbac.authorization.k8s.io/v1/";
    private static final String TENANT = """
            {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "model"}, "spec": {
              "owners": [{"kind": "User", "name": "model-owner"}],
              "namespaces": [%s],
              "namespaceQuota": {"hard": {"pods": "30"}},
              "limitRange": {"limits": [{"type": "Container", "defaultRequest": {"cpu": "100m"}}]}}}
            """.formatted(IntStream.range(0, NAMESPACES)
            .mapToObj(i -> "{\"name\": \"model-" + i + "\"}")
            .collect(joining(",")));

    private record Run(Duration time, long writes) {}

    void run(int tenants, Duration rest) throws InterruptedException {
        try (var readiness = new Readiness(client.typed(), Tenant.class)) {
            client.create(null, TENANTS, TENANT);
            readiness.await(MODEL, 1);
            Consumer<String> replay = recordWrites();
            Consumer<String> create = name -> client.create(null, TENANTS, TENANT.replace(MODEL, name));

            sandbox.operator().stop();
            provision("warm-floor", WARM_UP, create.andThen(replay), readiness);
            Run floor = provision("floor", tenants, create.andThen(replay), readiness);

            sandbox.operator().start();
            provision("warm", WARM_UP, create, readiness);
            Run measured = provision("tenant", tenants, create, readiness);

            table.ratio(
                    tenants + " tenants with " + NAMESPACES + " namespaces each, to Ready",
                    measured.time(),
                    floor.time(),
                    1.5);
            table.figure("  writes for that, the controller manager's included", measured.writes(), floor.writes(), "");
        }
        long before = client.writes();
        TimeUnit.SECONDS.sleep(rest.toSeconds());
        table.figure("writes in " + rest.toSeconds() + " s at rest, leases aside", client.writes() - before, "", "0");
    }

    private Run provision(String prefix, int tenants, Consumer<String> start, Readiness readiness)
            throws InterruptedException {
        client.awaitQuiet();
        long before = client.writes();
        Duration time = BareClient.time(() -> {
            client.inParallel(tenants, i -> start.accept(prefix + i));
            IntStream.range(0, tenants).forEach(i -> readiness.await(prefix + i, 1));
        });
        client.awaitQuiet();
        return new Run(time, client.writes() - before);
    }

    /** What the operator wrote for the model tenant, to be written again under another name. */
    private Consumer<String> recordWrites() {
        var writes = new ArrayList<Consumer<String>>();
        String tenant = TENANTS + "/" + MODEL;
        writes.add(merge(tenant, "{\"metadata\": {\"finalizers\": [\"" + Keys.FINALIZER + "\"]}}"));
        writes.add(apply(RBAC + "clusterroles/tenantry:tenant:" + MODEL));
        writes.add(apply(RBAC + "clusterrolebindings/tenantry:tenant:" + MODEL));
        writes.add(merge(tenant + "/status", "{\"status\": {\"observedGeneration\": 1, \"phase\": \"Provisioning\"}}"));
        for (int i = 0; i < NAMESPACES; i++) {
            String namespace = "namespaces/" + MODEL + "-" + i;
            ObjectNode closed = client.template("api/v1/" + namespace);
            JsonNode mark = closed.withObject("/metadata/annotations").remove(Rules.PROVISIONED);
            writes.add(create("api/v1/namespaces", closed.toString()));
            writes.add(apply("api/v1/" + namespace + "/resourcequotas/tenantry-quota"));
            writes.add(apply("apis/networking.k8s.io/v1/" + namespace + "/networkpolicies/tenantry-isolation"));
            writes.add(apply("api/v1/" + namespace + "/limitranges/tenantry-limits"));
            writes.add(merge(
                    "api/v1/" + namespace,
                    "{\"metadata\": {\"annotations\": {\"" + Rules.PROVISIONED + "\": " + mark + "}}}"));
            writes.add(apply(RBAC + namespace + "/rolebindings/tenantry:owners"));
            writes.add(apply(RBAC + namespace + "/rolebindings/tenantry:role:admin"));
        }
        JsonNode status =
                Json.read(client.typed().raw("/" + tenant), JsonNode.class).get("status");
        writes.add(merge(tenant + "/status", "{\"status\": " + status + "}"));
        writes.add(create("api/v1/namespaces/default/events", """
                {"metadata": {"generateName": "model-"}, "involvedObject": {"kind": "Tenant", "name": "model"}, "reason": "Provisioned"}"""));
        return name -> writes.forEach(write -> write.accept(name));
    }

    private Consumer<String> create(String path, String json) {
        return name -> client.create(BareClient.OPERATOR, path, json.replace(MODEL, name));
    }

    private Consumer<String> merge(String path, String json) {
        return name -> client.merge(BareClient.OPERATOR, path.replace(MODEL, name), json.replace(MODEL, name));
    }

    private Consumer<String> apply(String path) {
        String json = client.template(path).toString();
        return name -> client.apply(BareClient.OPERATOR, path.replace(MODEL, name), json.replace(MODEL, name));
    }
}
