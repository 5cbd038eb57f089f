# An update shows a guard no clock. So while this is down, only platform admins can move an end.
name: expiry
failurePolicy: Fail
rules:
  - {apiGroups: [""], apiVersions: [v1], resources: [namespaces, namespaces/status, namespaces/finalize], operations: [UPDATE], scope: "*"}
matchConditions:
  - name: moves-the-end
    expression: >-
      'tenantry.dev/expires-at' in $newAnnotations
      && $newAnnotations[?'tenantry.dev/expires-at'] != $oldAnnotations[?'tenantry.dev/expires-at'] && !$isPlatform
