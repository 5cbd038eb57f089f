package dev.tenantry.operator.network;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.Keys;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinksIT {
    private final Team caller = Team.ready("{environments: [{name: dev}, {name: prod}], defaultEnvironment: prod}");
    private final Team called = Team.ready("selfService: {}");
    private final Ref link = called.object("NetworkLink", "api");
    private final Ref policy = called.object("NetworkPolicy", "tenantry-link-api");
    private final String spec = caller.fill(
            "spec: {from: [{tenant: $t, environments: [prod]}], podSelector: {matchLabels: {app: api}}, ports: [{port: 8080}]}");

    @Test
    void aLinkOpensJustItsPodsAndPortsAndShowsAsIntended(@TempDir Path dir) throws IOException {
        Path file = Files.writeString(
                dir.resolve("link.json"),
                link.with(spec).put("apiVersion", "tenantry.dev/v1alpha1").toString());
        assertThat(Cli.run("preview", "-f", file.toString()).toString())
                .contains("would open, as intended, the way from " + caller.name()
                        + " (prod) to Pods with app in (api) on TCP 8080");
        caller.owner().create(link, spec).refused("cannot create");
        called.owner().create(link, spec).allowed();
        assertThat(Status.condition(Status.awaitReady(link), "Ready")
                        .path("reason")
                        .asText())
                .isEqualTo("Linked");
        assertThat(ADMIN.read(policy).path("spec")).isEqualTo(Yaml.parse(caller.fill("""
{podSelector: {matchLabels: {app: api}}, policyTypes: [Ingress], ingress: [{ports: [{port: 8080, protocol: TCP}],
  from: [{namespaceSelector: {matchLabels: {tenantry.dev/tenant: $t, tenantry.dev/environment: prod}}}]}]}""")));
        called.owner().patch(policy, "spec: {podSelector: null}").refused("what Tenantry manages");
        assertThat(Cli.run("status", called.name()).out())
                .contains("intended openings", caller.name() + " (prod) may reach");
        Path page = dir.resolve("report.html");
        Cli.run("verify", called.name(), "--html", page.toString());
        assertThat(page).content().contains("as the NetworkLink api asks");
        assertThat(Cli.run("preview", "--delete", "-f", file.toString()).out())
                .contains("would close the way from " + caller.name());

        called.owner().patch(link, "metadata: {finalizers: [example.com/hold]}").allowed();
        called.owner().delete(link).allowed();
        eventually(() -> ADMIN.get(policy).absent());
        called.owner().patch(link, "metadata: {finalizers: []}").allowed();
    }

    @Test
    void aSealedTenantLinksOnlyWithItsPeers() {
        called.update("networkIsolation: {sealed: true}");
        called.owner().create(link, spec).allowed();
        Status.awaitNotReady(link, "NotAPeer", caller.name());
        ADMIN.get(policy).absent();
        called.update(caller.fill("networkIsolation: {sealed: true, peers: [$t]}"));
        Status.awaitReady(link);
        ADMIN.read(policy);
        called.update("networkIsolation: {sealed: true}");
        Status.awaitNotReady(link, "NotAPeer");
        ADMIN.get(policy).absent();
    }

    @Test
    void whatDoesNotExistOpensNothingAndAnOpenNamespaceIsNotClosed() {
        called.owner().create(link, "spec: {from: [{tenant: nobody}]}").allowed();
        Status.awaitNotReady(link, "TenantNotFound", "spec.from[0].tenant");
        ADMIN.get(policy).absent();
        called.owner()
                .patch(link, caller.fill("spec: {from: [{tenant: $t, environments: [prd]}]}"))
                .allowed();
        Status.awaitNotReady(link, "EnvironmentNotFound", "prd");
        called.owner()
                .patch(link, "spec: {podSelector: {matchLabels: {a: %s}}}".formatted("x".repeat(64)))
                .refused("spec.podSelector", "63");
        called.owner().patch(link, spec).allowed();
        Status.awaitReady(link);
        called.update("networkIsolation: {mode: None}");
        eventually(() -> ADMIN.get(policy).absent());
    }

    @Test
    void aMoveClosesItUntilTheNewTenantWritesItAgain() {
        Ref lab = called.namespace("lab");
        eventually(() -> called.owner().create(lab).allowed());
        called.awaitNamespaces("$t-main", "$t-lab");
        Ref moving = called.in("lab", "NetworkLink", "api");
        Ref opening = called.in("lab", "NetworkPolicy", "tenantry-link-api");
        eventually(() -> called.owner().create(moving, spec).allowed());
        Status.awaitReady(moving);
        var next = Team.ready("{}");
        ADMIN.label(lab, Keys.TENANT, next.name()).allowed();
        Status.awaitNotReady(moving, "NamespaceMoved");
        ADMIN.get(opening).absent();
        eventually(() ->
                next.owner().patch(moving, "spec: {ports: [{port: 9090}]}").allowed());
        eventually(() -> assertThat(ADMIN.read(opening).toString()).contains("9090", next.name()));
    }
}
