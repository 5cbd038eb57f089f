package dev.tenantry.bench;

import static dev.tenantry.bench.Interleaved.sum;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.sandbox.OperatorProcess;
import dev.tenantry.sandbox.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** One cluster as it grows, in turns with a twin that grows alike without an operator. */
final class ScaleBench {
    private static final int GROWTH = 10;
    private static final int WARM_UP = 20;
    private static final int SAMPLES = 11;
    private static final String POLICY = BareClient.API + "tenantpolicies/platform";

    private static final String BINDINGS = "apis/rbac.authorization.k8s.io/v1/clusterrolebindings";

    private final Sandbox sandbox;
    private final BareClient client;
    private final Twin twin;
    private final Table table;

    ScaleBench(Sandbox sandbox, BareClient client, Twin twin, Table table) {
        this.twin = twin;
        this.sandbox = sandbox;
        this.client = client;
        this.table = table;
    }

    void run(int tenants, Duration rest) {
        table.limit("resident memory of the idle operator", resident(), 140, "MiB");
        table.figure(
                "  of that, not files that the kernel can drop",
                Processes.anonymous(sandbox.operator().pid()) + " MiB",
                "",
                "");
        for (BareClient each : List.of(client, twin.client)) {
            each.create(null, "apis/rbac.authorization.k8s.io/v1/namespaces/default/rolebindings", """
        {"metadata": {"name": "other"}, "roleRef": {"kind": "ClusterRole", "name": "view"}, "subjects": [{"kind": "User", "name": "other"}]}""");
        }
        unrelatedRequest(client, "an unrelated user's GET beside an admin's, without tenants", Double.NaN);
        try (var readiness = new Readiness(client.typed(), Tenant.class);
                var floorsReadiness = new Readiness(twin.client.typed(), Tenant.class)) {
            var floorsModel = new ModelTenant(twin.client, floorsReadiness);
            twin.stopOperator();
            BiFunction<String, Integer, Duration> replay =
                    (prefix, count) -> provision(twin.client, prefix, count, floorsModel::replay, floorsReadiness);
            var model = new ModelTenant(client, readiness);
            var selfService = new SelfServiceTimer(client, model, readiness);
            BiFunction<String, Integer, Duration> provision =
                    (prefix, count) -> provision(client, prefix, count, model::create, readiness);
            provision(client, "warm", WARM_UP, model::create, readiness);
            provision(twin.client, "warm", WARM_UP, floorsModel::replay, floorsReadiness);
            IntStream.range(0, SAMPLES).forEach(i -> selfService.sample());
            selfService.forget();
            IntStream.range(0, SAMPLES).forEach(i -> selfService.sample());
            selfService.report(table, "a self-service namespace until it is usable", 3);

            Duration provisioning = grow(tenants, provision, replay);
            table.figure("resident memory at that size", resident() + " MiB", "", "");
            changePolicies();
            unrelatedRequest(client, "an unrelated user's GET beside an admin's, with " + tenants + " tenants", 1.15);
            twin.client.delete(BINDINGS + "?labelSelector=" + Keys.TENANT);
            unrelatedRequest(twin.client, "  without the tenants' ClusterRoleBindings", Double.NaN);
            restart(tenants * ModelTenant.NAMESPACES, tenants, provisioning);
            long before = client.writes();
            LockSupport.parkNanos(rest.toNanos());
            table.limit("writes in " + rest.toSeconds() + " s at rest, leases aside", client.writes() - before, 0, "");

            var bulk = CompletableFuture.supplyAsync(() -> provision.apply("more", tenants));
            for (int i = 0; i < SAMPLES && !bulk.isDone(); i++) {
                LockSupport.parkNanos(provisioning.toNanos() / (2 * SAMPLES));
                selfService.sample();
            }
            bulk.join();
            selfService.report(table, "a self-service namespace during a bulk load", 3);
            table.limit(
                    "resident memory with " + 2 * tenants * ModelTenant.NAMESPACES + " namespaces",
                    resident(),
                    320,
                    "MiB");
            table.figure(
                    "  of that, not files that the kernel can drop",
                    Processes.anonymous(sandbox.operator().pid()) + " MiB",
                    "",
                    "");
        }
    }

