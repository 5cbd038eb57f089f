package dev.tenantry.operator.tenant;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Keys;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SignpostsIT {
    @Test
    void aGuestIsToldOfTheNamespaceForAsLongAsItIsATenantsAndTheyAreBound() {
        Team team = Team.ready("selfService: {}");
        team.owner().create(team.namespace("lab")).allowed();
        team.awaitNamespaces("$t-main", "$t-lab");
        Ref signpost = Ref.in("kube-public", "RoleBinding", team.fill("tenantry:guests:$t-lab"));
        Ref binding = team.in("lab", "RoleBinding", "guests");
        String crowd = IntStream.range(0, 150)
                .mapToObj(i -> "{kind: User, name: z%03d}".formatted(i))
                .collect(joining(", "));
        String guests =
                "{roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: ServiceAccount, name: own}, {kind: User, name: %s}, %s]}";

        team.owner()
                .apply(binding, guests.formatted("x".repeat(600), "{kind: User, name: gina}"))
                .allowed();
        eventually(() -> assertThat(ADMIN.read(signpost).findValuesAsText("name"))
                .contains("gina")
                .noneMatch(name -> name.matches("own|x+")));
        ADMIN.as("gina").get(Ref.all("kube-public", "ConfigMap")).refused("cannot list");

        team.owner().apply(binding, guests.formatted("gina", crowd)).allowed();
        eventually(() -> assertThat(ADMIN.read(signpost).path("subjects")).hasSizeBetween(90, 100));

        ADMIN.label(team.namespace("lab"), Keys.TENANT, null).allowed();
        eventually(() -> {
            ADMIN.get(signpost).absent();
            ADMIN.get(Ref.cluster("ClusterRole", signpost.name())).absent();
        });
    }
}
