name: leaving
failurePolicy: Ignore
timeoutSeconds: 2
rules:
  - {apiGroups: [tenantry.dev], apiVersions: [v1alpha1], resources: [tenants], operations: [UPDATE, DELETE], scope: Cluster}
  - {apiGroups: [tenantry.dev], apiVersions: [v1alpha1], resources: [tenantclasses], operations: [UPDATE], scope: Cluster}
  - {apiGroups: [""], apiVersions: [v1], resources: [namespaces], operations: [UPDATE], scope: "*"}
matchConditions:
  - name: someone-may-leave
    expression: >-
      request.resource.resource != 'namespaces'
      ? object == null || ['owners', 'members', 'className'].exists(field, object.spec[?field] != oldObject.spec[?field])
      : 'tenantry.dev/tenant' in $oldLabels && $newLabels[?'tenantry.dev/tenant'] != $oldLabels[?'tenantry.dev/tenant']
