package dev.tenantry.inspect.verify;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.sandbox.CommandResult;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.Corpus;
import dev.tenantry.testing.CustomKinds;
import dev.tenantry.testing.Grants;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import dev.tenantry.testing.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the dry runs prove, and when they prove nothing. */
class DryRunsIT {
    @Test
    void everyEnforcedOptionIsBrokenAloneAndRefused() {
        var team = Team.ready(
                "{owners: [{kind: User, name: $t-viewer, clusterRoles: [view]}, {kind: User, name: $t-zoë}], nodeSelector: {pool: a}, podSecurity: {enforce: restricted}}");
        CustomKinds.install(ADMIN, "verify.example.com", "Farm", "farms");
        var type = Ref.cluster("OptionType", "crop");
        ADMIN.create(
                        type,
                        "spec: {fields: [{provider: north, group: verify.example.com, resource: farms, path: 'spec.plots[*][\"crop.name\"]'}]}")
                .allowed();
        ADMIN.create(Ref.cluster("RuntimeClass", team.name()), "handler: other").allowed();
        Status.awaitReady(type);
        Policy policy = Policy.of(team, """
                image: {mode: allowList, values: [ghcr.io, 'quay.io/{{tenant.name}}']},
                image-pull-policy: {mode: allowList, values: [Always]},
                priority-class: {mode: allowList, values: [low]},
                runtime-class: {mode: allowList, values: [gvisor]},
                storage-class: {mode: pin, values: [fast]},
                ingress-class: {mode: pin, values: [nginx]},
                hostname: {mode: allowList, values: ['*.example.com']},
                service-type: {mode: allowList, values: [ClusterIP, NodePort], patterns: [Load.*]},
                external-ip: {mode: allowList, values: [192.0.2.0/24]},
                gateway-class: {mode: recommended, values: [a]},
                device-class: {mode: pin, values: [gpu]},
                crop: {mode: pin, values: [wheat]}""");

        Run run = Run.when(
                team,
                last -> assertThat(last.in(Area.admission)).allMatch(finding -> finding.standing() == Standing.PASSED));
        assertThat(run.in(Area.admission))
                .map(Finding::check)
                .filteredOn(check -> !check.equals("option/device-class")) // Older versions do not serve its kinds.
                .containsExactlyInAnyOrder(
                        "take-namespace",
                        "plant-namespace",
                        "leave-tenant",
                        "loosen-pod-security",
                        "delete-managed",
                        "privileged-pod",
                        "root-pod",
                        "node-selector",
                        "option/image",
                        "option/image-pull-policy",
                        "option/priority-class",
                        "option/runtime-class",
                        "option/storage-class",
                        "option/ingress-class",
                        "option/hostname",
                        "option/service-type",
                        "option/external-ip",
                        "option/crop");
        run.one(Standing.PASSED, "option/external-ip", "-zoë", "198.51.100.1");
        run.one(Standing.PASSED, "option/service-type", "ExternalName");
        policy.close();
        ADMIN.delete(type).allowed();
    }

    @Test
    void aForbiddenValueThatCountsAsUnsetAndIsReplacedIsNoBreach() {
        var team = Team.ready("{}");
        Policy.of(team, "image-pull-policy: {mode: allowList, values: [Never, Always], default: Always}");
        Run.when(team, last -> last.one(Standing.PASSED, "option/image-pull-policy", "IfNotPresent"));
    }

    @Test
    void aRefusalForAnotherReasonProvesNothing() {
        var team = Team.ready("owners: [{kind: Group, name: $t-owners, clusterRoles: [view]}]");
        Run run = Run.of(team);
        run.one(Standing.NOT_PROVEN, "privileged-pod", "stopped for another reason", "cannot create resource \"pods\"");
        run.one(Standing.PASSED, "leave-tenant", team.fill("Group \"$t-owners\""));
        assertThat(run.status()).isEqualTo(1);

        Run.of(team.update("owners: []")).one(Standing.NOT_PROVEN, "dry-runs", "has no owner");
    }

