# It only warns, so that a backup with an ended Waiver can be restored.
name: waiver
failurePolicy: Ignore
rules:
  - {apiGroups: [tenantry.dev], apiVersions: [v1alpha1], resources: [waivers], operations: [CREATE, UPDATE], scope: Cluster}
matchConditions:
  - name: spec-changes
    expression: oldObject == null || object.?spec != oldObject.?spec
