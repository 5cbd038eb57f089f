package dev.tenantry.bench;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Tenant;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Unique hostnames beside an ungoverned Ingress, and a new address of the API server beside a bare client. */
record NetworkBench(BareClient client, Twin twin, Table table) {
    private static final int SAMPLES = 400;
    private static final int TAKEN = 10_000;
    private static final int NAMESPACES = 1000;
    private static final int ROUNDS = 3;
    private static final String POLICIES = "apis/networking.k8s.io/v1/namespaces/%s/networkpolicies/tenantry-egress";
    private static final String TENANT = """
        {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "%s"}, "spec": {
          "owners": [{"kind": "User", "name": "%s"}], "namespaces": [%s], "networkIsolation": {"egress": {"mode": "%s"}}}}""";

    void run() {
        addresses();
        hostnames();
    }

    private void hostnames() {
        var pods = new PodCreates(client);
        pods.prepare();
        for (String name : List.of("shop", "hoard")) {
            client.create(
                    null,
                    BareClient.API + "tenants",
                    TENANT.formatted(name, PodCreates.USER, "{\"name\": \"" + name + "\"}", "Open"));
        }
        client.create(null, BareClient.API + "tenantpolicies", """
        {"apiVersion": "tenantry.dev/v1alpha1", "kind": "TenantPolicy", "metadata": {"name": "unique"}, "spec": {"scope": {"platformWide": {}},
          "options": {"hostname": {"mode": "allowList", "patterns": [".*"], "unique": true}}}}""");
        var counter = new AtomicInteger();
        client.createOnceAllowed(PodCreates.USER, ingresses("hoard"), ingress(counter, 1));
        BareClient.until(
                () -> client.tryToCreate(
                                PodCreates.USER, ingresses("shop") + "?dryRun=All", ingress(new AtomicInteger(), 1))
                        .isEmpty(),
                "hostnames are not unique");
        for (String taken : List.of("no", Integer.toString(TAKEN))) {
            if (!taken.equals("no")) {
                IntStream.range(0, TAKEN / 10)
                        .forEach(i -> client.create(PodCreates.USER, ingresses("hoard"), ingress(counter, 10)));
            }
            client.awaitQuiet();
            List<Duration> medians = Interleaved.medians(
                    SAMPLES,
                    Stream.of(PodCreates.PLAIN, "shop")
                            .<Runnable>map(namespace ->
                                    () -> client.create(PodCreates.USER, ingresses(namespace), ingress(counter, 1)))
                            .toList());
            table.ratio("an Ingress with a new name, " + taken + " more taken", medians.get(1), medians.get(0), 2);
        }
    }

    private void addresses() {
        restrictEgress(twin.client);
        twin.stopOperator();
        restrictEgress(client);
        List<String> stored = IntStream.range(0, NAMESPACES)
                .mapToObj(i -> twin.client.template(POLICIES.formatted("n" + i)).toString())
                .toList();
        IntConsumer bare = round -> twin.client.inParallel(
                NAMESPACES,
                i -> twin.client.apply(
                        BareClient.OPERATOR,
                        POLICIES.formatted("n" + i),
                        stored.get(i).replace(address(0), address(round))));
        try (var arrivals = new Arrivals(client.typed(), NetworkPolicy.class, NetworkPolicy::getSpec);
                var floors = new Arrivals(twin.client.typed(), NetworkPolicy.class, NetworkPolicy::getSpec)) {
            List<Duration> medians = Interleaved.mediansOfTimes(
                    ROUNDS,
                    List.of(
                            arrivals.rounds(
                                    "tenantry-egress", NAMESPACES, round -> move(client, round), client::awaitQuiet),
                            floors.rounds("tenantry-egress", NAMESPACES, bare, client::awaitQuiet)));
            table.ratio(
                    "a new address of the API server to " + NAMESPACES + " namespaces",
                    medians.get(0),
                    medians.get(1),
                    1.25);
        }
    }

    private static void restrictEgress(BareClient client) {
        move(client, 0);
        try (var tenants = new Readiness(client.typed(), Tenant.class)) {
            client.inParallel(
                    NAMESPACES / 5,
                    i -> client.create(
                            null,
                            BareClient.API + "tenants",
                            TENANT.formatted(
                                    "t" + i,
                                    "t" + i,
                                    IntStream.range(5 * i, 5 * i + 5)
                                            .mapToObj(n -> "{\"name\": \"n" + n + "\"}")
                                            .collect(joining(",")),
                                    "Tenant")));
            IntStream.range(0, NAMESPACES / 5).forEach(i -> tenants.await("t" + i, 1));
        }
    }

    private static void move(BareClient client, int round) {
        client.apply(null, "apis/discovery.k8s.io/v1/namespaces/default/endpointslices/kubernetes", """
        {"apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "metadata": {"name": "kubernetes", "labels": {"kubernetes.io/service-name": "kubernetes"}},
          "addressType": "IPv4", "ports": [{"name": "https", "port": 6443}], "endpoints": [{"addresses": ["%s"]}]}""".formatted(
                        address(round)));
    }

    private static String address(int round) {
        return "192.0.2." + (10 + round);
    }

    private static String ingresses(String namespace) {
        return "apis/networking.k8s.io/v1/namespaces/" + namespace + "/ingresses";
    }

    private static String ingress(AtomicInteger counter, int hosts) {
        int number = counter.incrementAndGet();
        return "{\"metadata\": {\"name\": \"i%d\"}, \"spec\": {\"rules\": [%s]}}"
                .formatted(
                        number,
                        IntStream.range(0, hosts)
                                .mapToObj(i -> "{\"host\": \"h" + i + "-" + number + ".example.com\"}")
                                .collect(joining(",")));
    }
}
