package dev.tenantry.operator.quota;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.model.quota.QuotaPlanner;
import dev.tenantry.model.quota.Resize;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.client.Clients;
import dev.tenantry.runtime.client.RawClient;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.client.Config;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SliceWriterIT {
    /** The namespace names a Tenant that does not exist, so the operator leaves its slice alone. */
    @Test
    @Timeout(180)
    void aChargeWhoseObjectIsNotVisibleYetOutlivesAResize() {
        var team = Team.next();
        var tenant = ResolvedTenant.of(Yaml.tenant(team.name(), "{}"));
        ADMIN.create(team.namespace("main"), team.fill("metadata: {labels: {tenantry.dev/tenant: $t}}"))
                .allowed();
        Ref slice = team.object("ResourceQuota", QuotaPlanner.NAME);
        Config operator = CLUSTER.controlPlane().adminConfig();
        operator.getRequestConfig().setImpersonateUsername("system:serviceaccount:tenantry-system:tenantry");

        try (var client = Clients.lean(operator);
                var caches = new Caches(new RawClient(client), Map.of())) {
            // With the clock stopped, every charge is recent.
            var traffic = new Traffic(Clock.fixed(Instant.now(), ZoneOffset.UTC));
            var slices = new Slices(caches, new Tenants(client, caches, Clock.systemUTC()), traffic);
            slices.cache().onTransition((before, after) -> {
                if (after != null && after.getMetadata().getNamespace().equals(team.main())) {
                    traffic.changed(before, after);
                }
            });
            caches.start();
            var writer = new SliceWriter(client, slices, traffic);
            writer.resize(tenant, new Resize(team.main(), null, Map.of("pods", new Quantity("5"))));
            ADMIN.patch(slice.sub("status"), "status: {used: {pods: '3'}}").allowed();
            String charged = ADMIN.read(slice).at("/metadata/resourceVersion").asText();

            writer.resize(tenant, new Resize(team.main(), charged, Map.of("pods", new Quantity("4"))));
        }

        assertThat(ADMIN.read(slice).path("status")).isEqualTo(Yaml.parse("{hard: {pods: '4'}, used: {pods: '3'}}"));
    }
}
