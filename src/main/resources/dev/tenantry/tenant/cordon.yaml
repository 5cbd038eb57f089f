matchConstraints:
  namespaceSelector:
    matchExpressions:
      - {key: tenantry.dev/tenant, operator: Exists}
      - {key: rules.tenantry.dev/cordoned, operator: Exists}
  resourceRules:
    - apiGroups: ["*"]
      apiVersions: ["*"]
      resources: ["*/*"]
      operations: [CREATE, UPDATE, DELETE, CONNECT]
      scope: Namespaced
validations:
  - expression: $isControlPlane || $isCordonExempt || $isPlatform
    message: the namespace is cordoned, so it takes no writes and no exec
