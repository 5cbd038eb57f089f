# Protects whatever carries Tenantry's marker, in any namespace or none, and keeps the marker from being forged.
matchConstraints:
  objectSelector:
    matchExpressions:
      - {key: tenantry.dev/managed-by, operator: Exists}
  resourceRules:
    - {apiGroups: ["*"], apiVersions: ["*"], resources: ["*/*"], operations: [CREATE, UPDATE, DELETE], scope: "*"}
matchConditions:
  - name: not-the-operator
    expression: "!$isOperator"
variables:
  # Whoever comes to co-own a field of a copy could keep its replication from ever removing it.
  - name: claimsNoField
    expression: >-
      !$oldLabels.exists(k, k.startsWith('copy.tenantry.dev/') && oldObject.metadata.labels[k] == 'created')
      || object.metadata.?managedFields.orValue([]).all(entry, entry in oldObject.metadata.?managedFields.orValue([])
        || dyn(entry).?fieldsV1.orValue({}).all(part, part == 'f:metadata'
          && dyn(entry).fieldsV1[part].all(field, field == 'f:finalizers')))
  # Controllers must stay able to report on a managed object and to finalize it. A quota's status is its ledger.
  - name: onlyStatusOrFinalizers
    expression: >-
      request.operation == 'UPDATE' && size($changedKeys) == 0 && $sameOwners
      && object.metadata.?generateName == oldObject.metadata.?generateName
      && (request.?subResource.orValue('') == 'status' && request.resource.resource != 'resourcequotas'
        || object.all(field, field == 'metadata' || field in oldObject && object[field] == oldObject[field])
          && oldObject.all(field, field in object) && variables.claimsNoField)
  - name: marks
    expression: $oldAnnotations.filter(k, k.startsWith('copy.tenantry.dev/'))
  # A tenant's replication (t-) cannot touch what the platform's (p-) have marked, nor any the operator's own objects.
  - name: byReplication
    expression: >-
      $replication != '' && $oldLabels[?'tenantry.dev/managed-by'].orValue('') != 'operator'
      && ($replication.startsWith('p-') || variables.marks.all(k, k.startsWith('copy.tenantry.dev/t-')))
  # A mark's first line names the identity that wrote it.
  - name: byItsIdentity
    expression: >-
      size(variables.marks) > 0
      && variables.marks.all(k, oldObject.metadata.annotations[k].startsWith(request.userInfo.username + '\n'))
      && (object == null || !$changedKeys.exists(k, k.matches($markerKey)))
  - name: conditions
    expression: namespaceObject.status.?conditions.orValue([]).filter(c, c.status == 'True').map(c, c.type)
validations:
  - expression: >-
      $isControlPlane || variables.byReplication || variables.byItsIdentity || variables.onlyStatusOrFinalizers
      || $isAdmin
    message: >-
      the label tenantry.dev/managed-by marks what Tenantry manages;
      only a platform admin can create, change or delete such an object

  # Someone made the object between the replication's look and its write. It must not pass for the replication's own.
  - expression: >-
      $replication == '' || request.operation != 'UPDATE' || size(variables.marks) > 0
      || $newLabels[?('copy.tenantry.dev/' + $replication)].orValue('') != 'created'
    message: the object already exists, and no replication made it

  # An object filled to etcd's limit could no longer be updated by the operator.
  - expression: >-
      request.operation != 'UPDATE' || size(object.metadata.?finalizers.orValue([])) <= 32
      || size(object.metadata.finalizers) <= size(oldObject.metadata.?finalizers.orValue([]))
    message: an object that Tenantry manages holds at most 32 finalizers

  - expression: >-
      request.operation != 'UPDATE' || variables.byReplication
      || [object.metadata.?managedFields.orValue([])].all(entries, [oldObject.metadata.?managedFields.orValue([])].all(old,
        (size(entries) <= 16 || size(entries) <= size(old))
        && entries.all(entry, entry in old || size('%s'.format([[entry]])) <= 16384)))
      || $isControlPlane || $isAdmin
    message: an object that Tenantry manages holds at most 16 entries in managedFields, and others' have at most 16 KiB each

  # The namespace controller would take the owners' access in its first sweep, and with it their means to clear
  # what blocks the deletion. Once a sweep has failed here and found no finalizer, the next one may pass.
  - expression: >-
      request.operation != 'DELETE' || request.resource.resource != 'rolebindings'
      || !(request.userInfo.username in
        ['system:serviceaccount:kube-system:namespace-controller', 'system:kube-controller-manager'])
      || !has(namespaceObject.metadata.deletionTimestamp)
      || 'NamespaceDeletionContentFailure' in variables.conditions
        && !('NamespaceFinalizersRemaining' in variables.conditions)
    message: the tenant keeps its access until no finalizer holds the namespace up

  # Before 1.33 a sweep takes NetworkPolicies while Pods still run, and a Pod can take as long to stop as it likes.
  - expression: >-
      request.operation != 'DELETE' || request.resource.resource != 'networkpolicies'
      || !(request.userInfo.username in
        ['system:serviceaccount:kube-system:namespace-controller', 'system:kube-controller-manager'])
      || !('rules.tenantry.dev/sealed' in $rules) || oldObject.metadata.name.startsWith('tenantry-link-')
      || !has(namespaceObject.metadata.deletionTimestamp)
      || 'NamespaceDeletionContentFailure' in variables.conditions
        && !namespaceObject.status.conditions.exists(c, c.type == 'NamespaceContentRemaining' && c.message.contains(' pods. has'))
    message: a sealed namespace keeps its NetworkPolicies until its Pods are gone
