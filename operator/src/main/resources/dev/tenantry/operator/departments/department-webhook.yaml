# While it is down, a finalizer holds a department that has sub-tenants, and a status says the rest.
name: department
failurePolicy: Ignore
rules:
  - {apiGroups: [tenantry.dev], apiVersions: [v1alpha1], resources: [tenants], operations: [CREATE, UPDATE, DELETE], scope: Cluster}
matchConditions:
  - name: has-a-class-a-parent-or-sub-tenants
    expression: >-
      object == null ? has(oldObject.spec.className) || has(oldObject.spec.subTenants)
      : (has(object.spec.className) || has(object.spec.parent)) && (oldObject == null || object.spec != oldObject.spec)
