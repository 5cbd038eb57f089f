package dev.tenantry.bench;

import dev.tenantry.api.Guardrails;
import java.time.Duration;
import java.util.List;

/** What the chart's default guardrails add. They bind every namespace, so the floor is a twin without them. */
record GuardrailsBench(BareClient client, Twin twin, Table table) {
    private static final String USER = "alice";
    private static final String GUARDRAILS = BareClient.API + "guardrails/cluster";
    private static final int SAMPLES = 2000;
    private static final String POD =
            "{\"metadata\": {\"name\": \"web\"}, \"spec\": {\"containers\": [{\"name\": \"a\", \"image\": \"a:1\"}, {\"name\": \"b\", \"image\": \"b:1\"}]}}";
    private static final String MAP = "{\"metadata\": {\"name\": \"settings\"}, \"data\": {\"a\": \"b\"}}";

    void run() {
        prepare(client, 1);
        twin.client.merge(null, GUARDRAILS, "{\"spec\": {\"managementState\": \"Removed\"}}");
        prepare(twin.client, 2);
        measure("Pod create under the default guardrails", "pods", POD, 1.15);
        measure("ConfigMap create, which none of them names", "configmaps", MAP, 1.05);
    }

    private static void prepare(BareClient cluster, int generation) {
        cluster.create(null, "apis/rbac.authorization.k8s.io/v1/namespaces/default/rolebindings", """
                {"metadata": {"name": "alice"}, "roleRef": {"kind": "ClusterRole", "name": "admin"}, "subjects": [{"kind": "User", "name": "alice"}]}""");
        try (var readiness = new Readiness(cluster.typed(), Guardrails.class)) {
            readiness.await("cluster", generation);
        }
        cluster.awaitQuiet();
    }

    private void measure(String work, String resource, String body, double target) {
        String path = "api/v1/namespaces/default/" + resource + "?dryRun=All";
        List<Duration> medians = Interleaved.medians(
                SAMPLES, List.of(() -> client.create(USER, path, body), () -> twin.client.create(USER, path, body)));
        table.ratio(work, medians.get(0), medians.get(1), target);
    }
}
