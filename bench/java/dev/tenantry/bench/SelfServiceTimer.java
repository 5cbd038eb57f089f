package dev.tenantry.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** How long until an owner can deploy in a new namespace, beside a bare client that makes the same writes. */
final class SelfServiceTimer {
    static final String POD = """
{"metadata": {"name": "web"}, "spec": {"containers": [{"name": "a", "image": "a"}]}}""";

    private final BareClient client;
    private final ModelTenant model;
    private final List<Duration> measured = new ArrayList<>();
    private final List<Duration> floor = new ArrayList<>();
    private int made;

    SelfServiceTimer(BareClient client, ModelTenant model, Readiness readiness) {
        this.client = client;
        this.model = model;
        model.create("self", 0, "\"selfService\": {},");
        readiness.await("self", 1);
    }

    void sample() {
        int index = made++;
        measured.add(BareClient.time(() -> {
            client.create("self-owner", "api/v1/namespaces", "{\"metadata\": {\"name\": \"self-" + index + "\"}}");
            awaitUsable(client, "self-owner", "self-" + index);
        }));
        floor.add(BareClient.time(() -> {
            model.replayNamespace("bare", index);
            awaitUsable(client, "bare-owner", "bare-" + index);
        }));
    }

    /** Reports the samples since the last call. */
    void report(Table table, String work, double target) {
        table.ratio(
                work + ", median of " + measured.size(),
                Interleaved.median(measured),
                Interleaved.median(floor),
                target);
        forget();
    }

    void forget() {
        measured.clear();
        floor.clear();
    }

    static void awaitUsable(BareClient client, String user, String namespace) {
        client.createOnceAllowed(user, "api/v1/namespaces/" + namespace + "/pods?dryRun=All", POD);
    }
}