    /** In ten parts. The two take turns to go first, so that both are equally full and the machine's drift hits both. */
    private Duration grow(
            int tenants,
            BiFunction<String, Integer, Duration> provision,
            BiFunction<String, Integer, Duration> replay) {
        var measured = new ArrayList<Duration>();
        var floor = new ArrayList<Duration>();
        Consumer<Duration> reportProcessors = meterProcessors();
        for (int part = 0; part < GROWTH; part++) {
            String prefix = "part" + part + "t";
            inTurn(
                    part,
                    () -> measured.add(provision.apply(prefix, tenants / GROWTH)),
                    () -> floor.add(replay.apply(prefix, tenants / GROWTH)));
        }
        table.ratio(tenants + " tenants of five namespaces to Ready", sum(measured), sum(floor), 1.15);
        reportProcessors.accept(sum(measured));
        ToLongFunction<List<Duration>> growth =
                parts -> 100 * sum(parts).toNanos() / parts.get(0).toNanos();
        table.ratio(
                "  all of them beside the first tenth",
                growth.applyAsLong(measured),
                growth.applyAsLong(floor),
                "%",
                1.1);
        return sum(measured);
    }

    private void changePolicies() {
        List<String> namespaces = twin.client.names("api/v1/namespaces?labelSelector=tenantry.dev/tenant");
        var measured = new ArrayList<Duration>();
        var floor = new ArrayList<Duration>();
        Consumer<Duration> reportProcessors = meterProcessors();
        for (int round = 0; round < 2; round++) {
            int generation = round + 1;
            inTurn(
                    round,
                    () -> measured.add(changePolicy(generation)),
                    () -> floor.add(replayPolicy(namespaces, generation)));
        }
        table.ratio(
                "a platform-wide policy change, to " + namespaces.size() + " namespaces, twice",
                sum(measured),
                sum(floor),
                1.25);
        reportProcessors.accept(sum(measured));
    }

    private void inTurn(int round, Runnable one, Runnable other) {
        for (Runnable turn : round % 2 == 0 ? List.of(one, other) : List.of(other, one)) {
            twin.client.awaitQuiet();
            Processes.awaitIdle(sandbox.operator().pid());
            turn.run();
        }
    }

    private static Duration provision(
            BareClient client, String prefix, int tenants, Consumer<String> start, Readiness readiness) {
        Duration time = BareClient.time(() -> {
            client.inParallel(tenants, i -> start.accept(prefix + i));
            IntStream.range(0, tenants).forEach(i -> readiness.await(prefix + i, 1));
        });
        client.awaitQuiet();
        return time;
    }

    /** The result reports what was used since, given for how long the operator had work. The floor has no watches to serve. */
    private Consumer<Duration> meterProcessors() {
        var share = ProcessorShare.fromNow(sandbox);
        long server = client.serverSeconds();
        long floorsServer = twin.client.serverSeconds();
        return working -> {
            ProcessorShare.report(table, share.used(), working);
            table.ratio(
                    "  the API server's processor time",
                    client.serverSeconds() - server,
                    twin.client.serverSeconds() - floorsServer,
                    "s",
                    Double.NaN);
        };
    }

    private Duration changePolicy(int generation) {
        client.awaitQuiet();
        try (var readiness = new Readiness(client.typed(), TenantPolicy.class)) {
            return BareClient.time(() -> {
                client.apply(null, POLICY, """
{"apiVersion": "tenantry.dev/v1alpha1", "kind": "TenantPolicy", "metadata": {"name": "platform"}, "spec": {
  "scope": {"platformWide": {}}, "options": {"image": {"mode": "allowList", "values": ["docker.io", "ghcr.io/v%d"]}}}}""".formatted(generation));
                readiness.await("platform", generation);
            });
        }
    }

    private Duration replayPolicy(List<String> namespaces, int generation) {
        ObjectNode rules = client.template("api/v1/namespaces/model-0").withObject("/metadata/annotations");
        rules.retain(rules.propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> key.startsWith("image."))
                .toList());
        String patch = "{\"metadata\": {\"annotations\": "
                + rules.toString().replaceAll("ghcr.io/v[0-9]", "ghcr.io/v" + generation) + "}}";
        client.awaitQuiet();
        return BareClient.time(() -> twin.client.inParallel(
                namespaces.size(),
                i -> twin.client.merge(BareClient.OPERATOR, "api/v1/namespaces/" + namespaces.get(i), patch)));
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
        table.figure("  resident memory after it", resident() + " MiB", "", "");
    }

    /** RBAC is not asked about the admin, so the difference between the two is mostly its scan of the bindings. */
    private void unrelatedRequest(BareClient cluster, String work, double target) {
        String path = "api/v1/namespaces/default/serviceaccounts/default";
        cluster.awaitQuiet();
        List<Duration> medians =
                Interleaved.medians(2000, List.of(() -> cluster.get("other", path), () -> cluster.get(null, path)));
        table.ratio(work, medians.get(0), medians.get(1), target);
    }

    private long resident() {
        return Processes.resident(sandbox.operator().pid());
    }
}
