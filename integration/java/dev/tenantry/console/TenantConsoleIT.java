package dev.tenantry.console;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Keys;
import dev.tenantry.gateway.Account;
import dev.tenantry.testing.Division;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Turn;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Through the console in the cluster, with real tokens. */
@Chromium
@Order(Turn.OWN_SANDBOX)
class TenantConsoleIT {
    private static final Account OWNER = Account.next();
    private static final Account VIEWER = Account.next();

    private static Team team;
    private static Team other;

    @BeforeAll
    static void fill() {
        other = Team.ready("{}");
        team = OWNER.owns("""
                members: [{%s, environments: [dev]}], quota: {hard: {pods: '10'}}, selfService: {environments: [preview]},
                environments: [{name: dev}, {name: prod, podSecurity: {enforce: restricted}}, {name: preview, expiresAfter: 3d}], defaultEnvironment: dev,
                namespaces: [{name: $t-dev}, {name: $t-prod, environment: prod}]
                """.formatted(VIEWER.subject()));
        Ref policy = Ref.cluster("TenantPolicy", team.name());
        ADMIN.create(
                        policy,
                        team.fill(
                                "spec: {scope: {tenantAndEnvironment: {tenantRef: {name: $t}, environmentName: prod}}, options: {image: {mode: allowList, values: [ghcr.io/for-prod]}}}"))
                .allowed();
        Status.awaitReady(policy);
        ADMIN.create(
                        team.in("prod", "RoleBinding", "guest"),
                        "{roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: User, name: '=guest-of-prod'}]}")
                .allowed();
    }

    @Test
    void anOwnerSeesTheirTenantAndNothingElse() {
        try (var window = Window.of(OWNER).open("/")) {
            assertThat(window.texts("tbody th a")).containsExactly(team.name());
            assertThat(window.texts("header nav a")).containsExactly("Your tenants");
            assertThat(window.actions()).isEmpty();
            assertThat(window.follow(team.name())
                            .shows("=guest-of-prod", "Outsider")
                            .actions())
                    .containsExactly("New namespace");

            window.follow("Rules").shows("ghcr.io/for-prod");
            assertThat(window.follow("Access").download("Download CSV"))
                    .contains(team.fill("$t,$t-prod,prod,User,'=guest-of-prod,view,guest,handMade,outsider"));
            assertThat(window.follow("Usage").download("Download CSV").lines())
                    .containsExactly("TENANT,RESOURCE,USED,BUDGET,PERCENT", team.name() + ",pods,0,10,0");
            Stream.of("/tenants/$t", "/tenants/$t/access.csv", "/namespaces/$t-main")
                    .forEach(path -> window.open(other.fill(path))
                            .shows("This is not yours")
                            .lacks(other.name() + "-owner"));
            window.open("/isolation").shows("This is not yours");
            window.open("/usage").shows(team.name()).lacks(other.name());
        }
    }

