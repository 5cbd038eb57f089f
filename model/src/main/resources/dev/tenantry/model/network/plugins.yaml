# The network plugins that Tenantry knows. A DaemonSet on the host's network is one of them if a container has one of
# the `containers` names, or an image whose repository ends in a match of `image`. It may be several at once.
#
# switches    Each reads one setting: a `flag` or `env` of the container, a `key` of the plugin's ConfigMaps, or the
#             image's `tag`. Enforcement is off if a value matches `disabledBy`, or if none matches `enabledBy`. Nothing
#             is known if one matches `hiddenBy`. Patterns match whole values, in either case.
# configMaps  In the DaemonSet's namespace, beside those that its Pod refers to.
# controller  The container of a Deployment there, which has the switches in the agent's place.
# perNode     Where single nodes can override keys: the prefix of their labels and annotations, and a custom resource.
# never       It has no enforcement of its own.

- name: Calico
  containers: [calico-node]
  image: calico[/-]node
  remedy: unset it, or attest that Felix runs elsewhere
  switches:
    - {env: CALICO_DISABLE_FELIX, hiddenBy: .+}

- name: Cilium
  containers: [cilium-agent]
  image: cilium
  configMaps: [cilium-config]
  perNode: {prefix: config.cilium.io/, group: cilium.io, resource: ciliumnodeconfigs}
  remedy: set policyEnforcementMode to default, k8sNetworkPolicy.enabled to true and policyAuditMode to false
  # Without this, an ipBlock matches no node, and so no API server or DNS cache that runs on one.
  matchesNodes: {key: policy-cidr-match-mode, flag: policy-cidr-match-mode, env: CILIUM_POLICY_CIDR_MATCH_MODE, enabledBy: .*nodes.*}
  switches:
    - {key: enable-policy, flag: enable-policy, env: CILIUM_ENABLE_POLICY, disabledBy: never}
    - key: enable-k8s-networkpolicy
      flag: enable-k8s-networkpolicy
      env: CILIUM_ENABLE_K8S_NETWORKPOLICY
      disabledBy: &no false|f|0
    - {key: policy-audit-mode, flag: policy-audit-mode, env: CILIUM_POLICY_AUDIT_MODE, disabledBy: &yes true|t|1}

- name: Antrea
  containers: [antrea-agent]
  image: antrea-agent(-ubuntu|-ubi)?

- name: kube-network-policies
  containers: [kube-network-policies]
  image: kube-network-policies

- name: kube-router
  containers: [kube-router]
  image: kube-router
  remedy: run it with --run-firewall=true
  switches:
    - {flag: run-firewall, disabledBy: *no}

- name: Weave Net
  containers: [weave-npc]
  image: weave-npc
  remedy: remove EXPECT_NPC
  switches:
    - {env: EXPECT_NPC, disabledBy: "0"}

- name: AWS VPC CNI
  containers: [aws-eks-nodeagent]
  image: aws-network-policy-agent
  configMaps: [amazon-vpc-cni]
  remedy: set enableNetworkPolicy to true in the add-on's configuration
  switches:
    - {flag: enable-network-policy, enabledBy: *yes}
    - {key: enable-network-policy-controller, enabledBy: (?-i)true}

- name: Azure NPM
  containers: [azure-npm]
  image: azure-npm
  configMaps: [azure-npm-config]
  remedy: turn EnableNPMLite off, as it ignores the namespace selectors that isolate tenants
  switches:
    - {key: azure-npm.json, disabledBy: '.*"EnableNPMLite"\s*:\s*true.*'}

- name: OVN-Kubernetes
  containers: [ovnkube-controller, ovnkube-node]

- name: Kube-OVN
  containers: [cni-server]
  controller: kube-ovn-controller
  remedy: run the controller with --enable-np=true
  switches:
    - {flag: enable-np, disabledBy: *no}

- name: kindnet
  containers: [kindnet-cni]
  image: kindnetd
  remedy: use kind 0.24 or later
  switches:
    # Tags are dates, and policy came on 2024-07-19.
    - {tag: true, hiddenBy: '(?!v\d{8}\b).*', disabledBy: 'v20(1\d|2[0-3]|240[1-6]|24070|24071[0-8]).*'}

- {name: Flannel, containers: [kube-flannel], image: flannel, never: true}
- {name: Weave Net without weave-npc, containers: [weave], image: weave-kube, never: true}
- {name: AWS VPC CNI without its policy agent, containers: [aws-node], image: amazon-k8s-cni, never: true}
