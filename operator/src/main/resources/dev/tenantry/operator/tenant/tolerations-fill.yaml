# Adds the tenant's tolerations to a Pod. A line is "key operator value effect seconds".
matchConstraints:
  namespaceSelector:
    matchExpressions:
      - {key: rules.tenantry.dev/tolerations, operator: Exists}
  resourceRules:
    - {apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}
mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        (has(object.spec.tolerations) ? [] : [JSONPatch{op: 'add', path: '/spec/tolerations', value: []}])
        + $rules['rules.tenantry.dev/tolerations'].split('\n').map(line, line.split(' '))
          .filter(t, !object.spec.?tolerations.orValue([]).exists(own,
            own.?key.orValue('') == t[0] && own.?value.orValue('') == t[2] && own.?effect.orValue('') == t[3]))
          .map(t, JSONPatch{op: 'add', path: '/spec/tolerations/-', value: {
            'key': dyn(t[0]), 'operator': dyn(t[1]), 'value': dyn(t[2]), 'effect': dyn(t[3]),
            'tolerationSeconds': t[4] == '' ? dyn(null) : dyn(int(t[4]))}})
