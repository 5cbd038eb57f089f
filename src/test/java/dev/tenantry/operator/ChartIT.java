package dev.tenantry.operator;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.testing.Cluster;
import dev.tenantry.testing.Ref;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChartIT {

    @Test
    void theChartsRolesHaveNoWildcardAndTheOperatorIsNoClusterAdmin() {
        var shipped = Stream.of(Ref.cluster("ClusterRole", null), Ref.all("tenantry-system", "Role"))
                .flatMap(all -> ADMIN.read(all).path("items").valueStream())
                .filter(role -> role.at("/metadata/labels")
                        .path("app.kubernetes.io/name")
                        .asText()
                        .equals("tenantry"));
        assertThat(shipped)
                .hasSizeGreaterThan(4)
                .allSatisfy(role -> assertThat(role.path("rules").toString()).doesNotContain("*"));

        var operator = ADMIN.asServiceAccount("tenantry-system", "tenantry");
        operator.get(Ref.cluster("PersistentVolume", null)).refused("cannot list");
        operator.get(Ref.namespace(null)).allowed();
    }

    @Test
    void theChartLintsWithEveryOptionOn() {
        var lint = CLUSTER.controlPlane()
                .helm(
                        "lint",
                        "--strict",
                        Path.of("charts/tenantry").toAbsolutePath().toString(),
                        "--set",
                        "argoCD.healthChecks=true,rbac.bindableClusterRoles={admin}");
        assertThat(lint.exitCode()).as(lint.out()).isZero();
    }

    @Test
    void everyLogLineIsJson() {
        assertThat(Cluster.operatorLog().lines())
                .isNotEmpty()
                .allSatisfy(line -> assertThat(line).startsWith("{\"timestamp\""));
    }
}
