package dev.tenantry.bench;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.cli.Main;
import dev.tenantry.sandbox.Sandbox;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Many tenants of one class, with one namespace each. */
record FleetBench(Sandbox sandbox, BareClient client, Table table, Path dir) {
    static final String CLASS = """
            {"apiVersion": "tenantry.dev/v1alpha1", "kind": "TenantClass", "metadata": {"name": "silver"}, "spec": {
              "owners": [{"kind": "User", "name": "{{tenant.name}}-owner"}], "namespaces": [{"name": "{{tenant.name}}-0"}], %s}}""";
    static final String TENANT = """
            {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Tenant", "metadata": {"name": "t%d"}, "spec": {"className": "silver", "namespaceQuota": {"hard": {"secrets": "9"}}}}""";
    private static final int ROUNDS = 3;
    private static final int PODS = 20;
    private static final String RBAC = "apis/rbac.authorization.k8s.io/v1/";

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
            var share = ProcessorShare.fromNow(sandbox);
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
            ProcessorShare.report(table, share.used(), Interleaved.sum(measured));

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
        waitingEnds(tenants);
        questions(tenants);
        otherCommands(tenants);
    }

    /** They have no floor. They must finish, with a heap of 256 MiB. */
    private void otherCommands(int tenants) throws IOException {
        Path capsule = Files.writeString(
                dir.resolve("capsule.yaml"),
                IntStream.range(0, tenants).mapToObj(i -> """
                                {apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: {name: t%d}, spec: {owners: [{kind: User, name: a}]}}
                                """.formatted(i)).collect(joining("---\n")));
        var timer = new CommandTimer(sandbox, dir);
        BiConsumer<Integer, String> time = (status, line) -> table.figure(
                line.replace(dir + "/", ""), timer.once(status, line.split(" ")).toMillis() + " ms", "", "");
        time.accept(0, "render -f " + dir.resolve("lint-" + tenants));
        time.accept(0, "status");
        time.accept(0, "namespaces --as t0-owner");
        time.accept(0, "options -n t0-0");
        time.accept(1, "verify t0"); // A sandbox has no network plugin.
        time.accept(0, "import capsule -f " + capsule);
    }

    /** Twenty Pods for each tenant: those of one Job, which does not run, and so is only their owner. */
    private void addPods(int tenants) {
        client.inParallel(tenants, i -> {
            String namespace = "namespaces/" + Fixtures.namespace(i, 0);
            String pod =
                    "\"spec\": {\"restartPolicy\": \"Never\", \"containers\": [{\"name\": \"a\", \"image\": \"ghcr.io/t%d/app:1\"}]}"
                            .formatted(i);
            client.create(
                    null,
                    "apis/batch/v1/" + namespace + "/jobs",
                    "{\"metadata\": {\"name\": \"work\"}, \"spec\": {\"managedBy\": \"example.com/nobody\", \"template\": {"
                            + pod + "}}}");
            String owner =
                    "{\"apiVersion\": \"batch/v1\", \"kind\": \"Job\", \"name\": \"work\", \"controller\": true, \"uid\": "
                            + client.read("apis/batch/v1/" + namespace + "/jobs/work")
                                    .at("/metadata/uid") + "}";
            IntStream.range(0, PODS)
                    .forEach(n -> client.create(
                            null,
                            "api/v1/" + namespace + "/pods",
                            "{\"metadata\": {\"name\": \"work-" + n + "\", \"ownerReferences\": [" + owner + "]}, "
                                    + pod + "}"));
        });
    }

    /** Each command in this JVM, warmed up, in turns with a bare client's lists of what it reads; and then as people start it. */
    private void beside(String work, int status, List<String> lists, String... arguments) {
        String[] all = Stream.concat(
                        Stream.of(arguments),
                        Stream.of("--kubeconfig=" + sandbox.controlPlane().kubeconfig()))
                .toArray(String[]::new);
        client.awaitQuiet();
        List<Duration> medians = Interleaved.medians(
                2,
                List.of(
                        () -> {
                            if (Main.commandLine()
                                            .setOut(new PrintWriter(Writer.nullWriter()))
                                            .execute(all)
                                    != status) {
                                throw new IllegalStateException(work + " ended otherwise than expected");
                            }
                        },
                        () -> lists.forEach(client::page)));
        table.ratio(work, medians.get(0), medians.get(1), 1.5);
        table.ratio(
                "  with the JVM's start, and a heap of 256 MiB",
                new CommandTimer(sandbox, dir).once(status, arguments),
                medians.get(1));
    }

    /** The tenants' own namespaces are declared, so each gets a member with an end, and a namespace as self-service would make it. */
    private void waitingEnds(int tenants) {
        client.merge(null, BareClient.API + "tenantclasses/silver", """
        {"spec": {"environments": [{"name": "preview", "expiresAfter": "30d"}], "defaultEnvironment": "preview", "members": [{"kind": "User", "name": "carol", "expires": "2099-01-01T00:00:00Z"}]}}""");
        client.inParallel(
                tenants,
                i -> client.create(null, "api/v1/namespaces", """
        {"metadata": {"name": "t%1$d-pr", "labels": {"tenantry.dev/tenant": "t%1$d", "tenantry.dev/environment": "preview"},
          "annotations": {"tenantry.dev/made-in": "t%1$d/preview", "tenantry.dev/expires-at": "%2$s"}}}""".formatted(
                                i, Instant.now().plus(Duration.ofDays(20)))));
        client.awaitQuiet();
        LongSupplier requests = () -> client.total(
                "apiserver_request_total{",
                line -> line.matches(".*resource=\"(namespaces|tenants|rolebindings|events)\".*")
                        && !line.contains("WATCH"));
        long before = requests.getAsLong();
        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(20));
        table.limit(
                "requests in 20 s while " + tenants + " namespaces and members await their end",
                requests.getAsLong() - before,
                0,
                "");
    }

    private void questions(int tenants) throws IOException {
        addPods(tenants);
        List<String> lists = List.of(
                ModelTenant.TENANTS,
                "api/v1/namespaces",
                "api/v1/pods",
                "api/v1/services",
                "api/v1/replicationcontrollers",
                "apis/batch/v1/jobs",
                "apis/batch/v1/cronjobs",
                "apis/apps/v1/deployments",
                "apis/apps/v1/replicasets",
                "apis/apps/v1/statefulsets",
                "apis/apps/v1/daemonsets");
        String size = " of " + tenants + " tenants with " + tenants * PODS + " Pods";
        beside(
                "audit" + size,
                0,
                Stream.concat(lists.stream(), Stream.of(RBAC + "rolebindings", RBAC + "clusterrolebindings"))
                        .toList(),
                "audit");
        beside(
                "preview" + size,
                1,
                Stream.concat(lists.stream(), Stream.of(RBAC + "rolebindings")).toList(),
                "preview",
                "-f",
                "examples/changes/no-old-registry.yaml");
        beside(
                "access of " + tenants + " tenants",
                0,
                List.of(
                        ModelTenant.TENANTS,
                        "api/v1/namespaces",
                        RBAC + "rolebindings",
                        RBAC + "clusterroles",
                        RBAC + "clusterrolebindings"),
                "access",
                "-o=csv");
        beside(
                "usage of " + tenants + " tenants",
                0,
                List.of(ModelTenant.TENANTS, "api/v1/namespaces", "api/v1/resourcequotas"),
                "usage",
                "-o=csv");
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
