package dev.tenantry.bench;

import dev.tenantry.api.Guardrails;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What the chart's default guardrails add. They bind every namespace, so they are switched on and off in turns. */
record GuardrailsBench(BareClient client, Table table) {
    private static final String USER = "alice";
    private static final String GUARDRAILS = BareClient.API + "guardrails/cluster";
    private static final int TURNS = 6;
    private static final int SAMPLES = 300;
    private static final Map<String, String> BODIES = Map.of(
            "pods",
                    "{\"metadata\": {\"name\": \"web\"}, \"spec\": {\"containers\": [{\"name\": \"a\", \"image\": \"a:1\"}, {\"name\": \"b\", \"image\": \"b:1\"}]}}",
            "configmaps", "{\"metadata\": {\"name\": \"settings\"}, \"data\": {\"a\": \"b\"}}");

    void run() {
        client.create(null, "apis/rbac.authorization.k8s.io/v1/namespaces/default/rolebindings", """
                {"metadata": {"name": "alice"}, "roleRef": {"kind": "ClusterRole", "name": "admin"}, "subjects": [{"kind": "User", "name": "alice"}]}""");
        var times = new HashMap<String, List<Duration>>();
        try (var readiness = new Readiness(client.typed(), Guardrails.class)) {
            readiness.await("cluster", 1);
            // The first two turns only warm up.
            for (int turn = 0; turn < 2 * (TURNS + 1); turn++) {
                String state = turn % 2 == 0 ? "Removed" : "Managed";
                client.merge(null, GUARDRAILS, "{\"spec\": {\"managementState\": \"" + state + "\"}}");
                readiness.await("cluster", turn + 2);
                client.awaitQuiet();
                for (int i = 0; i < SAMPLES; i++) {
                    for (var body : BODIES.entrySet()) {
                        Duration time = BareClient.time(() -> client.create(
                                USER, "api/v1/namespaces/default/" + body.getKey() + "?dryRun=All", body.getValue()));
                        times.computeIfAbsent(turn < 2 ? "warm-up" : state + body.getKey(), key -> new ArrayList<>())
                                .add(time);
                    }
                }
            }
        }
        Function<String, Duration> median =
                key -> times.get(key).stream().sorted().toList().get(TURNS * SAMPLES / 2);
        table.ratio(
                "Pod create under the default guardrails",
                median.apply("Managedpods"),
                median.apply("Removedpods"),
                1.15);
        table.ratio(
                "ConfigMap create, which none of them names",
                median.apply("Managedconfigmaps"),
                median.apply("Removedconfigmaps"),
                1.05);
    }
}
