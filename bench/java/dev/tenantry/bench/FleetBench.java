package dev.tenantry.bench;

import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Many tenants of one class, with one namespace each. */
record FleetBench(Sandbox sandbox, BareClient client, Table table, Path dir) {
    static final String CLASS = """
            {"apiVersion": "tenantry.dev/v1alpha1", "kind": "TenantClass", "metadata": {"name": "silver"}, "spec": {
              "owners": [{"kind": "User", "name": "{{tenant.name}}-owner"}], "namespaces": [{"name": "{{tenant.name}}-0"}], %s}}""";
    private static final String TENANT = """
            {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "t%d"}, "spec": {"className": "silver", "namespaceQuota": {"hard": {"secrets": "9"}}}}""";
    private static final int ROUNDS = 3;

    void run(int tenants) throws IOException {
        lint(tenants);
        try (var readiness = new Readiness(client.typed(), Tenant.class);
                var classes = new Readiness(client.typed(), TenantClass.class)) {
            var selfService = new SelfServiceTimer(client, new ModelTenant(client, readiness), readiness);
            applyClass(30, 1);
            client.inParallel(tenants, i -> client.create(null, ModelTenant.TENANTS, TENANT.formatted(i)));
            IntStream.range(0, tenants).forEach(i -> readiness.await("t" + i, 1));
            IntStream.range(0, 10).forEach(i -> selfService.sample());
            selfService.forget();

            var measured = new ArrayList<Duration>();
            var floor = new ArrayList<Duration>();
            long generation = 1;
            for (int round = 0; round < ROUNDS; round++) {
                int pods = 31 + round;
                long awaited = ++generation;
                client.awaitQuiet();
                measured.add(BareClient.time(() -> {
                    applyClass(pods, 1);
                    classes.await("silver", awaited);
                }));
                floor.add(replay(tenants, round));
            }
            table.ratio(
                    "a class's edit, to " + tenants + " tenants",
                    Interleaved.median(measured),
                    Interleaved.median(floor),
                    1.25);

            client.awaitQuiet();
            long last = ++generation;
            applyClass(40, 1);
            var spreading = CompletableFuture.runAsync(() -> classes.await("silver", last));
            do {
                selfService.sample();
            } while (!spreading.isDone());
            selfService.report(table, "  self-service meanwhile", 1.5);

            client.awaitQuiet();
            long before = client.writes();
            applyClass(40, 2);
            classes.await("silver", last + 1);
            client.awaitQuiet();
            table.limit(
                    "  writes for an edit that all override, with its own, its status and an Event",
                    client.writes() - before,
                    3,
                    "");
        }
    }

    private void applyClass(int pods, int secrets) {
        client.apply(
                null,
                BareClient.API + "tenantclasses/silver",
                CLASS.formatted("\"namespaceQuota\": {\"hard\": {\"pods\": \"%d\", \"secrets\": \"%d\"}}"
                        .formatted(pods, secrets)));
    }

    /** On quotas of its own, which the operator leaves alone. It ends when the last is enforced, as the class's Ready does. */
    private Duration replay(int tenants, int round) {
        String path = "api/v1/namespaces/%s/resourcequotas/floor";
        IntConsumer writeAll = pods -> {
            client.inParallel(
                    tenants,
                    i -> client.apply(
                            BareClient.OPERATOR,
                            path.formatted(Fixtures.namespace(i, 0)),
                            "{\"apiVersion\": \"v1\", \"kind\": \"ResourceQuota\", \"metadata\": {\"name\": \"floor\"}, \"spec\": {\"hard\": {\"pods\": \"%d\", \"secrets\": \"9\"}}}"
                                    .formatted(pods)));
            BareClient.until(
                    () -> client.read(path.formatted(Fixtures.namespace(tenants - 1, 0)))
                                    .at("/status/hard/pods")
                                    .asInt()
                            == pods,
                    "the quota is not counted");
        };
        if (round == 0) {
            writeAll.accept(99);
        }
        client.awaitQuiet();
        return BareClient.time(() -> writeAll.accept(100 + round));
    }

    private void lint(int tenants) throws IOException {
        var times = new ArrayList<Duration>();
        for (int count : List.of(1, tenants)) {
            Path folder = Files.createDirectories(dir.resolve("lint-" + count));
            Files.copy(Path.of("examples/fleet/classes.yaml"), folder.resolve("classes.yaml"));
            for (int i = 0; i < count; i++) {
                Files.writeString(folder.resolve(i + ".json"), TENANT.formatted(i));
            }
            times.add(new CommandTimer(sandbox, dir).median(0, "lint", "-f", folder.toString()));
        }
        table.ratio("lint of " + tenants + " Tenants, beside one", times.get(1), times.get(0), 3);
    }
}
