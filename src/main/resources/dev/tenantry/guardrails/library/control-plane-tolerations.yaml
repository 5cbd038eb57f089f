aboutContent: true
parameters:
  taints: [node-role.kubernetes.io/control-plane, node-role.kubernetes.io/master]
  systemNamespaces: ["kube-*", "openshift-*"]
rules:
  - {apiGroups: [""], resources: [pods], operations: [CREATE, UPDATE]}
# Every Pod gets tolerations for node.kubernetes.io/not-ready and unreachable.
precondition: >-
  has(object.spec.tolerations) && object.spec.tolerations.exists(t, !t.?key.orValue('').startsWith('node.kubernetes.io/'))
validations:
  # A toleration without a key tolerates every taint. One for NoExecute alone does not get a Pod scheduled.
  - expression: >-
      $inSystemNamespace || object.spec.tolerations.all(t,
        has(t.key) && !(t.key in variables.params.taints)
        || !has(t.key) && t.?effect.orValue('') in ['NoExecute', 'PreferNoSchedule']
        || oldObject != null && t in oldObject.spec.?tolerations.orValue([]))
    message: a Pod outside the system namespaces cannot tolerate control-plane taints, nor all taints
