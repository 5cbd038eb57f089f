package dev.tenantry.operator.network;

import static dev.tenantry.testing.Cluster.ADMIN;
import static dev.tenantry.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.Installation;
import dev.tenantry.inspect.verify.Area;
import dev.tenantry.inspect.verify.Verification;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.network.Seal;
import dev.tenantry.testing.Answer;
import dev.tenantry.testing.Cli;
import dev.tenantry.testing.CustomKinds;
import dev.tenantry.testing.Policy;
import dev.tenantry.testing.Ref;
import dev.tenantry.testing.Status;
import dev.tenantry.testing.Team;
import dev.tenantry.testing.User;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SealedIT {
    private static final String SEALED =
            "networkIsolation: {egress: {mode: Tenant, allow: [{to: [{ipBlock: {cidr: 192.0.2.0/24}}], ports: [{port: 443}]}]}, sealed: true, peers: [%s]}";
    private static final String REFUSAL = "this namespace is sealed";

    private static Team peer;
    private static Team team;

    @BeforeAll
    static void seal() {
        ADMIN.apply(
                        Ref.in("kube-system", "Service", "kube-dns"),
                        "{metadata: {labels: {k8s-app: kube-dns}}, spec: {selector: {k8s-app: kube-dns}, ports: [{name: dns, port: 53, protocol: UDP}]}}")
                .allowed();
        peer = Team.ready("{}");
        team = Team.ready(SEALED.formatted(peer.name()));
        awaitCondition(team, "Sealed", "True", "Sealed");
        eventually(() -> write("ingress: [{}]").refused(REFUSAL));
        eventually(() -> assertThat(egressOf(team.main())).contains("kube-dns"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ingress: [{}]",
                "ingress: [{from: []}]",
                "egress: [{}]",
                "egress: [{ports: [{port: 53, protocol: UDP}]}]",
                "ingress: [{from: [{ipBlock: {cidr: 10.0.0.0/8}}]}]",
                "egress: [{to: [{ipBlock: {cidr: 192.0.2.0/24}}]}]",
                "egress: [{to: [{ipBlock: {cidr: 192.0.2.0/24}}], ports: [{port: 443, endPort: 444}]}]",
                "ingress: [{from: [{podSelector: {}}, {namespaceSelector: {}}]}]",
                "ingress: [{from: [{namespaceSelector: {matchExpressions: [{key: tenantry.dev/tenant, operator: NotIn, values: [$t]}]}}]}]",
                "ingress: [{from: [{namespaceSelector: {matchExpressions: [{key: tenantry.dev/tenant, operator: DoesNotExist}]}}]}]",
                "ingress: [{from: [{namespaceSelector: {matchExpressions: [{key: tenantry.dev/tenant, operator: In, values: [$t, other]}]}}]}]",
                "ingress: [{from: [{namespaceSelector: {matchLabels: {team: $t}}}]}]",
                "ingress: [{from: [{namespaceSelector: {}, podSelector: {matchLabels: {tenantry.dev/tenant: $t}}}]}]",
                "ingress: [{from: [{namespaceSelector: {matchLabels: {tenantry.dev/tenant: $peer}}}]}]",
                "egress: [{to: [{namespaceSelector: {}, podSelector: {matchLabels: {k8s-app: kube-dns}}}], ports: [{port: 53, protocol: UDP}]}]",
                "egress: [{to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}}], ports: [{port: 53, protocol: UDP}]}]"
            })
    void aPolicyThatWidensIsRefusedAndFoundIfAnAdminStoresIt(String rules) {
        write(rules).refused(REFUSAL, "spec." + rules.substring(0, rules.indexOf(':')));
        assertThat(widens(ADMIN.dry()
                        .create(team.object("NetworkPolicy", "p"), spec(rules))
                        .allowed()))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "policyTypes: [Ingress, Egress]",
                "ingress: [{from: [{podSelector: {}}]}], egress: [{to: [{podSelector: {matchLabels: {app: db}}}]}]",
                "ingress: [{from: [{namespaceSelector: {matchLabels: {tenantry.dev/tenant: $t, team: a}}}], ports: [{port: http}]}]",
                "ingress: [{from: [{namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [$t-main]}]}}]}]",
                "ingress: [{from: [{namespaceSelector: {matchLabels: {tenantry.dev/shared-service: 'true'}}}]}]",
                "egress: [{to: [{namespaceSelector: {matchLabels: {tenantry.dev/tenant: $peer}}}]}]",
                "egress: [{to: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.0/25]}}], ports: [{port: 443}]}]",
                "egress: [{to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}, podSelector: {matchLabels: {k8s-app: kube-dns}}}], ports: [{port: 53, protocol: UDP}]}]",
                "policyTypes: [Ingress], egress: [{}]"
            })
    void oneThatNarrowsIsAllowed(String rules) {
        assertThat(widens(write(rules).allowed())).isFalse();
    }

    @Test
    void anOlderPolicyKeepsTheTenantFromBeingSealedUntilItIsGone() {
        var late = Team.ready("{}");
        Ref hole = late.object("NetworkPolicy", "hole");
        late.owner()
                .create(hole, "spec: {podSelector: {}, egress: [{}], policyTypes: [Egress]}")
                .allowed();
        late.update("networkIsolation: {egress: {mode: Cluster}, sealed: true}");
        assertThat(awaitCondition(late, "Sealed", "False", "WideningPolicies")).contains(late.main() + "/hole");
        assertThat(Cli.run("status", late.name()).out()).contains("WideningPolicies");
        assertThat(networkFindings(late)).contains("sealed FAILED");
        late.owner().label(hole, "still", "changeable").allowed();
        late.owner().delete(hole).allowed();
        awaitCondition(late, "Sealed", "True", "Sealed");
        assertThat(networkFindings(late))
                .contains("sealed PASSED", "egress PASSED")
                .doesNotContain("sealed FAILED");
        ADMIN.create(hole, "spec: {podSelector: {}, ingress: [{}]}").allowed();
        awaitCondition(late, "Sealed", "False", "WideningPolicies");
        ADMIN.delete(hole).allowed();
    }

    @Test
    void aPluginsOwnKindIsNamedIfTheTenantMayWriteIt() {
        assertThat(networkFindings(team)).doesNotContain("plugin-policies NOT_PROVEN");
        CustomKinds.install(ADMIN, "cilium.io", "CiliumNetworkPolicy", "ciliumnetworkpolicies");
        try {
            assertThat(Cli.run("verify", team.name(), "-o", "json").out())
                    .contains("create ciliumnetworkpolicies.cilium.io, which can open");
        } finally {
            ADMIN.delete(Ref.cluster("ClusterRole", "ciliumnetworkpolicies.cilium.io"))
                    .allowed();
        }
    }

    @Test
    void egressFollowsTheApiServersAddressesAndOutlastsTheirAbsence() {
        Ref slice = Ref.in("default", "EndpointSlice", "kubernetes");
        String at =
                "{metadata: {labels: {kubernetes.io/service-name: kubernetes}}, addressType: IPv6, ports: [{name: https, port: 6443}], endpoints: [%s]}";
        // An API server on loopback publishes neither.
        ADMIN.apply(
                        Ref.in("default", "Service", "kubernetes"),
                        "spec: {ports: [{name: https, port: 443, targetPort: 6443}]}")
                .allowed();
        ADMIN.apply(slice, at.formatted("{addresses: ['2001:db8::1']}")).allowed();
        eventually(() -> assertThat(egressOf(team.main())).contains("2001:db8::1/128", "6443"));
        awaitCondition(team, "EgressRestricted", "True", "Restricted");
        ADMIN.apply(slice, at.formatted("{addresses: ['2001:db8::2']}")).allowed();
        eventually(() ->
                assertThat(egressOf(team.main())).contains("2001:db8::2/128").doesNotContain("2001:db8::1/128"));
        ADMIN.delete(slice).allowed();
        assertThat(egressOf(
                        Team.ready("networkIsolation: {egress: {mode: Tenant}}").main()))
                .contains("2001:db8::2/128");
    }

    @Test
    void anUnknownPeerShowsAndOpensNothingUntilItExists() {
        var later = Team.next();
        var caller = Team.next();
        caller.apply(ADMIN, "networkIsolation: {egress: {mode: Tenant}, peers: [%s]}".formatted(later.name()))
                .warned("the peer \"" + later.name() + "\" does not exist");
        caller.awaitReady();
        assertThat(awaitCondition(caller, "PeersFound", "False", "TenantNotFound"))
                .contains(later.name());
        assertThat(egressOf(caller.main())).doesNotContain(Json.write(later.name()));
        later.update("{}");
        eventually(() -> {
            assertThat(egressOf(caller.main())).contains(Json.write(later.name()));
            assertThat(ADMIN.read(caller.ref()).toString()).doesNotContain("PeersFound");
        });
    }

    @Test
    void aSealOutlastsThePodsOfANamespaceThatIsDeleted() {
        var leaving = Team.ready("{selfService: {}, networkIsolation: {egress: {mode: Tenant}, sealed: true}}");
        Ref lab = leaving.namespace("lab");
        Ref pod = leaving.in("lab", "Pod", "lingering");
        eventually(() -> leaving.owner().create(lab).allowed());
        eventually(() -> leaving.owner()
                .create(pod, "{metadata: {finalizers: [example.com/hold]}, " + Team.POD + "}")
                .allowed());
        leaving.owner().delete(lab).allowed();
        User sweeper = ADMIN.as(
                        "system:serviceaccount:kube-system:namespace-controller", "system:serviceaccounts:kube-system")
                .dry();
        eventually(() -> assertThat(ADMIN.read(pod).path("metadata").has("deletionTimestamp"))
                .isTrue());
        eventually(() -> sweeper.delete(leaving.in("lab", "NetworkPolicy", "tenantry-egress"))
                .refused("until its Pods are gone"));
        ADMIN.patch(pod, "metadata: {finalizers: []}").allowed();
        eventually(() -> ADMIN.get(lab).absent());
    }

    @Test
    void anEnvironmentsEmptyListReplacesTheTenants() {
        var mixed = Team.ready(
                "{networkIsolation: {peers: [%s], egress: {mode: Tenant, allow: [{ports: [{port: 8443}]}]}}, environments: [{name: dev, egress: {mode: Tenant}}, {name: prod, peers: [], egress: {allow: []}}], defaultEnvironment: dev, namespaces: [{name: $t-main}, {name: $t-prod, environment: prod}]}"
                        .formatted(peer.name()));
        assertThat(egressOf(mixed.main())).contains(peer.name(), "8443");
        assertThat(egressOf(mixed.name() + "-prod")).doesNotContain(peer.name(), "8443");
        assertThat(networkFindings(mixed)).contains("egress PASSED");
    }

    @Test
    void anEnvironmentOverridesItsTenant() {
        var mixed = Team.ready(
                "{environments: [{name: dev}, {name: prod, egress: {mode: Tenant}, sealed: true}], defaultEnvironment: dev, namespaces: [{name: $t-main}, {name: $t-prod, environment: prod}]}");
        String open = "spec: {podSelector: {}, ingress: [{}]}";
        ADMIN.get(mixed.object("NetworkPolicy", "tenantry-egress")).absent();
        mixed.owner().dry().create(mixed.object("NetworkPolicy", "p"), open).allowed();
        assertThat(egressOf(mixed.name() + "-prod")).contains(mixed.name());
        eventually(() -> mixed.owner()
                .dry()
                .create(mixed.in("prod", "NetworkPolicy", "p"), open)
                .refused(REFUSAL));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "to: [{ipBlock: {cidr: 10.0.0.0/33}}] | allow[0].to[0].ipBlock.cidr",
                "to: [{ipBlock: {cidr: \"1:2:::3/64\"}}] | allow[0].to[0].ipBlock.cidr",
                "to: [{ipBlock: {cidr: 10.0.0.0/8, except: [11.0.0.0/16]}}] | allow[0].to[0].ipBlock.except[0]",
                "ports: [{port: 70000}] | allow[0].ports[0].port",
                "to: [{namespaceSelector: {matchExpressions: [{key: a, operator: In}]}}] | allow[0].to[0].namespaceSelector.matchExpressions[0].values"
            })
    void aBadRuleIsRefusedWithItsPath(String rule, String path) {
        Team.next()
                .apply(ADMIN.dry(), "networkIsolation: {egress: {mode: Tenant, allow: [{%s}]}}".formatted(rule))
                .refused("spec.networkIsolation.egress." + path);
    }

    @Test
    void aProbeThatCannotRunSaysWhyAndLeavesNothing() {
        var strict = Team.ready(
                "{podSecurity: {enforce: restricted}, limitRange: {limits: [{type: Container, min: {cpu: 200m}, default: {cpu: 300m}}]}}");
        eventually(() -> ADMIN.read(strict.object("ServiceAccount", "default")));
        Supplier<String> probe = () -> Cli.run("verify", strict.name(), "--probe", "--probe-timeout=2s", "-o", "json")
                .out();
        // This cluster has no nodes.
        assertThat(probe.get())
                .contains("the probe was blocked in " + strict.main() + ": its Pod did not start")
                .doesNotContain("\"sent\" : true");
        assertThat(ADMIN.names(Ref.all(strict.main(), "Pod"))).isEmpty();
        try (var policy = Policy.of(strict, "image: {mode: allowList, values: [example.com]}")) {
            eventually(() -> assertThat(probe.get())
                    .contains("TenantPolicy \\\"" + policy.ref().name(), "--probe-image"));
        }
        eventually(() -> assertThat(ADMIN.names(Ref.all(null, "Namespace")))
                .noneMatch(name -> name.startsWith("tenantry-probe-")));
    }

    static List<String> networkFindings(Team of) {
        return Json.read(Cli.run("verify", of.name(), "-o", "json").out(), Verification.class).findings().stream()
                .filter(finding -> finding.area() == Area.network)
                .map(finding -> finding.check() + " " + finding.verdict())
                .toList();
    }

    private static boolean widens(JsonNode policy) {
        return new Seal(Cel.of(new Installation("system", "tenantry")))
                .isWidenedBy(
                        policy,
                        Map.of(
                                Seal.KEY,
                                ADMIN.read(team.namespace("main"))
                                        .at("/metadata/annotations")
                                        .path(Seal.KEY)
                                        .asText()));
    }

    private static Answer write(String rules) {
        return team.owner().dry().create(team.object("NetworkPolicy", "p"), spec(rules));
    }

    private static String spec(String rules) {
        return team.fill("spec: {podSelector: {}, " + rules.replace("$peer", peer.name()) + "}");
    }

    private static String egressOf(String namespace) {
        return ADMIN.read(Ref.in(namespace, "NetworkPolicy", "tenantry-egress"))
                .at("/spec/egress")
                .toString();
    }

    /** Returns its message. */
    private static String awaitCondition(Team of, String type, String status, String reason) {
        Supplier<JsonNode> condition =
                () -> Status.condition(ADMIN.read(of.ref()).path("status"), type);
        eventually(() -> assertThat(condition.get().path("status").asText() + " "
                        + condition.get().path("reason").asText())
                .isEqualTo(status + " " + reason));
        return condition.get().path("message").asText();
    }
}
