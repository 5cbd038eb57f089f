package dev.tenantry.console;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.gateway.Account;
import dev.tenantry.gateway.Entrance;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import org.junit.jupiter.api.Test;

/** What is shown when the console cannot know. */
@Chromium
class StaleConsoleIT {
    @Test
    void aLostConnectionIsSaidAndAFormKeepsItsText() {
        var owner = Account.next();
        Team team = owner.owns("selfService: {}");
        var console = Window.local(owner.kubeconfig());
        try (var page = Window.at(console).open("/tenants/" + team.name());
                var form = Window.at(console).open("/tenants/" + team.name() + "/new-namespace")) {
            page.shows("Live").lacks("not current");

            console.close();

            page.shows("The connection to the console is lost", "not current").stopsShowing("Live");
            form.fill("name", "typed").press("Create").shows("The connection to the console is lost");
            assertThat(form.valueOf("name")).isEqualTo("typed");
        }
    }

    @Test
    void aTokenThatHasEndedIsSaid() {
        var owner = Account.next();
        Team team = owner.owns("selfService: {}");
        try (var window = Window.of(owner).open("/tenants/" + team.name())) {
            window.shows("Live").lacks("expired");

            ADMIN.delete(Ref.in(Account.HOME, "ServiceAccount", owner.name())).allowed();

            // The API server remembers a good token for some seconds, and a page looks again when it hears of a change.
            eventually(() -> Entrance.toApiServer(owner.token()).get("/api").refused("Unauthorized"));
            ADMIN.label(team.ref(), "touched", "true").allowed();
            window.shows("Your login has expired", "not current");
            window.open("/").shows("Your login has expired").lacks(team.name());
        }
    }
}
