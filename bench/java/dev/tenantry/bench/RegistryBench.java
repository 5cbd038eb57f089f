package dev.tenantry.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.sandbox.Sandbox;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.function.IntConsumer;

/** A rotated credential to many targets, beside a bare client that updates the same Secrets on the twin. */
record RegistryBench(Sandbox sandbox, BareClient client, Twin twin, Table table) {
    private static final int TARGETS = 1000;
    private static final int ROUNDS = 3;
    private static final String PROVIDER = BareClient.API + "namespaces/default/";
    private static final String SOURCE = "api/v1/namespaces/default/secrets/robot";

    void run() {
        prepare(twin.client);
        twin.stopOperator();
        prepare(client);
        try (var arrivals = new Arrivals(client.typed());
                var floors = new Arrivals(twin.client.typed())) {
            var share = ProcessorShare.fromNow(sandbox);
            List<Duration> medians = Interleaved.mediansOfTimes(
                    ROUNDS,
                    List.of(
                            arrivals.rounds(
                                    "pull",
                                    TARGETS,
                                    round -> client.apply(null, SOURCE, source(round)),
                                    client::awaitQuiet),
                            floors.rounds("pull", TARGETS, bareUpdates(twin.client), client::awaitQuiet)));
            table.ratio("a rotated credential to " + TARGETS + " targets", medians.get(0), medians.get(1), 1.25);
            ProcessorShare.report(table, share.used(), medians.get(0).multipliedBy(2 * ROUNDS));
        }
    }

    private static void prepare(BareClient client) {
        client.apply(null, SOURCE, source(0));
        client.create(
                null,
                PROVIDER + "registries",
                object(
                        "Registry",
                        "harbor",
                        "{\"hostname\": \"harbor.example.com\", \"secretRef\": {\"name\": \"robot\"}}"));
        client.inParallel(TARGETS, i -> {
            String in = BareClient.API + "namespaces/n" + i + "/";
            client.create(null, "api/v1/namespaces", "{\"metadata\": {\"name\": \"n" + i + "\"}}");
            client.create(null, in + "referencegrants", object("ReferenceGrant", "accept", """
                    {"from": [{"group": "tenantry.dev", "kind": "RegistryBinding", "namespace": "default"}], "to": [{"group": "tenantry.dev", "kind": "RegistryTarget"}]}"""));
            client.create(
                    null,
                    PROVIDER + "registrybindings",
                    object(
                            "RegistryBinding",
                            "b" + i,
                            "{\"registryRef\": {\"name\": \"harbor\"}, \"targetRef\": {\"name\": \"pull\", \"namespace\": \"n"
                                    + i + "\"}}"));
            client.create(null, in + "registrytargets", object("RegistryTarget", "pull", "{}"));
        });
        client.awaitQuiet();
    }

    private static IntConsumer bareUpdates(BareClient client) {
        ObjectNode secret = client.template("api/v1/namespaces/n0/secrets/pull");
        secret.withObjectProperty("metadata").remove("namespace");
        String file = new String(
                Base64.getDecoder().decode(secret.at("/data/.dockerconfigjson").asText()), UTF_8);
        return round -> {
            secret.withObjectProperty("data").put(".dockerconfigjson", (file + " ".repeat(round)).getBytes(UTF_8));
            String json = secret.toString();
            client.inParallel(
                    TARGETS,
                    i -> client.replace(BareClient.OPERATOR, "api/v1/namespaces/n" + i + "/secrets/pull", json));
        };
    }

    private static String object(String kind, String name, String spec) {
        return "{\"apiVersion\": \"tenantry.dev/v1alpha1\", \"kind\": \"%s\", \"metadata\": {\"name\": \"%s\"}, \"spec\": %s}"
                .formatted(kind, name, spec);
    }

    private static String source(int round) {
        return """
                {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "robot"}, "stringData": {"username": "robot", "password": "round-%d"}}""".formatted(round);
    }
}
