# Keeps the notes of a move true. See access/Pauses. The policies of each kind judge who may take a note away.
matchConstraints:
  resourceRules:
    - apiGroups: [tenantry.dev]
      apiVersions: ["*"]
      resources: [tenantresources, referencegrants, registrybindings, registrytargets, networklinks]
      operations: [CREATE, UPDATE]
      scope: Namespaced
matchConditions:
  - name: changes-what-it-does
    expression: "!$isOperator && (oldObject == null || object.spec != oldObject.spec || $resumes)"
validations:
  # Until then the rules on the namespace are its former holder's.
  - expression: >-
      $rules[?'rules.tenantry.dev/provisioned'].orValue('').split('/')[0]
        == namespaceObject.metadata.labels[?'tenantry.dev/tenant'].orValue('')
      || $isAdmin
    message: the namespace is not set up for its tenant yet; see the status of the Tenant

  # Otherwise a move back would run the new spec with the first tenant's power.
  - expression: oldObject == null || !('tenantry.dev/paused-by-move' in $newAnnotations) || $isAdmin
    message: a move has paused this object; to change it, also remove the annotation tenantry.dev/paused-by-move
