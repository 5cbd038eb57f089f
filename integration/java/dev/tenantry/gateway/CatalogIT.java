package dev.tenantry.gateway;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.CustomKinds;
import dev.tenantry.testing.Grants;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The chart's roles are bound here to one account, so that other tests do not get them. */
class CatalogIT {
    private static final String CLASSES = "/apis/storage.k8s.io/v1/storageclasses?labelSelector=catalog";

    @Test
    void tenantsSeeTheClassesThatAPolicyAllowsInAnyOfTheirNamespaces() {
        var owner = Account.next();
        Team team = owner.owns(
                "environments: [{name: dev}, {name: prod}], defaultEnvironment: dev, namespaces: [{name: $t-a}, {name: $t-b, environment: prod}]");
        Stream.of("cheap", "fast", "gold")
                .forEach(name -> ADMIN.apply(
                                Ref.cluster("StorageClass", "catalog-" + name),
                                "{metadata: {labels: {catalog: 'yes'}}, provisioner: none}")
                        .allowed());
        List<JsonNode> rendered = SharedReplica.rendered("catalog-rbac.yaml", "rbac.catalog=true");
        assertThat(rendered.get(1).at("/subjects/0/name").asText()).isEqualTo("system:authenticated");
        try (Entrance gateway = Way.SHARED.open(owner)) {
            gateway.get(CLASSES).refused("cannot list");
            ADMIN.apply(
                            Ref.cluster("ClusterRole", "catalog-test"),
                            "rules: " + rendered.get(0).path("rules"))
                    .allowed();
            Grants.bind(owner.direct(), null, "catalog-test");
            Stream.of("IngressClass", "PriorityClass", "RuntimeClass", "CustomResourceDefinition")
                    .forEach(kind -> owner.direct().read(Ref.all(null, kind)));

            Policy.named(team.name() + "-prod")
                    .enforce(Policy.scope(team, "prod")
                            + "options: {storage-class: {mode: allowList, values: [catalog-fast]}}");
            assertThat(gateway.keys(CLASSES)).as("dev takes any").hasSize(3);
            Policy.of(team, "storage-class: {mode: allowList, values: [catalog-cheap]}");
            eventually(() -> assertThat(gateway.keys(CLASSES)).containsExactly("catalog-cheap", "catalog-fast"));
            assertThat(Entrance.keysIn(gateway.get(CLASSES, Entrance.TABLE).allowed()))
                    .containsExactly("catalog-cheap", "catalog-fast");
            // Without a version the API server waits three seconds for progress that the sandbox's etcd cannot report.
            Heard heard = gateway.watch(CLASSES + "&resourceVersion=0");
            Stream.of("gold", "cheap")
                    .forEach(name -> ADMIN.label(Ref.cluster("StorageClass", "catalog-" + name), "touched", team.name())
                            .allowed());
            heard.await("ADDED catalog-fast", "MODIFIED catalog-cheap");
            assertThat(heard.changes()).noneMatch(change -> change.contains("gold"));

            Grants.clusterWide(owner.direct(), "{apiGroups: [''], resources: [namespaces], verbs: [list]}");
            assertThat(gateway.keys(CLASSES))
                    .as("for someone who sees the whole cluster")
                    .hasSize(3);
        }
    }

    @Test
    void theTenantRolesGetTheCustomResourcesThatAnAdminNames() {
        CustomKinds.install(ADMIN, "named.example.com", "Token", "tokens");
        Team team = Team.ready(
                "members: [{kind: User, name: $t-viewer}, {kind: User, name: $t-editor, clusterRoles: [edit]}]");
        User viewer = ADMIN.as(team.fill("$t-viewer"));
        User editor = ADMIN.as(team.fill("$t-editor"));
        viewer.get(team.object("Token", null)).refused("cannot list");
        for (JsonNode role :
                SharedReplica.rendered("aggregated-roles.yaml", "rbac.tenantResources={tokens.named.example.com}")) {
            ADMIN.apply(Ref.cluster("ClusterRole", role.at("/metadata/name").asText() + "-test"), role.toString())
                    .allowed();
        }
        eventually(() -> {
            viewer.read(team.object("Token", null));
            editor.dry().create(team.object("Token", "t")).allowed();
        });
        viewer.create(team.object("Token", "t")).refused("cannot create");
    }
}
