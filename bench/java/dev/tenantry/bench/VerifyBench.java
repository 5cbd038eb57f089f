package dev.tenantry.bench;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Tenant;
import dev.tenantry.inspect.verify.Judgement;
import dev.tenantry.inspect.verify.Verifier;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;

/** The requests of one whole verification, as the API server counts them, at two sizes of cluster. */
record VerifyBench(BareClient client, Table table) {
    private static final int GROWTH = 4;
    private static final int NAMESPACES = 5;

    private record Cost(long requests, Duration time) {}

    void run(int tenants) {
        int few = Math.max(1, tenants / GROWTH);
        Cost small = verify(0, few);
        Cost large = verify(few, few * GROWTH);
        double growth = (double) large.requests() / small.requests();
        table.figure(
                "requests to verify %d tenants, beside %d".formatted(few * GROWTH, few),
                large.requests(),
                small.requests(),
                "%.2fx of %dx, %s".formatted(growth, GROWTH, growth <= GROWTH * 1.05 ? "met" : "MISSED"));
        table.ratio(
                "time to verify %d tenants, beside %d".formatted(few * GROWTH, few),
                large.time(),
                small.time(),
                GROWTH * 1.25);
    }

    private Cost verify(int present, int wanted) {
        try (var readiness = new Readiness(client.typed(), Tenant.class)) {
            client.inParallel(
                    wanted - present, i -> client.create(null, BareClient.API + "tenants", tenant(present + i)));
            IntStream.range(0, wanted).forEach(tenant -> readiness.await("t" + tenant, 1));
        }
        client.awaitQuiet();
        verify(); // Warms the JVM up, which would otherwise flatter the larger run.
        long before = requests();
        Duration time = BareClient.time(this::verify);
        return new Cost(requests() - before, time);
    }

    /** The sandbox has no network plugin, so that is all that may be unproven. */
    private void verify() {
        Verifier.verify(client.typed(), null, Optional.empty(), Clock.systemUTC(), System.err::println)
                .findings()
                .stream()
                .filter(finding -> finding.verdict() != Judgement.PASSED
                        && !finding.check().equals("enforced"))
                .findFirst()
                .ifPresent(finding -> {
                    throw new IllegalStateException("a healthy cluster did not pass: " + finding);
                });
    }

    /** A request that RBAC refuses never reaches the handlers that count in apiserver_request_total. */
    private long requests() {
        return client.total("authenticated_user_requests{", line -> true);
    }

    private static String tenant(int number) {
        return """
                {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "t%1$d"}, "spec": {
                  "owners": [{"kind": "User", "name": "owner-%1$d"}], "members": [{"kind": "Group", "name": "team-%1$d"}],
                  "selfService": {}, "namespaceQuota": {"hard": {"pods": "10"}}, "namespaces": [%2$s]}}""".formatted(
                        number,
                        IntStream.range(0, NAMESPACES)
                                .mapToObj(i -> "{\"name\": \"" + Fixtures.namespace(number, i) + "\"}")
                                .collect(joining(",")));
    }
}
