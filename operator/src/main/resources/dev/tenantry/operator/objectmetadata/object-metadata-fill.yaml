# Adds what the object lacks. A line is "resource.group part key value".
matchConstraints:
  namespaceSelector:
    matchExpressions:
      - {key: rules.tenantry.dev/object-metadata, operator: Exists}
  objectSelector:
    matchExpressions:
      - {key: tenantry.dev/managed-by, operator: DoesNotExist}
  resourceRules:
    - {apiGroups: ["*"], apiVersions: ["*"], resources: ["*"], operations: [CREATE, UPDATE], scope: Namespaced}
variables:
  - name: missing
    expression: >-
      $objectKeysRules.filter(rule, rule[1] != 'forbidden' && !(rule[2] in dyn(object.metadata)[?rule[1]].orValue({})))
mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        ['labels', 'annotations']
          .filter(part, !(part in dyn(object.metadata)) && variables.missing.exists(rule, rule[1] == part))
          .map(part, JSONPatch{op: 'add', path: '/metadata/' + part, value: {}})
        + variables.missing.map(rule, JSONPatch{op: 'add', path: '/metadata/' + rule[1] + '/' + jsonpatch.escapeKey(rule[2]),
          value: rule[3].split('\\\\').map(piece, piece.replace('\\n', '\n')).join('\\')})
