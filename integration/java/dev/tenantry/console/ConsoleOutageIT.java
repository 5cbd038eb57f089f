package dev.tenantry.console;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;

import dev.tenantry.gateway.Account;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Turn;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

@Chromium
@Alone
@Order(Turn.LEAVES_NO_OPERATOR)
class ConsoleOutageIT {
    @Test
    void aDeadOperatorIsSaidToAnAdminAndToAViewer() {
        var viewer = Account.next();
        var team = Team.ready("members: [{" + viewer.subject() + "}]");
        try (var admin = Window.ofAdmin().open("/");
                var member = Window.of(viewer).open("/tenants/" + team.name())) {
            Stream.of(admin, member).forEach(window -> window.shows("Live").lacks("operator is down"));

            CLUSTER.operator().kill();
            // As it would be after the minute that a change of leader may take.
            ADMIN.patch(
                            Ref.in("tenantry-system", "Lease", "tenantry"),
                            "spec: {renewTime: '2026-01-01T00:00:00.000000Z'}")
                    .allowed();
            ADMIN.patch(team.ref(), "spec: {displayName: Changed}").allowed();

            Stream.of(admin, member)
                    .forEach(window ->
                            window.shows("The operator is down, so figures here may be out of date", "NotReconciled"));
        }
    }
}
