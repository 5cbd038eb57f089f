# Guards Namespace objects. It judges every caller, and by the old object, which the request cannot have changed.
matchConstraints:
  resourceRules:
    - apiGroups: [""]
      apiVersions: [v1]
      resources: [namespaces, namespaces/status, namespaces/finalize]
      operations: [CREATE, UPDATE, DELETE]
      scope: "*"
variables:
  - name: creates
    expression: request.operation == 'CREATE'
  - name: membership
    expression: "['tenantry.dev/tenant', 'tenantry.dev/environment']"
  - name: inTenant
    expression: "'tenantry.dev/tenant' in (variables.creates ? $newLabels : $oldLabels)"
  - name: rules
    expression: $oldAnnotations
  - name: tenantsKeys
    expression: >-
      ['labels', 'annotations', 'forbidden-keys']
        .map(rule, variables.rules[?('rules.tenantry.dev/' + rule)].orValue('')).join('\n').split('\n')
  - name: tenantsPatterns
    expression: >-
      variables.rules[?'rules.tenantry.dev/forbidden-patterns'].orValue('').split('\n').filter(p, p != '')
  - name: changed
    expression: "object == null ? [] : $changedKeys"
  # The webhooks of self-service and of expiry judge these values, and are closed while they are down.
  - name: judgedByWebhook
    expression: >-
      !variables.inTenant || object == null ? []
      : (variables.creates ? ['tenantry.dev/made-in', 'tenantry.dev/made-by', 'tenantry.dev/expires-at']
        : ['tenantry.dev/expires-at'].filter(k, k in $oldAnnotations && k in $newAnnotations))
        .filter(k, $newLabels[?k] == $oldLabels[?k])
  - name: reserved
    expression: >-
      variables.changed.filter(k,
        !(variables.creates && k in variables.membership && !(k in $newAnnotations))
        && !(k in variables.judgedByWebhook)
        && k != 'kubernetes.io/metadata.name' && !($replication != '' && k.matches($markerKey))
        && (k.matches($tenantryKey)
          || variables.inTenant && (
            k.matches($kubernetesKey) && !k.matches($describingKey)
            || $platformKeys.exists(p, k.matches(p)) && !(k in $openKeys)
            || k in variables.tenantsKeys
            || variables.tenantsPatterns.exists(p, k.matches(p)))))
  # These two are pairs: after the request, and before it.
  - name: entries
    expression: >-
      [object, oldObject].map(o, o == null ? 0 :
        size(o.metadata.?labels.orValue({})) + size(o.metadata.?annotations.orValue({}))
        + size(o.metadata.?finalizers.orValue([])) + size(o.?spec.?finalizers.orValue([])))
  - name: annotationBytes
    expression: >-
      [$newAnnotations, $oldAnnotations].map(all,
        all.filter(k, !k.matches($tenantryKey)).map(k, size(k) + size(bytes(string(all[k])))).sum())
  # Options' rules may take 192 KiB. What the Tenant's other rules take beyond 16 KiB comes out of the owners' share.
  - name: allowance
    expression: >-
      [$newAnnotations.filter(k, k.startsWith('rules.tenantry.dev/')).map(k, size(k) + size(bytes(string($newAnnotations[k])))).sum()]
        .map(taken, taken > 16384 ? 65536 - taken : 49152)[0]
  # OpenShift writes a project's namespace in its own name, whoever asked.
  - name: throughAProject
    expression: >-
      variables.inTenant && request.userInfo.username == 'system:serviceaccount:openshift-apiserver:openshift-apiserver-sa'
