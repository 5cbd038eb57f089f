package dev.tenantry.replication;

import static dev.tenantry.replication.Specs.TWO_NAMESPACES;
import static dev.tenantry.replication.Specs.awaitData;
import static dev.tenantry.replication.Specs.awaitGone;
import static dev.tenantry.replication.Specs.configMap;
import static dev.tenantry.replication.Specs.generator;
import static dev.tenantry.replication.Specs.raw;
import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Replica;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Replication across the operator's death, a restore, and other settings. */
@Alone
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RecoveryIT {

    @AfterAll
    static void restart() {
        CLUSTER.operator().kill();
        CLUSTER.operator().start();
    }

    /** The tests with an order need the default settings, and the others bring their own. */
    @Test
    @Order(1)
    void aCrashInMidPassAndALostStatusLeaveNothingUnprunedAndNothingIsRewritten() {
        var team = Team.ready(TWO_NAMESPACES);
        var replica = Replica.global(team, "crash");
        var steady = Replica.global(team, "steady");
        steady.ready(raw(configMap("steady", "a: b")));
        replica.apply(
                        generator(
                                "{{ range until 300 }}\n---\n{apiVersion: v1, kind: Secret, metadata: {name: s{{ . }} }}{{ end }}"))
                .allowed();
        var secrets = Ref.all(team.main(), "Secret");
        eventually(() -> assertThat(ADMIN.names(secrets)).isNotEmpty());
        CLUSTER.operator().kill();

        replica.apply(raw(configMap("instead", ""))).allowed();
        ADMIN.patch(replica.ref().sub("status"), "status: null").allowed();
        int logged = Cluster.operatorLog().length();
        CLUSTER.operator().start();

        Status.awaitReady(replica.ref());
        assertThat(ADMIN.names(secrets)).isEmpty();
        assertThat(ADMIN.names(Ref.all(team.fill("$t-other"), "Secret"))).isEmpty();
        steady.reconcile();
        assertThat(Cluster.operatorLog().substring(logged).lines().filter(line -> line.contains("Applying a copy")))
                .anyMatch(line -> line.contains("instead"))
                .noneMatch(line -> line.contains("steady"));
    }

    @Test
    @Order(2)
    void restoredCopiesAreKnownAndCanLoseFields() {
        var team = Team.ready("{}");
        var replica = Replica.global(team, "restored");
        replica.ready(raw(configMap("kept", "a: b, c: d"), configMap("dropped", "")));
        CLUSTER.operator().kill();

        for (Ref ref : List.of(team.object("ConfigMap", "kept"), team.object("ConfigMap", "dropped"), replica.ref())) {
            var backup = (ObjectNode) ADMIN.read(ref);
            backup.remove("status");
            backup.withObjectProperty("metadata").retain("labels", "annotations");
            ADMIN.patch(ref, "metadata: {finalizers: null}").allowed();
            ADMIN.delete(ref).allowed();
            ADMIN.create(ref, backup.toString()).allowed();
        }
        replica.apply(raw(configMap("kept", "a: b"))).allowed();
        CLUSTER.operator().start();

        awaitData(team.object("ConfigMap", "kept"), "a: b");
        awaitGone(team.object("ConfigMap", "dropped"));
    }

    @Test
    void settingsNameTheDefaultAccounts() {
        var team = Team.ready("serviceAccounts: [{name: agent, clusterRoles: [edit]}]");
        CLUSTER.operator().kill();
        CLUSTER.operator()
                .start("--tenant-replication-account=agent", "--global-replication-account=" + team.main() + "/agent");

        JsonNode agent = Yaml.parse(team.fill("{name: agent, namespace: $t-main}"));
        assertThat(Replica.local(team, "a").ready(raw(configMap("a", ""))).path("serviceAccount"))
                .isEqualTo(agent);
        assertThat(Replica.global(team, "b").ready(raw(configMap("b", ""))).path("serviceAccount"))
                .isEqualTo(agent);
    }

    @Test
    void anotherEndpointServesImpersonatedCallsAndNoOthers(@TempDir Path dir) throws IOException {
        String endpoint = "--impersonation-url=" + CLUSTER.controlPlane().url();
        // The webhook's authority is a good certificate that did not sign the API server's.
        Path wrongAuthority = Files.write(
                dir.resolve("wrong.crt"),
                ADMIN.read(Ref.in("tenantry-system", "Secret", "tenantry-webhook-tls"))
                        .at("/data/ca.crt")
                        .binaryValue());
        CLUSTER.operator().kill();
        CLUSTER.operator().start(endpoint, "--impersonation-ca=" + wrongAuthority);

        var team = Team.ready("{}");
        var replica = Replica.global(team, "elsewhere");
        replica.failing(raw(configMap("c", "")), "ApplyFailed", "certification path");

        CLUSTER.operator().kill();
        CLUSTER.operator().start(endpoint);
        Status.awaitReady(replica.ref());
    }
}
