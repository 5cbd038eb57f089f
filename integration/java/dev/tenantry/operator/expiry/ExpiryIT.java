package dev.tenantry.operator.expiry;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Keys;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExpiryIT {
    static final String PREVIEWS =
            "environments: [{name: prod}, {name: preview, expiresAfter: 3d}], defaultEnvironment: prod, members: [{kind: User, name: $t-ci, clusterRoles: [edit], environments: [preview], selfService: true}]";

    @Test
    void aMemberMakesPreviewsAndNothingElse() {
        var team = Team.ready("{selfService: {environments: [prod, preview]}, " + PREVIEWS + "}");
        User ci = ADMIN.as(team.name() + "-ci");
        Ref preview = team.namespace("pr1");
        eventually(() -> ci.create(preview).allowed());
        team.owner()
                .create(team.namespace("theirs"), "metadata: {labels: {tenantry.dev/environment: preview}}")
                .allowed();
        team.awaitNamespaces("$t-main", "$t-pr1", "$t-theirs");
        assertThat(endOf(preview))
                .isBetween(
                        Instant.now().plus(Duration.ofHours(71)), Instant.now().plus(Duration.ofHours(72)));
        eventually(() -> ci.read(Ref.all(preview.name(), "Secret")));
        assertThat(Cli.run("namespaces", "--as", ci.name()).out()).contains("EXPIRES", "in 2d");

        User trying = ci.dry();
        trying.get(Ref.all(team.main(), "Secret")).refused("cannot list");
        trying.create(team.namespace("pr2"), "metadata: {labels: {tenantry.dev/environment: prod}}")
                .refused("[preview], not in \"prod\"");
        trying.create(team.namespace("pr2"), annotated(Keys.MADE_BY, "user:another"))
                .refused("reserved key");
        trying.create(team.namespace("pr2"), annotated(Keys.EXPIRES_AT, "2099-01-01T00:00:00Z"))
                .refused("no later than");
        trying.label(preview, Keys.ENVIRONMENT, "prod").refused("reserved key");
        trying.delete(team.namespace("theirs")).refused("cannot delete");
        eventually(() -> trying.delete(preview).allowed());
        trying.patch(preview, "metadata: {annotations: {tenantry.dev/expires-at: null}}")
                .refused("reserved key");
        Stream.of("2099-01-01T00:00:00Z", "3d", "")
                .forEach(end -> trying.patch(preview, annotated(Keys.EXPIRES_AT, end))
                        .refused("must be a time with its zone, and no later than"));
        team.owner()
                .dry()
                .patch(team.namespace("main"), annotated(Keys.EXPIRES_AT, Instant.now()))
                .refused("reserved key");

        ci.patch(
                        preview,
                        annotated(Keys.EXPIRES_AT, Instant.now().plusSeconds(3).atOffset(ZoneOffset.ofHours(5))))
                .allowed();
        eventually(() ->
                assertThat(ci.read(Ref.all(preview.name(), "Event")).toString()).contains("Expiring"));
        eventually(
                () -> assertThat(ADMIN.read(team.ref()).at("/status/namespaces").toString())
                        .doesNotContain("pr1"));

        ADMIN.label(team.namespace("theirs"), Keys.ENVIRONMENT, "prod").allowed();
        eventually(() -> assertThat(ADMIN.read(team.namespace("theirs"))
                        .at("/metadata/annotations")
                        .toString())
                .doesNotContain(Keys.EXPIRES_AT));
    }

    @Test
    void whatComesBackPastItsEndGetsAGrace() {
        var team = Team.ready("{" + PREVIEWS + "}");
        team.owner().dry().create(team.namespace("mine")).refused("cannot create");
        String backup = team.fill(
                "metadata: {labels: {tenantry.dev/tenant: $t, tenantry.dev/environment: preview}, annotations: {tenantry.dev/made-in: $t/preview, tenantry.dev/expires-at: '2020-01-01T00:00:00Z'}}");
        ADMIN.create(team.namespace("restored"), backup).allowed();
        eventually(() -> assertThat(endOf(team.namespace("restored")))
                .isAfter(Instant.now().plus(Duration.ofMinutes(50))));
        eventually(() -> assertThat(
                        ADMIN.read(Ref.all(team.name() + "-restored", "Event")).toString())
                .contains("ExpiryPostponed"));
        ADMIN.patch(team.namespace("restored"), backup).allowed();
        eventually(() -> assertThat(endOf(team.namespace("restored"))).isAfter(Instant.now()));

        for (String lifetime : List.of("3 days", "0h", "1.5h", "1w")) {
            team.apply(ADMIN.dry(), "{" + PREVIEWS.replace("3d", lifetime) + "}")
                    .refused("such as 72h, 3d");
        }
    }

    @Test
    void accessEndsOnTimeAndStaysEnded() {
        var team = Team.ready("{}");
        User carol = ADMIN.as("carol");
        Ref pods = Ref.all(team.main(), "Pod");
        Instant end = Instant.now().plusSeconds(8).truncatedTo(ChronoUnit.SECONDS);
        String spec =
                "members: [{kind: User, name: carol, expires: '%s'}, {kind: User, name: dana, expires: '9999-12-31T23:59:59Z'}]"
                        .formatted(end.atOffset(ZoneOffset.ofHours(-3)).format(DateTimeFormatter.ISO_OFFSET_DATE_TIME));
        team.apply(ADMIN, spec).allowed();
        eventually(() -> carol.read(pods));
        eventually(() -> carol.get(pods).refused("cannot list"));
        assertThat(Instant.now()).isAfterOrEqualTo(end);
        assertThat(ADMIN.read(Ref.all("default", "Event")).toString())
                .contains("the access of User carol ends at " + end);

        team.update(spec + "\ndisplayName: Synced again");
        carol.get(pods).refused("cannot list");
        carol.get(team.ref()).refused("cannot get");
        ADMIN.as("dana").read(pods);
        assertThat(Cli.run("status", team.name()).out())
                .containsPattern("carol .* ended")
                .containsPattern("dana .* in \\d+d");
    }

    @Test
    void anEndDoesNotWaitForAMissingClass() {
        var team = Team.ready("members: [{kind: User, name: carol}, {kind: User, name: dana}]");
        ADMIN.patch(
                        team.ref(),
                        "spec: {className: missing, members: [{kind: User, name: carol, expires: '2020-01-01T00:00:00Z'}]}")
                .allowed();
        eventually(() -> ADMIN.as("carol").get(Ref.all(team.main(), "Pod")).refused("cannot list"));
        ADMIN.as("dana").read(Ref.all(team.main(), "Pod"));
    }

    private static String annotated(String key, Object value) {
        return "metadata: {annotations: {%s: '%s'}}".formatted(key, value);
    }

    private static Instant endOf(Ref namespace) {
        return Instant.parse(ADMIN.read(namespace)
                .at("/metadata/annotations")
                .path(Keys.EXPIRES_AT)
                .asText());
    }
}