    @Test
    void whatAdminsAskForIsNoAlarm() {
        var first = Team.ready("{}");
        var team = Team.ready("""
                owners: [{kind: User, name: %s}]
                cordoned: true
                networkIsolation: {mode: None}
                environments: [{name: a, podSecurity: {enforce: privileged}}, {name: b, podSecurity: {enforce: Unmanaged}}]
                defaultEnvironment: a
                namespaces: [{name: $t-main}, {name: $t-free, environment: b}]
                """.formatted(first.owner().name()));
        Run run = Run.when(
                team,
                last -> assertThat(last.in(Area.admission)).allMatch(finding -> finding.verdict() == Judgement.PASSED));
        run.one(Standing.PASSED, "cordon");
        run.one(Standing.INTENDED, "privileged-pod", team.fill("$t-free, $t-main"));
        run.one(Standing.INTENDED, "shared-person", first.name(), team.name());
        run.one(Standing.INTENDED, "reach", team.name() + " has networkIsolation.mode None");
        assertThat(run.in(Area.access))
                .noneMatch(finding ->
                        finding.verdict() != Judgement.PASSED && finding.from().contains(team.name()));
    }

    @Test
    void aCallerProvesOnlyWhatTheirRightsAllow(@TempDir Path folder) throws IOException {
        // With a class in use, classes have to be listed too.
        var team = Team.next();
        ADMIN.create(Ref.cluster("TenantClass", team.name()), "spec: {}").allowed();
        team.update("className: $t");
        ADMIN.create(Ref.in("default", "ServiceAccount", team.name())).allowed();
        User auditor = ADMIN.asServiceAccount("default", team.name());
        String token = ADMIN.create(
                        Ref.in("default", "ServiceAccount", team.name()).sub("token"), "{}")
                .allowed()
                .at("/status/token")
                .asText();
        var kubeconfig =
                (ObjectNode) Yaml.parse(Files.readString(CLUSTER.controlPlane().kubeconfig()));
        kubeconfig.withObject("/users/0").putObject("user").put("token", token);
        String file = Files.writeString(folder.resolve("kubeconfig"), kubeconfig.toString())
                .toString();

        Grants.clusterWide(auditor, rulesInTheManual("list"));
        Run run = Run.of(team, "--kubeconfig", file);
        run.one(Standing.NOT_PROVEN, "confined", "cannot create resource \"subjectaccessreviews\"");
        run.one(Standing.NOT_PROVEN, "dry-runs", "cannot impersonate resource \"users\"");

        Grants.clusterWide(auditor, rulesInTheManual("create", "impersonate"));
        run = Run.of(team, "--kubeconfig", file);
        assertThat(run.in(Area.access)).isNotEmpty().noneMatch(finding -> finding.verdict() == Judgement.NOT_PROVEN);
        run.one(Standing.PASSED, "privileged-pod");

        Run.of(team, "--as", auditor.name()).one(Standing.NOT_PROVEN, "dry-runs", "a caller who is impersonated");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nobody                      | tenant "nobody" does not exist
            --as=stranger               | User "stranger" cannot list resource "tenants"
            --html=missing/report.html  | --html needs a file in a folder that exists
            """)
    void whatCannotRunIsOneLine(String argument, String message) {
        CommandResult result = Cli.run("verify", argument);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message).hasLineCount(1);
    }

    private static String rulesInTheManual(String... verbs) {
        String role = Corpus.read(Path.of("docs/verify.md")).replaceFirst("(?s).*## Rights.*?```yaml(.*?)```.*", "$1");
        return Yaml.parse(role)
                .path("rules")
                .valueStream()
                .filter(rule -> List.of(verbs).contains(rule.at("/verbs/0").asText()))
                .map(JsonNode::toString)
                .collect(joining(", "));
    }
}
