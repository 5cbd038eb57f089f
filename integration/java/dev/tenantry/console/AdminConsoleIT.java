package dev.tenantry.console;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Json;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Turn;
import dev.tenantry.testing.Yaml;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

@Chromium
@Order(Turn.OWN_SANDBOX)
class AdminConsoleIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)>\"'</textarea><script>alert(2)</script>";
    private static final String PASSWORD = "correct-horse-battery";

    private static Team busy;
    private static Team calm;

    @BeforeAll
    static void fill() {
        busy = Team.next();
        ADMIN.apply(
                        Ref.cluster("TenantClass", busy.name()),
                        "spec: {quota: {hard: {pods: '2'}}, podSecurity: {enforce: baseline}}")
                .allowed();
        ADMIN.create(Ref.in("default", "Secret", busy.name()), "stringData: {password: " + PASSWORD + "}")
                .allowed();
        calm = new Team(busy.name() + "-calm").update("{className: " + busy.name() + ", networkIsolation: {}}");
        busy.update("""
                className: $t
                displayName: %s
                nodeSelector: {pool: blue}
                secrets: [{name: login, from: {namespace: default, name: $t}}]
                members: [{kind: User, name: %1$s, expires: '%s'}]
                """.formatted(Json.write(MARKUP), Instant.now().plus(Duration.ofHours(5))));
        Stream.of("old", "older")
                .forEach(name -> eventually(() -> busy.owner()
                        .create(
                                busy.object("Pod", name),
                                "spec: {containers: [{name: a, image: docker.io/library/redis}]}")
                        .allowed()));
        Ref policy = Ref.cluster("TenantPolicy", busy.name());
        ADMIN.create(
                        policy,
                        busy.fill(
                                "spec: {scope: {tenant: {tenantRef: {name: $t}}}, options: {image: {mode: allowList, values: [ghcr.io/$t]}}}"))
                .allowed();
        Status.awaitReady(policy);
        Ref link = busy.object("NetworkLink", "api");
        ADMIN.create(link, calm.fill("spec: {from: [{tenant: $t}]}")).allowed();
        Status.awaitReady(link);
    }

    @Test
    void theFleetPutsWhatNeedsAttentionFirstAndFollowsTheCluster() {
        try (var window = Window.ofAdmin().open("/?class=" + busy.name())) {
            window.shows("QuotaFull", "2 of 2 pods", "Access of " + MARKUP, "Live")
                    .isAccessible();
            assertThat(window.texts("tbody th a")).containsExactly(busy.name(), calm.name());
            assertThat(window.page().locator("main img, main script").count()).isZero();

            window.page().getByLabel("Search").fill("half typed");
            ADMIN.patch(calm.ref(), "spec: {secrets: [{name: a, from: {namespace: default, name: missing}}]}")
                    .allowed();
            window.shows("SourceNotFound");
            assertThat(window.texts("tbody th a")).containsExactly(calm.name(), busy.name());
            assertThat(window.page().getByLabel("Search").inputValue()).isEqualTo("half typed");

            assertThat(window.follow("Tenant").texts("tbody th a")).containsExactly(busy.name(), calm.name());
            window.page().getByLabel("Search").fill(calm.name() + "-owner");
            window.page().keyboard().press("Enter");
            window.page().waitForURL("**-owner*");
            assertThat(window.texts("tbody th a")).containsExactly(calm.name());
            window.follow(calm.name()).shows("SourceNotFound", "What to do: Create the source");
            ADMIN.patch(calm.ref(), "spec: {secrets: null}").allowed();
            window.stopsShowing("SourceNotFound");
            window.open("/?q=nobody-has-this-name").shows("No tenant matches");
        }
    }

    @Test
    void eachPageOfATenantSaysItsPartAndNoSecret() {
        String encoded = Base64.getEncoder().encodeToString(PASSWORD.getBytes(UTF_8));
        try (var window = Window.ofAdmin().open("/tenants/" + busy.name())) {
            assertThat(window.actions()).containsExactly("Grant a Waiver", "Temporary access", "Edit");
            Map<String, List<String>> tabs = Map.of(
                    "Overview",
                            List.of(
                                    MARKUP,
                                    "2 of 2, so 0 left",
                                    "a copy of default/$t",
                                    "Link api in $t-main",
                                    "Overrides of the class $t",
                                    "nodeSelector"),
                    "Rules",
                            List.of(
                                    "Only ghcr.io/$t",
                                    "TenantPolicy $t",
                                    "pool=blue",
                                    "The Tenant, over its class $t",
                                    "TenantClass $t"),
                    "Violations", List.of("Pod older", "Would be refused", "Fix: Choose a value"),
                    "Access", List.of("$t-owner", "An owner", MARKUP, "system:masters"),
                    "Usage", List.of("pods", "100%"),
                    "Events", List.of("Provisioned"));
            tabs.forEach((tab, texts) -> {
                window.follow(tab)
                        .shows(texts.stream().map(busy::fill).toArray(String[]::new))
                        .lacks(PASSWORD, encoded, "tenantry:tenant:")
                        .isAccessible();
                assertThat(window.page().locator("main img, main script").count())
                        .isZero();
            });
        }
    }

    @Test
    void thePictureAndVerifyShowALinkAsMeantAndAStrayPolicyAsNot() {
        try (var window = Window.ofAdmin().open("/isolation?tenant=" + calm.name())) {
            String way = calm.name() + " to " + busy.name() + ": ";
            window.shows(way + "passed, by intent").isAccessible();

            Ref stray = busy.object("NetworkPolicy", "stray");
            ADMIN.create(
                            stray,
                            calm.fill(
                                    "spec: {podSelector: {}, ingress: [{from: [{namespaceSelector: {matchLabels: {tenantry.dev/tenant: $t}}}]}]}"))
                    .allowed();
            window.press("Run verify")
                    .shows("Verify: failed", way + "failed", "NetworkPolicy " + busy.main() + "/stray", "Not covered");
            ADMIN.delete(stray).allowed();
        }
    }

    @Test
    void aPastedChangeIsPreviewedAndOnlyWhatWasReviewedIsApplied() {
        var team = Team.ready("{}");
        ADMIN.label(team.ref(), "kustomize.toolkit.fluxcd.io/name", "fleet").allowed();
        String manifest = team.fill(
                "apiVersion: tenantry.dev/v1alpha1\nkind: Tenant\nmetadata: {name: $t}\nspec:\n  namespaces: [{name: $t-main}]\n  displayName: ");
        try (var window = Window.ofAdmin().open("/change")) {
            String mistyped = "\n" + manifest.replace("displayName", "displayname") + Json.write(MARKUP);
            window.fill("manifest", mistyped)
                    .press("Review")
                    .shows("Line 7", "displayName")
                    .lacks("value=\"apply\"");
            assertThat(window.valueOf("manifest")).isEqualTo(mistyped);

            window.fill("manifest", manifest + "First")
                    .press("Review")
                    .shows(
                            "Would break",
                            team.name() + "-owner would lose the role admin",
                            "Flux's Kustomization fleet")
                    .isAccessible();
            assertThat(window.download("Download")).isEqualTo(manifest + "First");
            window.fill("manifest", manifest + "Second").press("Apply").shows("Not done");
            assertThat(ADMIN.read(team.ref()).path("spec").has("displayName")).isFalse();

            String export = ADMIN.read(team.ref()).toString();
            window.press("Apply").shows("The change is applied", "Second");
            window.open("/change")
                    .fill("manifest", export)
                    .press("Review")
                    .shows("has changed since this text was copied");
            assertThat(ADMIN.read(team.ref()).at("/metadata/labels/team").asText())
                    .as("a label that the manifest leaves out")
                    .isEqualTo(team.name());
        }
    }

    @Test
    void ofTwoPeopleWhoEditOneTenantTheSecondGetsAConflict() {
        var team = Team.ready("{displayName: Before}");
        try (var first = Window.ofAdmin().open("/tenants/" + team.name() + "/edit");
                var second = Window.ofAdmin().open("/tenants/" + team.name() + "/edit")) {
            String mine = second.valueOf("manifest").replace("Before", "Mine");
            second.fill("manifest", mine).press("Review");
            first.fill(
                            "manifest",
                            first.valueOf("manifest")
                                    .replace("Before", "Theirs")
                                    .replaceFirst("  labels:\n.*\n", ""))
                    .press("Review")
                    .press("Apply")
                    .shows("The change is applied");

            second.press("Apply").shows("Conflict", "displayName: Theirs");
            assertThat(second.valueOf("manifest")).isEqualTo(mine);
            assertThat(ADMIN.read(team.ref()).at("/spec/displayName").asText()).isEqualTo("Theirs");
            assertThat(ADMIN.read(team.ref()).at("/metadata/labels").has("team"))
                    .isFalse();
        }
    }

    @Test
    void temporaryAccessLeavesWhatTheClassGivesThatPerson() {
        var team = Team.next();
        ADMIN.apply(Ref.cluster("TenantClass", team.name()), "spec: {members: [{kind: Group, name: devs}]}")
                .allowed();
        team.update("className: $t");
        try (var window = Window.ofAdmin().open("/tenants/" + team.name() + "/new-access")) {
            window.choose("kind", "Group")
                    .fill("person", "devs")
                    .choose("role", "admin")
                    .press("Review")
                    .shows("devs would gain the role admin")
                    .lacks("would lose");
        }
    }

    @Test
    void formsMakeATenantAndGiveItAWaiverAndTemporaryAccess() {
        var team = Team.next();
        try (var window = Window.ofAdmin().open("/new-tenant")) {
            window.fill("name", busy.name()).press("Review").shows("exists already");
            window.fill("name", team.name())
                    .fill("person", team.name() + "-owner")
                    .fill("namespaces", team.main())
                    .fill("budget", "pods 5");
            window.press("Review").shows("\"pods 5\" is not of the form key=value");
            window.fill("budget", "pods = 5,")
                    .press("Review")
                    .shows("kind: Tenant", "Namespace " + team.main())
                    .isAccessible();
            assertThat(Yaml.parse(window.download("Download"))
                            .at("/spec/quota/hard/pods")
                            .asText())
                    .isEqualTo("5");
            ADMIN.get(team.ref()).absent();
            window.press("Apply").shows("0 of 5, so 5 left", "Active");

            window.follow("Temporary access")
                    .fill("person", "carol")
                    .choose("role", "edit")
                    .fill("until", "2020-01-01T00:00")
                    .press("Review")
                    .shows("has passed");
            window.fill("until", "2099-01-01T00:00")
                    .press("Review")
                    .shows("carol would gain the role edit")
                    .press("Apply")
                    .shows("carol");
            eventually(() -> ADMIN.as("carol")
                    .dry()
                    .create(team.object("ConfigMap", "c"))
                    .allowed());

            window.follow("Grant a Waiver")
                    .fill("name", team.name())
                    .choose("option", "external-ip")
                    .fill("values", "192.0.2.1")
                    .fill("reason", "A test");
            window.press("Review")
                    .shows("kind: Waiver", "would be created")
                    .press("Apply")
                    .shows("external-ip: A test");
            ADMIN.delete(Ref.cluster("Waiver", team.name())).allowed();
        }
    }
}