    @Test
    void anOwnerCreatesExtendsAndDeletesANamespaceByKeyboard() {
        Ref made = team.namespace("pr");
        try (var window = Window.of(OWNER).open("/tenants/" + team.name() + "/new-namespace")) {
            window.fill("name", "elsewhere")
                    .press("Create")
                    .shows("Refused", "names its namespaces with the prefix")
                    .isAccessible();
            assertThat(window.valueOf("name")).isEqualTo("elsewhere");
            assertThat(window.page().evaluate("document.activeElement.id")).isEqualTo("result");
            Stream.of("Shift+Tab", "Shift+Tab", "Shift+Tab")
                    .forEach(window.page().keyboard()::press);
            window.page().keyboard().type(made.name());
            window.page().keyboard().press("Enter");
            window.shows("The namespace is created", "Environment preview", "Ends in 2d", "Delete")
                    .isAccessible();

            window.follow("Extend")
                    .fill("until", "2099-01-01T00:00")
                    .press("Extend")
                    .shows("Refused", "no later than");
            LocalDateTime now = LocalDateTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MINUTES);
            window.fill("until", now.plusHours(30).toString()).press("Extend").shows("It already lasts until");
            ADMIN.patch(made, "metadata: {annotations: {%s: '%s:00Z'}}".formatted(Keys.EXPIRES_AT, now.plusHours(2)))
                    .allowed();
            window.press("Extend").shows("Ends in 29h");
            assertThat(ADMIN.read(made)
                            .at("/metadata/annotations")
                            .path(Keys.EXPIRES_AT)
                            .asText())
                    .isEqualTo(now.plusHours(30) + ":00Z");

            window.follow("Delete")
                    .fill("confirm", team.name())
                    .press("Delete this namespace")
                    .shows("That is not its name");
            assertThat(ADMIN.read(made).at("/status/phase").asText()).isEqualTo("Active");
            window.fill("confirm", made.name())
                    .press("Delete this namespace")
                    .shows("The namespace is being deleted", "Live");
            assertThat(ADMIN.get(made).body().at("/status/phase").asText()).isNotEqualTo("Active");
        }
    }

    @Test
    void anOwnerAsksWhatWouldBeAdmittedAndAddsALink() {
        try (var window = Window.of(OWNER).open(team.fill("/namespaces/$t-prod"))) {
            assertThat(window.actions())
                    .as("a declared namespace cannot be deleted")
                    .containsExactly("Would this be admitted?", "Add a link");
            window.follow("Would this be admitted?").fill("manifest", """
                    {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
                    ---
                    apiVersion: apps/v1
                    kind: Deployment
                    metadata: {name: web}
                    spec:
                      selector: {matchLabels: {app: web}}
                      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: a, image: nginx}]}}
                    """).press("Ask");
            assertThat(window.texts(".say.good p")).containsExactly("ConfigMap settings", "Deployment web");
            assertThat(window.texts(".say.bad p"))
                    .singleElement()
                    .asString()
                    .contains("A Pod of Deployment web", "violates PodSecurity \"restricted");
            ADMIN.get(team.in("prod", "ConfigMap", "settings")).absent();

            window.follow("← " + team.name() + "-prod")
                    .follow("Add a link")
                    .fill("name", "api")
                    .fill("from", other.name())
                    .fill("ports", "8080, 53/udp");
            window.press("Review")
                    .shows("kind: NetworkLink", "There is no preview")
                    .press("Apply")
                    .shows("The change is applied");
            assertThat(Status.awaitReady(team.in("prod", "NetworkLink", "api")).toString())
                    .contains("UDP 53");
        }
    }

    @Test
    void aViewerOfOneEnvironmentSeesOnlyThatAndCanChangeNothing() {
        try (var window = Window.of(VIEWER).open("/tenants/" + team.name())) {
            assertThat(window.shows("Not yours to read", "Live").actions()).isEmpty();
            for (String tab : List.of("Overview", "Rules", "Violations", "Access", "Usage", "Events")) {
                window.follow(tab).shows(team.name() + "-prod").lacks("ghcr.io/for-prod", "guest-of-prod");
            }
            assertThat(window.open(team.fill("/namespaces/$t-dev"))
                            .shows("What you may use here")
                            .actions())
                    .isEmpty();
            window.open(team.fill("/namespaces/$t-prod"))
                    .shows("This is not yours")
                    .isAccessible();
            window.open(team.fill("/namespaces/$t-dev/delete"))
                    .fill("confirm", team.name() + "-dev")
                    .press("Delete this namespace")
                    .shows("Refused", "cannot delete");
        }
    }

    @Test
    void aStrangerSeesNothingUntilTheyAreLetIn() {
        var stranger = Account.next();
        try (var window = Window.of(stranger).open("/")) {
            window.shows("No tenant names you").lacks(team.name()).isAccessible();
            window.open("/tenants/" + other.name()).shows("This is not yours");

            stranger.bind(other.main(), "view");

            eventually(() -> stranger.direct().read(Ref.all(other.main(), "Pod")));
            window.open("/")
                    .shows("Other namespaces where you have a role")
                    .follow(other.main())
                    .shows("What you may use here")
                    .lacks(other.name() + "-owner");
        }
    }

    @Test
    void aLeadAddsATeam() {
        var lead = Account.next();
        var division = new Division(Team.next());
        ADMIN.apply(Ref.cluster("TenantClass", division.name()), "spec: {quota: {hard: {pods: '3'}}}")
                .allowed();
        division.department()
                .update("{owners: [{" + lead.subject()
                        + "}], namespaces: [], subTenants: {classes: [$t], quota: {hard: {pods: '5'}}}}");
        eventually(() -> lead.direct()
                .dry()
                .create(division.team("any").ref(), division.spec(""))
                .allowed());
        try (var window = Window.of(lead).open("/tenants/" + division.name())) {
            window.follow("Add a team")
                    .fill("name", "unrelated")
                    .press("Review")
                    .shows("Refused", "must start with its department's name")
                    .lacks("value=\"apply\"");
            window.fill("name", division.name() + "-optics")
                    .fill("budget", "pods=9")
                    .press("Review")
                    .shows("has room for 5 of pods");
            window.fill("budget", "").press("Review").press("Apply").shows("The change is applied", "0 of 3");
            division.team("optics").awaitReady();
        }
    }
}
