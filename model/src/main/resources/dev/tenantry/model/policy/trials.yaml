matchConstraints:
  namespaceSelector:
    matchExpressions:
      - {key: tenantry.dev/tenant, operator: Exists}
      - {key: rules.tenantry.dev/trials, operator: Exists}
