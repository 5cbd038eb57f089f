package dev.tenantry.e2e;

import static dev.tenantry.e2e.RealCluster.ROOT;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Release.class)
@Order(1)
class UpgradeE2E {
    @Test
    void theLastReleaseIsUpgradedUnderLoadAndKeepsWhatItMade() {
        Release.install("target/first-release/charts/tenantry", "released", "");
        var crew = Crew.ready("upgrade", Crew.NEEDS_THE_WEBHOOK + ", quota: {hard: {pods: 10}}");
        Ref replication = crew.in("a", "TenantResource", "share");
        crew.owner()
                .create(crew.in("a", "Secret", "token"), "stringData: {a: old}")
                .allowed();
        crew.owner()
                .create(
                        replication,
                        "spec: {resources: [{namespacedItems: [{apiVersion: v1, kind: Secret, name: token}]}]}")
                .allowed();
        Status.awaitReason(ROOT, replication, "Replicated");
        JsonNode copy = ROOT.read(crew.in("b", "Secret", "token"));

        try (var load = new Load(crew)) {
            Release.ensureCurrent();
            Release.replicas();
            eventually(
                    () -> assertThat(ROOT.read(replication).at("/status/items")).isNotEmpty());
            load.assertNothingWasLost("the upgrade");
        }

        crew.owner()
                .patch(crew.in("a", "Secret", "token"), "stringData: {a: new}")
                .allowed();
        eventually(() -> assertThat(ROOT.read(crew.in("b", "Secret", "token")).path("data"))
                .isNotEqualTo(copy.path("data")));
        assertThat(ROOT.read(crew.in("b", "Secret", "token")).at("/metadata/uid"))
                .isEqualTo(copy.at("/metadata/uid"));
        // The cache was made under another path, and Java would drop one that does not fit. An older Java gets none.
        assertThat(RealCluster.kubectl(
                                "exec deployment/tenantry --namespace=" + Release.NAMESPACE + " -- sh -c",
                                "if [ -s /app/cache.options ]; then grep -om1 tenantry.aot /proc/1/maps; else echo none; fi")
                        .out()
                        .strip())
                .isIn("tenantry.aot", "none");
        Status.awaitReason(ROOT, crew.ref(), "Provisioned");
    }
}
