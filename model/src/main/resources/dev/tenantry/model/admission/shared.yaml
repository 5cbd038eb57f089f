# Expressions that every policy and webhook may use as $name. Each may use those above it.

groups: request.userInfo.?groups.orValue([])

isOperator: request.userInfo.username == $operator

isControlPlane: >-
  request.userInfo.username in ['system:kube-controller-manager', 'system:kube-scheduler', 'system:apiserver']
  || 'system:serviceaccounts:kube-system' in $groups || 'system:nodes' in $groups || $isComponent

isCordonExempt: >-
  request.userInfo.username in $cordonExempt || $groups.exists(g, g in $cordonExempt)

# An authorizer check scans every ClusterRoleBinding, so these two come last in any expression.
isAdmin: authorizer.group('tenantry.dev').resource('tenants').check('administer').allowed()
isSelfServiceUser: authorizer.group('tenantry.dev').resource('tenants').check('self-service').allowed()

isPlatform: $isOperator || $isAdmin

rules: namespaceObject.metadata.?annotations.orValue({})
tenant: namespaceObject.metadata.labels['tenantry.dev/tenant']

# The lines of ObjectKeysRule for this request's kind, each in its four parts.
objectKeysRules: >-
  $rules[?'rules.tenantry.dev/object-metadata'].orValue('').split('\n')
    .filter(line, line.startsWith(request.resource.resource + '.' + request.resource.group + ' ')).map(line, line.split(' ', 4))

isProvisioned: >-
  $rules[?'rules.tenantry.dev/provisioned'].orValue('')
  == $tenant + '/' + namespaceObject.metadata.labels[?'tenantry.dev/environment'].orValue('')

newLabels: object.metadata.?labels.orValue({})
newAnnotations: object.metadata.?annotations.orValue({})
oldLabels: "oldObject == null ? {} : oldObject.metadata.?labels.orValue({})"
oldAnnotations: "oldObject == null ? {} : oldObject.metadata.?annotations.orValue({})"

# The label and annotation keys that a create or an update sets, changes or removes.
changedKeys: >-
  $newLabels.filter(k, $oldLabels[?k] != $newLabels[?k]) + $oldLabels.filter(k, !(k in $newLabels))
  + $newAnnotations.filter(k, $oldAnnotations[?k] != $newAnnotations[?k])
  + $oldAnnotations.filter(k, !(k in $newAnnotations))

sameOwners: object.metadata.?ownerReferences.orValue([]) == oldObject.metadata.?ownerReferences.orValue([])

tenantryKey: "'(^|[.])tenantry[.]dev/'"

# The replication that the operator is acting for, if any. Only the operator can impersonate this extra.
replication: request.userInfo.?extra[?'tenantry.dev/replication'].orValue([''])[0]
markerKey: "'^(copy[.]tenantry[.]dev/|tenantry[.]dev/managed-by$)'"

# Whether a write takes away or changes the note that a move left on an object. See access/Pauses.
resumes: >-
  oldObject != null && object != null
  && $oldAnnotations[?'tenantry.dev/paused-by-move'] != $newAnnotations[?'tenantry.dev/paused-by-move']
