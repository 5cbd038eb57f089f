# Tenantry's cluster-scoped kinds hand out power, so RBAC to edit them is not enough.
matchConstraints:
  resourceRules:
    - {apiGroups: [tenantry.dev], apiVersions: ["*"], resources: ["*"], operations: [CREATE, UPDATE, DELETE], scope: Cluster}
    - {apiGroups: [tenantry.dev], apiVersions: ["*"], resources: [tenants/status], operations: [UPDATE], scope: Cluster}
variables:
  - name: ofATenant
    expression: request.resource.resource == 'tenants'
  # leads.yaml judges these further. A sub-tenant that exists is one by what it was.
  - name: ofASubTenant
    expression: >-
      variables.ofATenant && request.?subResource.orValue('') == '' && has((oldObject == null ? object : oldObject).spec.parent)
  - name: byTheControlPlane
    expression: >-
      $isControlPlane && (request.operation == 'DELETE' || request.operation == 'UPDATE' && object.?spec == oldObject.?spec)
validations:
  # A Tenant's status says what its sub-tenants get, and which namespaces are its own.
  - expression: >-
      $isOperator || variables.ofASubTenant || variables.byTheControlPlane
      || request.operation == 'UPDATE' && request.?subResource.orValue('') == '' && object.?spec == oldObject.?spec && $sameOwners
        && !$changedKeys.exists(k, k in $newLabels || k in $oldLabels)
      || $isAdmin
    message: >-
      only a platform admin can write this; that takes the verb administer on tenants.tenantry.dev, which a cloud's IAM
      may not give; to grant it, run "kubectl create clusterrolebinding tenantry-admins --clusterrole=tenantry:admin --user=NAME"

  - expression: >-
      request.operation != 'DELETE' || !variables.ofATenant || oldObject.spec.?deletionPolicy.orValue('') != 'Prevent'
    message: spec.deletionPolicy is Prevent; change it first

  - expression: >-
      request.operation != 'DELETE' || !variables.ofATenant || !oldObject.?status.?keptByClass.orValue(false)
      || !has(oldObject.spec.className) || oldObject.spec.?deletionPolicy.orValue('') == 'Delete'
    message: the deletionPolicy of its class is Prevent; give it another class first
