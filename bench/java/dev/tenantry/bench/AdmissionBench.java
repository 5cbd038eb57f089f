package dev.tenantry.bench;

import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.Waiver;
import dev.tenantry.sandbox.Sandbox;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tenant's Pod create under four rules, interleaved with the same user's create in a namespace outside all tenants. */
record AdmissionBench(Sandbox sandbox, BareClient client, Table table) {
    private static final String POLICY = """
            {"apiVersion": "tenantry.dev/v1alpha1", "kind": "TenantPolicy", "metadata": {"name": "%1$s"}, "spec": {
              "scope": {"tenant": {"tenantRef": {"name": "%1$s"}}}, "options": {
                "image": {"mode": "allowList", "values": ["ghcr.io/solar", "registry.k8s.io"]},
                "image-pull-policy": {"mode": "allowList", "values": ["Always"]},
                "priority-class": {"mode": "allowList", "values": ["normal", "low"]},
                "runtime-class": {"mode": "%2$s", "values": ["runc"]}}}}""";
    private static final String TENANT = """
            {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "%1$s"}, "spec": {
              "owners": [{"kind": "User", "name": "alice"}], "namespaces": [{"name": "%1$s"}]}}""";

    void run() {
        var pods = new PodCreates(client);
        pods.prepare();
        int made = 0;
        for (int tenants : List.of(10, 1000)) {
            addTenants(made, tenants);
            made = tenants;
            long calls = webhookCalls();
            List<Duration> medians = pods.medians("t0", "t1");
            table.ratio(
                    "Pod create under four allow-lists, " + tenants + " tenants", medians.get(1), medians.get(0), 1.15);
            table.ratio(
                    "  with a pin among the four, which the assist could fill", medians.get(2), medians.get(0), 1.35);
            table.figure("  webhook calls for those Pods", webhookCalls() - calls, "", "0");
        }
        withExceptions(pods);
        sandbox.operator().kill();
        pods.reportOutage(table, "Tenantry", "t0");
    }

    private void withExceptions(PodCreates pods) {
        try (var waivers = new Readiness(client.typed(), Waiver.class);
                var policies = new Readiness(client.typed(), TenantPolicy.class)) {
            client.create(null, BareClient.API + "waivers", """
        {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Waiver", "metadata": {"name": "t2"}, "spec": {"tenantRef": {"name": "t2"},
          "options": {"image": {"values": ["redis"]}}, "reason": "measuring", "expires": "2099-01-01T00:00:00Z"}}""");
            client.create(null, BareClient.API + "tenantpolicies", """
        {"apiVersion": "tenantry.dev/v1alpha1", "kind": "TenantPolicy", "metadata": {"name": "trial"}, "spec": {"scope": {"tenant": {"tenantRef": {"name": "t2"}}},
          "enforcement": "Trial", "options": {"image": {"mode": "allowList", "values": ["ghcr.io/solar", "registry.k8s.io"]}}}}""");
            waivers.await("t2", 1);
            policies.await("trial", 1);
        }
        List<Duration> medians = pods.medians("t0", "t2");
        table.ratio("  with a Waiver and a rule on trial in its namespace", medians.get(2), medians.get(0), 1.35);
        table.ratio("  with neither, while another namespace has them", medians.get(1), medians.get(0), 1.35);
    }

    private void addTenants(int from, int to) {
        try (var tenants = new Readiness(client.typed(), Tenant.class);
                var policies = new Readiness(client.typed(), TenantPolicy.class)) {
            client.inParallel(to - from, i -> {
                String name = "t" + (from + i);
                client.create(
                        null,
                        BareClient.API + "tenants",
                        TENANT.formatted(name).replace(PodCreates.USER, from + i < 3 ? PodCreates.USER : name));
                client.create(
                        null,
                        BareClient.API + "tenantpolicies",
                        POLICY.formatted(name, from + i == 1 ? "pin" : "allowList"));
            });
            IntStream.range(from, to)
                    .forEach(i -> Stream.of(tenants, policies).forEach(kind -> kind.await("t" + i, 1)));
        }
        client.awaitQuiet();
    }

    private long webhookCalls() {
        return client.total("apiserver_admission_webhook_request_total{", line -> true);
    }
}
