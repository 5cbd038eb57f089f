package dev.tenantry.bench;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** The Pod that every contender is timed on, and the namespace {@code plain}, where none of them governs it. */
record PodCreates(BareClient client) {
    static final String USER = "alice";
    static final String PLAIN = "plain";
    private static final int SAMPLES = 1000;
    private static final String POD = """
            {"metadata": {"name": "web", "labels": {"app": "web"}}, "spec": {
              "priorityClassName": "normal", "runtimeClassName": "runc", "containers": [
                {"name": "app", "image": "ghcr.io/solar/app:1.2.3", "imagePullPolicy": "Always"},
                {"name": "proxy", "image": "registry.k8s.io/proxy:4", "imagePullPolicy": "Always"}]}}""";
    private static final String FORBIDDEN_POD = POD.replace("registry.k8s.io", "example.com");

    void prepare() {
        client.create(
                null,
                "apis/scheduling.k8s.io/v1/priorityclasses",
                "{\"metadata\": {\"name\": \"normal\"}, \"value\": 1}");
        client.create(
                null,
                "apis/node.k8s.io/v1/runtimeclasses",
                "{\"metadata\": {\"name\": \"runc\"}, \"handler\": \"runc\"}");
        namespace(PLAIN);
    }

    /** It has a tenant's Pod Security level, which is not what is being measured. */
    void namespace(String name) {
        client.create(null, "api/v1/namespaces", """
                {"metadata": {"name": "%s", "labels": {"pod-security.kubernetes.io/enforce": "baseline"}}}""".formatted(name));
        client.create(null, "apis/rbac.authorization.k8s.io/v1/namespaces/" + name + "/rolebindings", """
                {"metadata": {"name": "alice"}, "roleRef": {"kind": "ClusterRole", "name": "admin"},
                 "subjects": [{"kind": "User", "name": "alice"}]}""");
    }

    /** The median in {@link #PLAIN}, and then in each of these, once their rules are seen to hold. */
    List<Duration> medians(String... governed) {
        client.createOnceAllowed(USER, dryRun(PLAIN, "pods"), FORBIDDEN_POD);
        for (String namespace : governed) {
            client.createOnceAllowed(USER, dryRun(namespace, "pods"), POD);
            BareClient.until(
                    () -> client.tryToCreate(USER, dryRun(namespace, "pods"), FORBIDDEN_POD)
                            .isEmpty(),
                    "no rules hold in " + namespace);
        }
        client.awaitQuiet();
        return Interleaved.medians(
                SAMPLES,
                Stream.concat(Stream.of(PLAIN), Stream.of(governed))
                        .<Runnable>map(namespace -> () -> client.create(USER, dryRun(namespace, "pods"), POD))
                        .toList());
    }

    /** For when the contender has been killed. */
    void reportOutage(Table table, String contender, String governed) {
        table.figure(contender + " down: a compliant Pod", verdict(USER, dryRun(governed, "pods"), POD), "", "");
        table.figure("  a forbidden Pod", verdict(USER, dryRun(governed, "pods"), FORBIDDEN_POD), "", "");
        String named = "{\"metadata\": {\"name\": \"new\"}}";
        table.figure("  a ConfigMap", verdict(USER, dryRun(governed, "configmaps"), named), "", "");
        table.figure("  an admin's new namespace", verdict(null, "api/v1/namespaces?dryRun=All", named), "", "");
    }

    private String verdict(String user, String path, String json) {
        return client.tryToCreate(user, path, json).isPresent() ? "admitted" : "refused";
    }

    private static String dryRun(String namespace, String resource) {
        return "api/v1/namespaces/" + namespace + "/" + resource + "?dryRun=All";
    }
}
