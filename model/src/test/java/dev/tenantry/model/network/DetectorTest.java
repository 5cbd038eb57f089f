package dev.tenantry.model.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenantry.api.EnforcementReason;
import dev.tenantry.testing.Yaml;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectorTest {
    private static final String NODE = "[{name: a, labels: {pool: a}}]";

    private final List<Deployment> deployments = new ArrayList<>();
    private final List<GenericKubernetesResource> overrides = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
`{name: agent, image: 'mirror.example.com:5000/quay/calico-node:v3@sha256:1'}`   | {} | Enforcing | Calico
{name: calico-node, image: rancher/hardened-calico}, {name: kube-flannel, image: a} | {} | Enforcing | Calico
{name: calico-node, image: a, env: [{name: CALICO_DISABLE_FELIX, value: 'false'}]}, {name: kube-flannel, image: a} | {} | Unknown | CALICO_DISABLE_FELIX=false
{name: calico-node, image: a, env: [{name: CALICO_DISABLE_FELIX, value: ''}]} | {} | Enforcing | Calico
{name: envoy, image: cilium/cilium-envoy} | {} | Unknown | no known
{name: cilium-agent, image: gke} | {} | Enforcing | Cilium
{name: cilium-agent, image: a} | {enable-policy: never} | KnownNonEnforcing | enable-policy=never in ConfigMap kube-system/cilium-config
{name: cilium-agent, image: a, args: [--enable-policy, never]} | {enable-policy: default} | KnownNonEnforcing | --enable-policy=never
{name: cilium-agent, image: a, args: [--policy-audit-mode, --debug]} | {} | KnownNonEnforcing | --policy-audit-mode=true
{name: cilium-agent, image: a, env: [{name: CILIUM_ENABLE_POLICY, valueFrom: {secretKeyRef: {name: s, key: k}}}]} | {} | Unknown | cannot tell
{name: kube-router, image: a} | {} | Enforcing | kube-router
            {name: kube-router, image: a, args: [-run-firewall=false]} | {} | KnownNonEnforcing | --run-firewall=false
            {name: kube-router, image: a, args: [--run-router=false]} | {} | Enforcing | kube-router
            {name: calico-node, image: a, env: [{name: OTHER, value: 'true'}]} | {} | Enforcing | Calico
{name: kube-router, image: a, command: [sh, -c, 'exec kube-router --run-firewall="False" -v']} | {} | KnownNonEnforcing | --run-firewall=False
{name: kube-router, image: a, args: [--run-firewall=$(F)], env: [{name: F, valueFrom: {configMapKeyRef: {name: c, key: f}}}]} | {f: '0'} | KnownNonEnforcing | --run-firewall=0
{name: weave, image: a} | {} | KnownNonEnforcing | without weave-npc
{name: weave, image: a, env: [{name: EXPECT_NPC, value: '0'}]}, {name: weave-npc, image: a} | {} | KnownNonEnforcing | EXPECT_NPC=0
{name: aws-eks-nodeagent, image: a, args: [--enable-network-policy=true]} | {} | KnownNonEnforcing | enable-network-policy-controller unset
{name: aws-eks-nodeagent, image: a, args: [--enable-network-policy=true]} | {enable-network-policy-controller: 'True'} | KnownNonEnforcing | =True
{name: aws-eks-nodeagent, image: a} | {enable-network-policy-controller: 'true'} | KnownNonEnforcing | --enable-network-policy unset
{name: azure-npm, image: a} | {azure-npm.json: '{"Toggles": {"EnableNPMLite": true}}'} | KnownNonEnforcing | EnableNPMLite
{name: cni-server, image: a} | {} | Unknown | no running Deployment
{name: kindnet-cni, image: 'kindnetd:v20240718-a'} | {} | KnownNonEnforcing | v20240718
{name: kindnet-cni, image: 'localhost:5000/kindnetd:v20240719-a'} | {} | Enforcing | kindnet
{name: kindnet-cni, image: 'kindnetd:latest'} | {} | Unknown | cannot tell
""")
    void settings(String containers, String data, EnforcementReason reason, String words) {
        assertVerdict(
                judge(NODE, data, daemonSet("hostNetwork: true, containers: [" + containers + "]")), reason, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
["server"] | ["agent"] | Enforcing | k3s enforces
["server","--disable-network-policy"] | ["agent"] | KnownNonEnforcing | Node a
["server","--disable-network-policy","true"] | ["agent"] | KnownNonEnforcing | Node a
["server","--disable-network-policy","false"] | ["agent"] | Enforcing | k3s enforces
["agent"] | ["agent"] | Unknown | no server
""")
    void k3s(String first, String second, EnforcementReason reason, String words) {
        assertVerdict(
                judge(
                        "[{name: a, annotations: {k3s.io/node-args: '%s'}}, {name: b, annotations: {k3s.io/node-args: '%s'}}]"
                                .formatted(first, second),
                        "{}"),
                reason,
                words);
    }

    @Test
    void everyNodeNeedsAnEnforcer() {
        String nodes = "[{name: a, labels: {pool: a}}, {name: b, labels: {pool: b}}]";
        String calico = "hostNetwork: true, containers: [{name: calico-node, image: a}], ";
        DaemonSet onA = daemonSet(calico + "nodeSelector: {pool: a}");
        DaemonSet offA = daemonSet(
                calico
                        + "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: NotIn, values: [a]}]}]}}}");
        assertVerdict(judge(nodes, "{}", onA, onA), EnforcementReason.Degraded, "Node b");
        assertVerdict(judge(nodes, "{}", offA), EnforcementReason.Degraded, "Node a");
        assertVerdict(judge(nodes, "{}", onA, offA), EnforcementReason.Enforcing, "Calico");
    }

    @Test
    void aNodeCanTurnCiliumOff() {
        assertVerdict(
                judge(
                        "[{name: a, labels: {config.cilium.io/policy-audit-mode: 'true'}}]",
                        "{}",
                        daemonSet("hostNetwork: true, containers: [{name: cilium-agent, image: a}]")),
                EnforcementReason.Degraded,
                "policy-audit-mode in Node a");
    }

    @Test
    void ciliumMatchesNodesOnlyIfItIsToldTo() {
        DaemonSet cilium = daemonSet("hostNetwork: true, containers: [{name: cilium-agent, image: a}]");
        assertThat(Detector.missesNodes(survey(NODE, "{}", cilium)))
                .get()
                .asString()
                .contains("policy-cidr-match-mode");
        assertThat(Detector.missesNodes(survey(NODE, "{policy-cidr-match-mode: ''}", cilium)))
                .isPresent();
        assertThat(Detector.missesNodes(survey(NODE, "{policy-cidr-match-mode: nodes}", cilium)))
                .isEmpty();
    }

    @Test
    void anAgentThatIsReadyNowhereEnforcesNothingAndIsNamedBeforeAPluginThatNeverDoes() {
        DaemonSet calico = daemonSet("hostNetwork: true, containers: [{name: calico-node, image: a}]");
        calico.setStatus(null);
        DaemonSet flannel = daemonSet("hostNetwork: true, containers: [{name: kube-flannel, image: a}]");

        assertVerdict(judge("[]", "{}", flannel, calico), EnforcementReason.Degraded, "ready on 0 of 0 nodes");
    }

    @ParameterizedTest
    @CsvSource({"true, Enforcing", "false, KnownNonEnforcing"})
    void aSwitchMayBeOnThePluginsController(boolean enabled, EnforcementReason reason) {
        deployments.add(Yaml.parse(
                "{metadata: {name: c}, spec: {template: {spec: {containers: [{name: kube-ovn-controller, args: [--enable-np=%s]}]}}}}"
                        .formatted(enabled),
                Deployment.class));

        assertVerdict(
                judge(NODE, "{}", daemonSet("hostNetwork: true, containers: [{name: cni-server, image: a}]")),
                reason,
                "Kube-OVN");
    }

    @Test
    void aCiliumNodeConfigCanTurnItOff() {
        overrides.add(Yaml.parse(
                "{kind: CiliumNodeConfig, metadata: {name: off}, spec: {defaults: {enable-policy: never}}}",
                GenericKubernetesResource.class));

        assertVerdict(
                judge(NODE, "{}", daemonSet("hostNetwork: true, containers: [{name: cilium-agent, image: a}]")),
                EnforcementReason.Degraded,
                "enable-policy in CiliumNodeConfig off");
    }

    @Test
    void anAgentOffTheHostsNetworkIsNone() {
        assertVerdict(
                judge(NODE, "{}", daemonSet("containers: [{name: calico-node, image: calico/node}]")),
                EnforcementReason.Unknown,
                "no known");
    }

    private static void assertVerdict(Evidence evidence, EnforcementReason reason, String words) {
        assertThat(evidence.reason()).as(evidence.message()).isEqualTo(reason);
        assertThat(evidence.message()).contains(words);
    }

    private static DaemonSet daemonSet(String pod) {
        return Yaml.parse(
                "{metadata: {name: cni, namespace: kube-system}, spec: {template: {spec: {%s}}}, status: {desiredNumberScheduled: 1, numberReady: 1}}"
                        .formatted(pod),
                DaemonSet.class);
    }

    private Evidence judge(String nodes, String data, DaemonSet... daemonSets) {
        return Detector.judge(survey(nodes, data, daemonSets));
    }

    private Survey survey(String nodes, String data, DaemonSet... daemonSets) {
        return new Survey(
                List.of(daemonSets), List.of(Yaml.parse(nodes, ObjectMeta[].class)), new Survey.Surroundings() {
                    @Override
                    public Optional<ConfigMap> configMap(String namespace, String name) {
                        return Optional.of(Yaml.parse(
                                "{metadata: {name: %s, namespace: %s}, data: %s}".formatted(name, namespace, data),
                                ConfigMap.class));
                    }

                    @Override
                    public List<Deployment> deployments(String namespace) {
                        return deployments;
                    }

                    @Override
                    public List<GenericKubernetesResource> overrides(String namespace, Plugin.PerNode perNode) {
                        return overrides;
                    }
                });
    }
}
