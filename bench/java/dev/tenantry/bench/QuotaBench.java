package dev.tenantry.bench;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Tenant;
import dev.tenantry.testing.Crowd;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tenant's budget beside an ordinary ResourceQuota. */
record QuotaBench(BareClient client, Table table) {
    private static final String USER = "alice";
    private static final String POD = """
{"metadata": {"generateName": "p-"}, "spec": {"containers": [{"name": "a", "image": "a"}]}}""";
    private static final int SAMPLES = 500;
    private static final int FILLS = 5;
    private static final int RACES = 20;
    private static final int CLIENTS = 16;

    void run() throws InterruptedException {
        tenant("roomy", 2, "quota", 100_000);
        tenant("fixed", 2, "namespaceQuota", 100_000);
        tenant("free", 2, "namespaceQuota", -1);
        List<Duration> medians = Interleaved.medians(
                SAMPLES,
                Stream.of("roomy-0", "fixed-0", "free-0")
                        .<Runnable>map(namespace -> () -> client.create(USER, pods(namespace), POD))
                        .toList());
        table.ratio("a Pod that fits its slice, beside a fixed quota", medians.get(0), medians.get(1), 1.5);
        table.ratio("  beside no quota at all", medians.get(0), medians.get(2), 1.5);

        var shared = new ArrayList<Duration>();
        var fixed = new ArrayList<Duration>();
        for (int i = 0; i < FILLS; i++) {
            tenant("shared" + i, 10, "quota", 100);
            tenant("whole" + i, 1, "namespaceQuota", 100);
            shared.add(fill("shared" + i + "-0"));
            fixed.add(fill("whole" + i + "-0"));
        }
        table.ratio(
                "filling a budget of 100 Pods from one of ten namespaces",
                Interleaved.median(shared),
                Interleaved.median(fixed),
                2);

        tenant("raced", 4, "quota", 40);
        tenant("quartered", 4, "namespaceQuota", 10);
        var overBudget = new IntSummaryStatistics();
        var overFixed = new IntSummaryStatistics();
        for (int i = 0; i < RACES; i++) {
            overBudget.accept(race("raced"));
            overFixed.accept(race("quartered"));
        }
        table.figure(
                "excess over 40 Pods while deletes race: worst, sum of " + RACES,
                overBudget.getMax() + ", " + overBudget.getSum(),
                overFixed.getMax() + ", " + overFixed.getSum(),
                "no worse");

        // Longer than the operator waits before it evens the slices out.
        TimeUnit.SECONDS.sleep(15);
        long writes = client.writes();
        TimeUnit.SECONDS.sleep(30);
        table.figure("writes in 30 s with idle budgets", client.writes() - writes, "", "0");
    }

    private Duration fill(String namespace) throws InterruptedException {
        client.awaitQuiet();
        return BareClient.time(() -> IntStream.range(0, 100).forEach(i -> client.create(USER, pods(namespace), POD)));
    }

    /** Each client deletes every third Pod that it gets. Returns by how many Pods the tenant ends up over. */
    private int race(String tenant) throws InterruptedException {
        Crowd.run(CLIENTS, each -> {
            String pods = pods(tenant + "-" + each % 4);
            for (int i = 0; i < 9; i++) {
                boolean drop = i % 3 == each % 3;
                client.tryToCreate(USER, pods, POD)
                        .filter(name -> drop)
                        .ifPresent(name -> client.delete(pods + "/" + name));
            }
            return each;
        });
        int count = IntStream.range(0, 4)
                .map(i -> client.read(pods(tenant + "-" + i)).path("items").size())
                .sum();
        IntStream.range(0, 4).forEach(i -> client.delete(pods(tenant + "-" + i)));
        client.awaitQuiet();
        return Math.max(0, count - 40);
    }

    private void tenant(String name, int namespaces, String field, int pods) throws InterruptedException {
        try (var readiness = new Readiness(client.typed(), Tenant.class)) {
            client.create(null, BareClient.API + "tenants", """
{"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "%s"}, "spec": {
 "owners": [{"kind": "User", "name": "alice"}], "namespaces": [%s], "%s": {"hard": {%s}}}}""".formatted(
                            name,
                            IntStream.range(0, namespaces)
                                    .mapToObj(i -> "{\"name\": \"" + name + "-" + i + "\"}")
                                    .collect(joining(",")),
                            field,
                            pods < 0 ? "" : "\"pods\": " + pods));
            readiness.await(name, 1);
        }
        client.awaitQuiet();
    }

    private static String pods(String namespace) {
        return "api/v1/namespaces/" + namespace + "/pods";
    }
}
