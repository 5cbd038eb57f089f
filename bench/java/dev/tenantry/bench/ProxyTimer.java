package dev.tenantry.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.ConfigBuilder;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times a tenant's requests through a proxy, in turns with the same work done directly. */
record ProxyTimer(BareClient admin, Table table) {
    static final int NAMESPACES = 50;
    static final String OWNER = "system:serviceaccount:default:developer";

    private static final int OBJECTS = 20;

    static String namespace(int index) {
        return "proxied-" + index;
    }

    /** Makes the tenant's owner, and returns its token. */
    String createOwner() {
        admin.create(null, "api/v1/namespaces/default/serviceaccounts", "{\"metadata\": {\"name\": \"developer\"}}");
        return Json.read(
                        admin.typed()
                                .raw(
                                        "/api/v1/namespaces/default/serviceaccounts/developer/token",
                                        "POST",
                                        "{\"spec\": {}}"),
                        JsonNode.class)
                .at("/status/token")
                .asText();
    }

    /** The owner gives each namespace ConfigMaps, with numbers in this range. */
    void fill(int from, int to, int bytes) {
        admin.inParallel(
                NAMESPACES,
                index -> IntStream.range(from, to)
                        .forEach(i -> admin.createOnceAllowed(
                                OWNER,
                                "api/v1/namespaces/" + namespace(index) + "/configmaps",
                                "{\"metadata\": {\"name\": \"m%d\", \"labels\": {\"bytes\": \"%d\"}}, \"data\": {\"text\": \"%s\"}}"
                                        .formatted(i, bytes, "x".repeat(bytes)))));
    }

    void fill() {
        fill(0, OBJECTS, 500);
    }

    /** The proxy is on loopback, so its certificate is taken on trust. */
    static BareClient client(String url, String token) {
        return new BareClient(new ConfigBuilder(Config.empty())
                .withMasterUrl(url)
                .withTrustCerts(true)
                .withOauthToken(token)
                .build());
    }

    void measure(String proxy, String url, String token, double target) {
        String one = "api/v1/namespaces/" + namespace(0) + "/configmaps";
        String all = "api/v1/configmaps?labelSelector=bytes%3D500";
        try (var direct = client(admin.typed().getMasterUrl().toString(), token);
                var through = client(url, token)) {
            BareClient.until(
                    () -> through.names(all).size() == NAMESPACES * OBJECTS, proxy + " does not list all objects");
            admin.awaitQuiet();
            List<Duration> get = Interleaved.medians(
                    3000, List.of(() -> through.get(null, one + "/m0"), () -> direct.get(null, one + "/m0")));
            table.ratio(proxy + ": a GET that is passed through", get.get(0), get.get(1), target);
            List<Duration> write = Interleaved.medians(
                    500,
                    Stream.of(through, direct)
                            .<Runnable>map(client ->
                                    () -> client.create(null, one, "{\"metadata\": {\"generateName\": \"w\"}}"))
                            .toList());
            table.ratio(proxy + ": a create that is passed through", write.get(0), write.get(1), target);
            admin.delete(one + "?labelSelector=!bytes");
            List<Duration> list = Interleaved.medians(
                    200,
                    List.of(
                            () -> through.get(null, all),
                            () -> direct.inParallel(
                                    NAMESPACES,
                                    index -> direct.get(
                                            null, all.replace("v1/", "v1/namespaces/" + namespace(index) + "/")))));
            table.ratio(
                    proxy + ": 1,000 objects in 50 namespaces, beside parallel lists",
                    list.get(0),
                    list.get(1),
                    target);
        }
    }
}
