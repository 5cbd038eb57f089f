# While it is down, a finalizer holds a class that is in use.
name: tenant-class
failurePolicy: Ignore
rules:
  - {apiGroups: [tenantry.dev], apiVersions: [v1alpha1], resources: [tenantclasses], operations: [CREATE, UPDATE, DELETE], scope: Cluster}
matchConditions:
  - name: spec-changes
    expression: oldObject == null || object == null || object.spec != oldObject.spec
