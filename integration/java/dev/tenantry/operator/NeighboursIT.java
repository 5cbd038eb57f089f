package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Crowd;
import dev.tenantry.testing.Grants;
import dev.tenantry.testing.Hostile;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Replica;
import dev.tenantry.testing.SharedOperator;
import dev.tenantry.testing.Slow;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The sixth rule: one tenant cannot spend what is everyone's. The operator has a heap of 128 MiB here. */
@Alone
@Slow
class NeighboursIT {
    private final Team hostile = Team.ready("{}");
    private final Team neighbour = Team.ready("{}");

    @Test
    void hugeServiceAccountsCostTheOperatorNoMemoryNowOrAtItsNextStart() {
        long pid = CLUSTER.operator().pid();
        hostile.owner()
                .apply(hostile.object("RegistryTarget", "pull"), "spec: {serviceAccounts: ['*']}")
                .allowed();
        for (int i = 0; i < 9; i++) {
            assertThat(CLUSTER.controlPlane()
                            .kubectl(
                                    "{\"metadata\": {\"name\": \"huge-" + i + "\"}, " + Hostile.serviceAccount() + "}",
                                    "create",
                                    "--as=" + hostile.owner().name(),
                                    "--raw=/api/v1/namespaces/" + hostile.main() + "/serviceaccounts",
                                    "--filename=-")
                            .err())
                    .isEmpty();
        }
        try {
            assertServed("before");
            assertThat(CLUSTER.operator().pid()).isEqualTo(pid);
            SharedOperator.restart();
            assertServed("after");
        } finally {
            CLUSTER.controlPlane()
                    .kubectl("", "delete", "--raw=/api/v1/namespaces/" + hostile.main() + "/serviceaccounts");
        }
    }

    @Test
    void costlyReplicationsAreBoundedAndHoldUpNeitherANeighbourNorTheirOwnDeletion() {
        List<Replica> costly = IntStream.range(0, 3)
                .mapToObj(i -> Replica.local(hostile, "costly-" + i))
                .toList();
        costly.forEach(each -> hostile.owner()
                .create(each.ref(), "{" + Hostile.replication() + "}")
                .allowed());

        assertServed("beside");
        JsonNode status = Status.awaitNotReady(costly.get(0).ref(), "TemplateFailed");
        assertThat(status.path("failedItems").findValuesAsText("message"))
                .anyMatch(message -> message.contains("all the work that one target may"));

        costly.forEach(each -> hostile.owner()
                .patch(each.ref(), "metadata: {annotations: {tenantry.dev/reconcile-requested: again}}")
                .allowed());
        costly.forEach(Replica::delete);
        assertServed("afterwards");
    }

    /** The obstacle's webhook never answers, so each write of the tenant's count waits for its timeout. */
    @Test
    void aBurstOfNamespaceRequestsLeavesTheWebhookToOthers() throws Exception {
        Stream.of(hostile, neighbour).forEach(team -> team.update("selfService: {maxNamespaces: 100}"));
        eventually(() -> Stream.of(hostile, neighbour)
                .forEach(team -> team.owner().dry().create(team.namespace("a")).allowed()));
        var stall = Ref.cluster("ValidatingWebhookConfiguration", "stall");
        try (var silent = new ServerSocket(0, 100, InetAddress.getLoopbackAddress())) {
            ADMIN.create(stall, """
                    webhooks:
                      - name: stall.example.com
                        clientConfig: {url: "https://127.0.0.1:%d"}
                        admissionReviewVersions: [v1]
                        sideEffects: None
                        failurePolicy: Ignore
                        timeoutSeconds: 30
                        objectSelector: {matchLabels: {tenantry.dev/tenant: %s}}
                        rules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: ["*"]}]
                    """.formatted(silent.getLocalPort(), hostile.name()))
                    .allowed();
            var burst = CompletableFuture.supplyAsync(() ->
                    Crowd.run(40, i -> hostile.owner().create(hostile.namespace("n" + i))));
            try (Socket held = silent.accept()) {
                Crowd.run(
                        3,
                        i -> neighbour
                                .owner()
                                .create(neighbour.namespace("n" + i))
                                .allowed());
                assertThat(burst).as("the burst still waits, behind %s", held).isNotDone();
            }
        } finally {
            ADMIN.delete(stall);
        }
    }

    @Test
    void theWatchOfACopiedKindEndsWithItsLastUse() {
        long others = watchesOfPodTemplates();
        var replica = Replica.global(hostile, "templates");
        var role = Ref.cluster("ClusterRole", "pod-templates");
        ADMIN.apply(role, "rules: [{apiGroups: [''], resources: [podtemplates], verbs: ['*']}]")
                .allowed();
        Stream.of("tenantry", "tenantry-replicator")
                .forEach(account -> Grants.bind(ADMIN.asServiceAccount("tenantry-system", account), null, role.name()));

        replica.ready(
                "resources: [{rawItems: [{apiVersion: v1, kind: PodTemplate, metadata: {name: a}, template: {%s}}]}]"
                        .formatted(Team.POD));
        eventually(() -> assertThat(watchesOfPodTemplates()).isEqualTo(others + 1));

        replica.delete();
        eventually(() -> assertThat(watchesOfPodTemplates()).isEqualTo(others));
    }

    private void assertServed(String value) {
        Replica.local(neighbour, "own")
                .ready(
                        "resources: [{rawItems: [{apiVersion: v1, kind: Secret, metadata: {name: own}, stringData: {a: %s}}]}]"
                                .formatted(value));
    }

    private static long watchesOfPodTemplates() {
        return ADMIN.raw("/metrics")
                .lines()
                .filter(line -> line.matches("apiserver_longrunning_requests.*\"podtemplates\".*\"WATCH\".*"))
                .mapToLong(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }
}
