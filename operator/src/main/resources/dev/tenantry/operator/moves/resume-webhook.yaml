# To write a paused object again, with a new spec or just as it is, takes its note away. A new label does not.
name: resume
failurePolicy: Ignore
timeoutSeconds: 2
rules:
  - apiGroups: [tenantry.dev]
    apiVersions: [v1alpha1]
    resources: [tenantresources, referencegrants, registrybindings, registrytargets, networklinks]
    operations: [UPDATE]
    scope: Namespaced
matchConditions:
  - name: written-again
    expression: >-
      'tenantry.dev/paused-by-move' in $newAnnotations && !$isOperator && !$isControlPlane
      && (object.spec != oldObject.spec
        || size($changedKeys) == 0 && $sameOwners && object.metadata.?finalizers == oldObject.metadata.?finalizers)
