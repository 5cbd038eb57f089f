# Its rules are the kinds that tenants name.
name: object-metadata
failurePolicy: Ignore
timeoutSeconds: 2
namespaceSelector:
  matchExpressions:
    - {key: rules.tenantry.dev/object-metadata, operator: Exists}
objectSelector:
  matchExpressions:
    - {key: tenantry.dev/managed-by, operator: DoesNotExist}
matchConditions:
  - name: not-managed
    expression: "!('tenantry.dev/managed-by' in $newLabels)"
