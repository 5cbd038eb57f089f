package dev.tenantry.bench;

import dev.tenantry.api.Tenant;
import dev.tenantry.sandbox.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** The console's pages in a fleet that grows, from a process of its own as the launcher starts it. */
record ConsoleBench(Sandbox sandbox, BareClient client, Table table) {
    private static final int FEW = 10;
    private static final int SAMPLES = 15;

    /** What the first page lists. */
    private static final List<String> KINDS = List.of(
            "tenants",
            "tenantclasses",
            "tenantpolicies",
            "waivers",
            "optiontypes",
            "guardrails",
            "globaltenantresources",
            "tenantresources",
            "registries",
            "registrybindings",
            "registrytargets",
            "networklinks");

    void run(int tenants) throws IOException {
        client.apply(
                null,
                BareClient.API + "tenantclasses/silver",
                FleetBench.CLASS.formatted("\"quota\": {\"hard\": {\"pods\": \"30\"}}"));
        Process console = new ProcessBuilder(
                        "./tenantry",
                        "console",
                        "--kubeconfig=" + sandbox.controlPlane().kubeconfig())
                .start();
        try (var readiness = new Readiness(client.typed(), Tenant.class)) {
            String address = console.inputReader().readLine();
            Runnable fleet = page(address, "");
            Runnable tenant = page(address, "tenants/t0");
            // The machine's speed drifts between the two sizes, so each is taken beside requests that no fleet slows.
            Runnable yardstick = () -> IntStream.range(0, 20).forEach(i -> client.get(null, "api/v1/namespaces/t0-0"));

            add(0, FEW, readiness);
            Interleaved.medians(200, List.of(fleet, tenant));
            List<Duration> small = Interleaved.medians(100, List.of(tenant, yardstick));
            add(FEW, tenants, readiness);
            List<Duration> large = Interleaved.medians(100, List.of(tenant, yardstick));
            table.ratio("a tenant's page among " + FEW + ", beside 20 GETs", small.get(0), small.get(1));
            table.ratio(
                    "  among " + tenants,
                    large.get(0),
                    large.get(1),
                    1.1 * small.get(0).toNanos() / small.get(1).toNanos());

            List<Duration> medians = Interleaved.medians(
                    SAMPLES, List.of(fleet, () -> KINDS.forEach(kind -> client.page(BareClient.API + kind))));
            table.ratio("the fleet's page of " + tenants + " tenants", medians.get(0), medians.get(1), 1.5);
            LongSupplier requests = () ->
                    client.total("apiserver_request_total{", line -> !line.matches(".*(leases|WATCH|/metrics).*"));
            long before = requests.getAsLong();
            fleet.run();
            table.figure("  its requests", requests.getAsLong() - before, "", "");
        } finally {
            console.destroy();
        }
    }

    private void add(int from, int to, Readiness readiness) {
        client.inParallel(
                to - from, i -> client.create(null, ModelTenant.TENANTS, FleetBench.TENANT.formatted(from + i)));
        IntStream.range(from, to).forEach(i -> readiness.await("t" + i, 1));
        client.awaitQuiet();
    }

    private static Runnable page(String address, String path) {
        return () -> {
            try (InputStream in =
                    URI.create(address.replace("/?", "/" + path + "?")).toURL().openStream()) {
                in.readAllBytes();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
