package dev.tenantry.inspect.verify;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Cluster.CLUSTER;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.testing.Alone;
import dev.tenantry.testing.NetworkPlugin;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.Turn;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** A healthy tenant, and then the damage that a running operator would repair at once. */
@Alone
@Order(Turn.LEAVES_NO_OPERATOR)
class GuardsDownIT {
    private static final List<Ref> GUARDS = Stream.of("namespaces", "managed", "pods", "options")
            .map(name -> Ref.cluster("ValidatingAdmissionPolicyBinding", "tenantry-" + name))
            .toList();

    @Test
    void aHealthyTenantPassesUntilItsGuardsAreTakenAway() {
        var team = Team.ready("""
                namespaces: [{name: $t-main}, {name: $t-web}]
                members: [{kind: Group, name: $t-devs, clusterRoles: [edit]}]
                serviceAccounts: [{name: agent, clusterRoles: [edit]}]
                selfService: {allowApply: true}
                nodeSelector: {pool: a}
                quota: {hard: {pods: "10"}}
                namespaceQuota: {hard: {pods: "5"}}
                """);
        Policy.of(team, "image: {mode: allowList, values: [ghcr.io/ours]}, storage-class: {mode: pin, values: [fast]}");
        shutOutOtherTestsLeftovers(team);
        passesOnceThereIsEvidence(team);

        CLUSTER.operator().kill();
        GUARDS.forEach(guard -> ADMIN.delete(guard).allowed());
        ADMIN.label(team.namespace("web"), "pod-security.kubernetes.io/enforce", null)
                .allowed();
        ADMIN.delete(team.in("web", "NetworkPolicy", "tenantry-isolation")).allowed();
        ADMIN.delete(team.in("web", "ResourceQuota", "tenantry-quota")).allowed();
        ADMIN.patch(team.object("ResourceQuota", "tenantry-quota"), "spec: {hard: {pods: '11'}}")
                .allowed();
        eventually(() -> team.owner()
                .dry()
                .create(team.object("Service", "s"), "spec: {ports: [{port: 80}], externalIPs: [192.0.2.1]}")
                .allowed());

        List<JsonNode> before = contents(team);
        Run run = Run.when(team, last -> last.failed("privileged-pod"));
        assertThat(contents(team)).as("what the allowed attempts aimed at").isEqualTo(before);
        assertThat(run.failed("leave-tenant", team.fill("could take a namespace out of the tenant, in $t-main, $t-web"))
                        .remedy())
                .contains("tenantry-namespaces");
        run.failed("loosen-pod-security");
        assertThat(run.failed("delete-managed").remedy()).contains("tenantry-managed");
        run.failed("node-selector");
        run.failed("option/image", "against TenantPolicy " + team.name());
        run.failed("option/storage-class");
        run.failed("option/external-ip");
        run.failed("privileged-pod", team.fill("Pod, in $t-web"));
        run.one(Standing.PASSED, "privileged-pod", team.fill("Pod, in $t-main"));
        run.failed("reach", "the lack of an ingress policy", team.fill("into $t-web"));
        run.failed("slices", team.fill("$t-web/tenantry-quota does not exist"));
        run.failed("budget/pods", "hold 11 and use 0 of a budget of 10");
    }

    private static void passesOnceThereIsEvidence(Team team) {
        Run without = Run.when(team, last -> last.one(Standing.NOT_PROVEN, "enforced", "no evidence"));
        assertThat(without.status()).isEqualTo(1);
        NetworkPlugin plugin = NetworkPlugin.calico();
        try (plugin) {
            Run run = Run.when(
                    team,
                    last -> assertThat(last.report().findings())
                            .allMatch(finding -> finding.verdict() == Judgement.PASSED));
            assertThat(run.status()).isZero();
            run.one(Standing.PASSED, "confined");
            run.one(Standing.PASSED, "enforced", "kube-system/calico-node");
            run.one(Standing.PASSED, "budget/pods", "hold 10 and use 0 of a budget of 10");
        }
    }

    /** Other tests leave open namespaces and cluster-wide grants behind. Kubernetes' and Tenantry's bindings have labels. */
    private static void shutOutOtherTestsLeftovers(Team team) {
        Stream.of("main", "web")
                .forEach(suffix -> team.owner()
                        .create(
                                team.in(suffix, "NetworkPolicy", "stay-home"),
                                "spec: {podSelector: {}, policyTypes: [Egress], egress: [{to: [{podSelector: {}}]}]}")
                        .allowed());
        Run.of(team).in(Area.access).stream()
                .flatMap(finding -> finding.objects().stream())
                .distinct()
                .map(object -> object.split("[ /]", 3))
                .map(parts ->
                        parts.length == 2 ? Ref.cluster(parts[0], parts[1]) : Ref.in(parts[1], parts[0], parts[2]))
                .filter(binding -> ADMIN.read(binding).at("/metadata/labels").isEmpty())
                .forEach(binding -> ADMIN.delete(binding).allowed());
    }

    private static List<JsonNode> contents(Team team) {
        return Stream.of("main", "web")
                .flatMap(suffix -> Stream.concat(
                        Stream.of(ADMIN.read(team.namespace(suffix))),
                        Stream.of("Pod", "Service", "PersistentVolumeClaim", "NetworkPolicy", "RoleBinding")
                                .map(kind ->
                                        ADMIN.read(team.in(suffix, kind, null)).path("items"))))
                .toList();
    }
}