validations:
  - expression: >-
      object == null || !('tenantry.dev/tenant' in $newLabels) || !(object.metadata.name in $systemNamespaces)
      || $oldLabels[?'tenantry.dev/tenant'] == $newLabels[?'tenantry.dev/tenant']
    message: a system namespace cannot belong to a tenant

  - expression: >-
      size(variables.reserved) == 0 || $isComponent && !variables.reserved.exists(k, k.matches($tenantryKey)) || $isPlatform
    messageExpression: "'only a platform admin can set or change the reserved key ' + variables.reserved.join(', ')"
    message: only a platform admin can set or change a reserved key

  - expression: >-
      request.operation != 'UPDATE' || !variables.changed.exists(k, k in variables.judgedByWebhook) || $isOperator
      || authorizer.group('').resource('namespaces').namespace(object.metadata.name).name(object.metadata.name).check('delete').allowed()
    message: only someone who may delete the namespace can move its end

  # The self-service webhook checks that the caller owns the tenant that the label names.
  - expression: >-
      !variables.creates || !variables.membership.exists(k, k in $newLabels) || $isPlatform || $isSelfServiceUser
    message: only a platform admin or an owner of the tenant can create a namespace in it

  - expression: >-
      !variables.creates || $isOperator || $isControlPlane
      || !(object.metadata.name.matches('^(kube|openshift)-') || object.metadata.name in $systemNamespaces)
      || !$isSelfServiceUser || $isAdmin
    message: this name is kept back for the system

  - expression: >-
      !variables.creates || variables.inTenant || $isOperator || $isControlPlane || !$isSelfServiceUser || $isAdmin
    message: a namespace made by self-service must belong to a tenant

  # An owner that does not exist would have the garbage collector delete the namespace.
  - expression: >-
      !variables.inTenant || object == null
      || (variables.creates ? !has(object.metadata.ownerReferences) : $sameOwners)
      || $isControlPlane || $isPlatform
    message: only a platform admin can change the ownerReferences of a tenant's namespace

  # A namespace filled to the API server's limits would have no room for new rules, a cordon among them.
  - expression: >-
      !variables.inTenant || object == null || $isOperator
      || (variables.entries[0] <= 512 || variables.entries[0] <= variables.entries[1])
        && (variables.annotationBytes[0] <= variables.allowance || variables.annotationBytes[0] <= variables.annotationBytes[1])
      || $isAdmin
    message: a tenant's namespace holds at most 512 labels, annotations and finalizers, and 48 KiB of annotations, or less beside a large Tenant

  # Without that finalizer the contents would outlive the namespace, and turn up in the next one of its name.
  - expression: >-
      !variables.inTenant || request.?subResource.orValue('') == '' || $isControlPlane
      || object.?status == oldObject.?status && ('kubernetes' in object.?spec.?finalizers.orValue([])
        || !('kubernetes' in oldObject.?spec.?finalizers.orValue([])))
      || $isAdmin
    message: only a platform admin can change the status of a tenant's namespace or remove its finalizer "kubernetes"

  - expression: >-
      request.operation != 'DELETE' || !variables.inTenant || !('rules.tenantry.dev/declared' in variables.rules)
      || has(oldObject.metadata.deletionTimestamp) || $isPlatform
    message: the Tenant declares this namespace, so only a platform admin can delete it

  - expression: >-
      request.operation != 'UPDATE' || !variables.throughAProject
      || variables.changed.all(k, k in ['openshift.io/description', 'openshift.io/display-name']
        && size($newAnnotations[?k].orValue('')) <= 1024)
        && $sameOwners && object.metadata.?finalizers == oldObject.metadata.?finalizers
        && !('rules.tenantry.dev/cordoned' in $oldLabels)
    message: >-
      through a Project only the display name and the description can change, to at most 1,024 characters, and not under
      a cordon; edit the Namespace instead

  - expression: >-
      request.operation != 'DELETE' || !variables.throughAProject || has(oldObject.metadata.deletionTimestamp)
      || !('rules.tenantry.dev/declared' in variables.rules) && !('rules.tenantry.dev/cordoned' in $oldLabels)
    message: the namespace is declared by its Tenant or cordoned; a platform admin can delete it with "oc delete namespace"

  - expression: >-
      !variables.inTenant || !('rules.tenantry.dev/cordoned' in $oldLabels)
      || $isControlPlane || $isCordonExempt || $isPlatform
    message: the namespace is cordoned
