package dev.tenantry.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.sandbox.OperatorProcess;
import dev.tenantry.sandbox.Sandbox;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One cluster as it grows. The floors that need the operator stopped come last. */
final class ScaleBench {
    private static final int GROWTH = 10;
    private static final int WARM_UP = 20;
    private static final int SAMPLES = 11;
    private static final String POLICY = BareClient.API + "tenantpolicies/platform";

    private final Sandbox sandbox;
    private final BareClient client;
    private final Table table;

    ScaleBench(Sandbox sandbox, BareClient client, Table table) {
        this.sandbox = sandbox;
        this.client = client;
        this.table = table;
    }

    void run(int tenants, Duration rest) throws InterruptedException {
        table.limit("resident memory of the idle operator", resident(), 200, "MiB");
        client.create(null, "apis/rbac.authorization.k8s.io/v1/namespaces/default/rolebindings", """
{"metadata": {"name": "other"}, "roleRef": {"kind": "ClusterRole", "name": "view"}, "subjects": [{"kind": "User", "name": "other"}]}""");
        unrelatedRequest("an unrelated user's GET beside an admin's, without tenants");
        try (var readiness = new Readiness(client.typed(), Tenant.class)) {
            var model = new ModelTenant(client, readiness);
            var selfService = new SelfServiceTimer(client, model, readiness);
            provision("warm", WARM_UP, model::create, readiness);
            IntStream.range(0, SAMPLES).forEach(i -> selfService.sample());
            selfService.forget();
            IntStream.range(0, SAMPLES).forEach(i -> selfService.sample());
            selfService.report(table, "a self-service namespace until it is usable", 3);

            Duration few = provision("few", tenants / GROWTH, model::create, readiness);
            var bulk = CompletableFuture.supplyAsync(() -> provision("tenant", tenants, model::create, readiness));
            for (int i = 0; i < SAMPLES && !bulk.isDone(); i++) {
                TimeUnit.MILLISECONDS.sleep(few.toMillis() / 2);
                selfService.sample();
            }
            Duration many = bulk.join();
            selfService.report(table, "  during the bulk load", 3);
            table.ratio(tenants + " tenants to Ready, beside " + tenants / GROWTH, many, few, 12);
            table.limit("resident memory at that size", resident(), 350, "MiB");

            List<String> namespaces =
                    client.names("api/v1/namespaces?labelSelector=tenantry.dev/tenant,tenantry.dev/tenant!=bare");
            Duration policy = changePolicy();
            table.limit("  after a platform-wide policy change", resident(), 350, "MiB");
            restart(namespaces.size(), tenants, many);
            long before = client.writes();
            TimeUnit.SECONDS.sleep(rest.toSeconds());
            table.limit("writes in " + rest.toSeconds() + " s at rest, leases aside", client.writes() - before, 0, "");

            sandbox.operator().stop();
            table.ratio(
                    "a platform-wide policy change, to " + namespaces.size() + " namespaces",
                    policy,
                    replayPolicy(namespaces),
                    1.5);
            unrelatedRequest("an unrelated user's GET beside an admin's, with " + tenants + " tenants");
            // Before the floor, which would otherwise pay for twice as many bindings.
            client.inParallel(
                    tenants,
                    i -> client.delete(
                            "apis/rbac.authorization.k8s.io/v1/clusterrolebindings/tenantry:tenant:tenant" + i));
            unrelatedRequest("  when tenants may not get their Tenant");
            table.ratio(
                    tenants + " tenants of five namespaces to Ready",
                    many,
                    provision("floor", tenants, model::replay, readiness),
                    1.5);
        }
    }

    private Duration provision(String prefix, int tenants, Consumer<String> start, Readiness readiness) {
        client.awaitQuiet();
        return BareClient.time(() -> {
            client.inParallel(tenants, i -> start.accept(prefix + i));
            IntStream.range(0, tenants).forEach(i -> readiness.await(prefix + i, 1));
        });
    }

    private Duration changePolicy() {
        client.awaitQuiet();
        try (var readiness = new Readiness(client.typed(), TenantPolicy.class)) {
            return BareClient.time(() -> {
                client.apply(null, POLICY, """
{"apiVersion": "tenantry.dev/v1alpha1", "kind": "TenantPolicy", "metadata": {"name": "platform"}, "spec": {
  "scope": {"platformWide": {}}, "options": {"image": {"mode": "allowList", "values": ["ghcr.io/one"]}}}}""");
                readiness.await("platform", 1);
            });
        }
    }

    private Duration replayPolicy(List<String> namespaces) {
        ObjectNode rules = client.template("api/v1/namespaces/model-0").withObject("/metadata/annotations");
        rules.retain(rules.propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> key.startsWith("image."))
                .toList());
        String patch = "{\"metadata\": {\"annotations\": "
                + rules.toString().replace("ghcr.io/one", "ghcr.io/two").replace("platform", "platforn") + "}}";
        client.awaitQuiet();
        return BareClient.time(() -> client.inParallel(
                namespaces.size(),
                i -> client.merge(BareClient.OPERATOR, "api/v1/namespaces/" + namespaces.get(i), patch)));
    }

    /** It has caught up when it has looked at every namespace and tenant, and nothing waits. */
    private void restart(int namespaces, int tenants, Duration provisioning) {
        client.awaitQuiet();
        OperatorProcess operator = sandbox.operator();
        operator.kill();
        long before = client.writes();
        Duration time = BareClient.time(() -> {
            operator.start();
            while (Processes.metric(operator, "tenantry_reconcile_seconds_count{controller=\"namespaces\"") < namespaces
                    || Processes.metric(operator, "tenantry_reconcile_seconds_count{controller=\"tenantreconciler\"")
                            < tenants
                    || Processes.metric(operator, "tenantry_queue_depth") > 0) {
                LockSupport.parkNanos(500_000_000);
            }
        });
        client.awaitQuiet();
        table.ratio("a restart until caught up, beside provisioning", time, provisioning, 0.25);
        table.limit("  writes for that, leases aside", client.writes() - before, 0, "");
        table.limit("  resident memory after it", resident(), 350, "MiB");
    }

    /** RBAC is not asked about the admin, so the difference between the two is mostly its scan of the bindings. */
    private void unrelatedRequest(String work) {
        String path = "api/v1/namespaces/default/serviceaccounts/default";
        client.awaitQuiet();
        List<Duration> medians =
                Interleaved.medians(2000, List.of(() -> client.get("other", path), () -> client.get(null, path)));
        table.ratio(work, medians.get(0), medians.get(1));
    }

    private long resident() {
        return Processes.resident(sandbox.operator().pid());
    }
}
