package dev.tenantry.operator;

import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.sandbox.Sandbox;
import dev.tenantry.sandbox.SandboxOptions;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.User;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What happens to the Tenant CRD itself. This would undo every other test, so it has a sandbox of its own. */
class TenantCrdIT {
    private static final Ref CRD = Ref.cluster("CustomResourceDefinition", "tenants.tenantry.dev");

    @Test
    void aBadStoredTenantFailsAloneAndDeletingTheCrdDeletesNothing(@TempDir Path dir) {
        try (var sandbox =
                Sandbox.start(SandboxOptions.in(dir).withChartValues(List.of("operator.tenantsReadTheirOwn=false")))) {
            var admin = User.admin(sandbox.controlPlane());
            var bad = Ref.cluster("Tenant", "bad");
            var good = Ref.cluster("Tenant", "good");

            String deletionPolicy = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/deletionPolicy";
            admin.jsonPatch(CRD, "[{op: remove, path: " + deletionPolicy + "/enum}]")
                    .allowed();
            eventually(
                    () -> admin.create(bad, "spec: {deletionPolicy: Sometimes}").allowed());
            admin.create(
                            good,
                            "spec: {deletionPolicy: Delete, owners: [{kind: User, name: alice}], namespaces: [{name: data}]}")
                    .allowed();

            eventually(() -> {
                assertThat(ready(admin, bad).path("reason").asText()).isEqualTo("InvalidSpec");
                assertThat(ready(admin, good).path("status").asText()).isEqualTo("True");
            });
            assertThat(ready(admin, bad).path("message").asText()).contains("spec.deletionPolicy", "Sometimes");
            admin.as("alice").get(good).refused("cannot get resource \"tenants\"");

            admin.delete(CRD).allowed();
            eventually(() -> admin.get(CRD).absent());
            assertThat(admin.read(Ref.namespace("data")).at("/status/phase").asText())
                    .isEqualTo("Active");
            admin.as("alice").create(Ref.in("data", "ConfigMap", "still-mine")).allowed();
        }
    }

    private static JsonNode ready(User admin, Ref tenant) {
        return Status.condition(admin.read(tenant).path("status"), "Ready");
    }
}
