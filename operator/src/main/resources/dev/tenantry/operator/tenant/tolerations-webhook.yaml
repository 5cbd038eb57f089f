name: tolerations
failurePolicy: Ignore
timeoutSeconds: 2
namespaceSelector:
  matchExpressions:
    - {key: rules.tenantry.dev/tolerations, operator: Exists}
rules:
  - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
