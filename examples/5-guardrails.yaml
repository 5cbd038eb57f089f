apiVersion: tenantry.dev/v1alpha1
kind: Guardrails
metadata:
  name: cluster
spec:
  exemptions:
    groups: [break-glass]
  policies:
    anonymous-bindings: {enforcement: Deny}
    control-plane-nodes: {enforcement: Deny}
    protected-namespaces:
      enforcement: Deny
      parameters: {namespaces: ["kube-*"], contents: false}
    # An entry with rules and validations is your own. An update by image alone does not say its version.
    openshift-major-upgrade:
      enforcement: Deny
      rules:
        - {apiGroups: [config.openshift.io], resources: [clusterversions], operations: [UPDATE]}
      validations:
        - expression: >-
            object.spec.?desiredUpdate == oldObject.spec.?desiredUpdate || !has(object.spec.desiredUpdate)
            || object.spec.desiredUpdate.?version.orValue('').split('.')[0] == oldObject.status.desired.version.split('.')[0]
          message: an update must name a version, and stay within the running major version
