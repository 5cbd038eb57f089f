package dev.tenantry.bench;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Tenantry's work, given to Capsule. The floors come last, when Capsule and its webhooks are gone. */
record CapsuleBench(Peer capsule, BareClient client, Table table) {
    static final String USERS = "projectcapsule.dev";
    private static final int SAMPLES = 11;
    private static final int ROUNDS = 3;
    private static final int REPLICATED_TENANTS = 200;
    private static final String SOURCE = "api/v1/namespaces/default/secrets/token";

    void run(int count) {

        try (var tenants = new CapsuleTenants(client)) {
            var pods = new PodCreates(client);
            pods.prepare();
            tenants.createWithFourRules("governed");
            List<Duration> medians = pods.medians("governed");
            table.ratio("Capsule: Pod create under four rules", medians.get(1), medians.get(0));

            tenants.create("self", "self");
            Duration selfService = untilUsable(tenants, "self-", name -> tenants.addNamespace("self-owner", name));

            int replicated = Math.min(count, REPLICATED_TENANTS);
            Duration provisioning =
                    provision(tenants, "t", count, i -> i < replicated ? "replicated" : "other", tenants::addNamespace);
            client.awaitQuiet();
            table.figure("Capsule: resident memory with " + count + " tenants", capsule.resident(), "", "");
            int copies = replicated * ModelTenant.NAMESPACES;
            Duration replication = replicate(copies);

            capsule.kill();
            pods.reportOutage(table, "Capsule", "governed");
            client.delete("apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations");
            client.delete("apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations");

            client.awaitQuiet();
            table.ratio(
                    "Capsule: a self-service namespace until it is usable",
                    selfService,
                    untilUsable(tenants, "bare-", tenants.replayOf("self-0")));
            IntConsumer bare = ReplicationBench.bareCopies(client, null, copies);
            try (var arrivals = new Arrivals(client.typed())) {
                table.ratio(
                        "Capsule: a changed Secret to " + copies + " namespaces",
                        replication,
                        arrivals.medianOf(ROUNDS, "bare", copies, bare, client::awaitQuiet));
            }
            Consumer<String> replay = tenants.replayOf("t0-0");
            table.ratio(
                    "Capsule: " + count + " tenants of five namespaces",
                    provisioning,
                    provision(tenants, "floor", count, i -> "floor", (owner, name) -> replay.accept(name)));
        }
    }

    /** As many namespaces again go first, to warm up. */
    private Duration untilUsable(CapsuleTenants tenants, String prefix, Consumer<String> create) {
        var made = new AtomicInteger();
        return Interleaved.medians(SAMPLES, List.of(() -> {
                    String name = prefix + made.getAndIncrement();
                    create.accept(name);
                    tenants.awaitContents(name);
                    SelfServiceTimer.awaitUsable(client, "self-owner", name);
                }))
                .get(0);
    }

    /** All Tenants go first. Owners who came too early would load Capsule with their retries. */
    private Duration provision(
            CapsuleTenants tenants,
            String prefix,
            int count,
            IntFunction<String> set,
            BiConsumer<String, String> addNamespace) {
        client.awaitQuiet();
        return BareClient.time(() -> {
            client.inParallel(count, i -> tenants.create(prefix + i, set.apply(i)));
            client.inParallel(
                    count,
                    i -> IntStream.range(0, ModelTenant.NAMESPACES)
                            .forEach(n -> addNamespace.accept(prefix + i + "-owner", prefix + i + "-" + n)));
            IntStream.range(0, count * ModelTenant.NAMESPACES)
                    .forEach(i -> tenants.awaitContents(
                            prefix + i / ModelTenant.NAMESPACES + "-" + i % ModelTenant.NAMESPACES));
        });
    }

    /** Capsule does not watch the source, so a pass is asked for with each change. */
    private Duration replicate(int copies) {
        String replications = CapsuleTenants.API + "globaltenantresources";
        client.apply(null, SOURCE, ReplicationBench.secret("token", 0));
        client.create(null, replications, """
                {"apiVersion": "capsule.clastix.io/v1beta2", "kind": "GlobalTenantResource", "metadata": {"name": "token"}, "spec": {
                  "resyncPeriod": "10h", "tenantSelector": {"matchLabels": {"set": "replicated"}}, "resources": [
                    {"namespacedItems": [{"apiVersion": "v1", "kind": "Secret", "namespace": "default", "name": "token"}]}]}}""");
        BareClient.until(
                () -> {
                    client.awaitQuiet();
                    return client.names("api/v1/secrets?fieldSelector=metadata.name%3Dtoken")
                                    .size()
                            > copies;
                },
                "Capsule did not copy the Secret");
        try (var arrivals = new Arrivals(client.typed())) {
            return arrivals.medianOf(
                    ROUNDS,
                    "token",
                    copies,
                    round -> {
                        client.apply(null, SOURCE, ReplicationBench.secret("token", round));
                        client.merge(
                                null,
                                replications + "/token",
                                "{\"metadata\": {\"annotations\": {\"reconcile.projectcapsule.dev/requestedAt\": \""
                                        + Instant.now() + "\"}}}");
                    },
                    client::awaitQuiet);
        }
    }
}
