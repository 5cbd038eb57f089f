# A key that is missing from a new object passes, so that deployments go on while the assist is down.
matchConstraints:
  namespaceSelector:
    matchExpressions:
      - {key: rules.tenantry.dev/object-metadata, operator: Exists}
  resourceRules:
    - {apiGroups: ["*"], apiVersions: ["*"], resources: ["*"], operations: [CREATE, UPDATE], scope: Namespaced}
# What controllers create is judged, as it comes from a tenant's template.
matchConditions:
  - name: not-the-platform
    expression: "!$isOperator && !(oldObject != null && $isControlPlane)"
variables:
  - name: rules
    expression: $objectKeysRules
  - name: wrong
    expression: >-
      variables.rules.filter(rule, rule[1] != 'forbidden'
        && [dyn(object.metadata)[?rule[1]][?rule[2]]].all(value,
          value != (oldObject == null ? optional.none() : dyn(oldObject.metadata)[?rule[1]][?rule[2]])
          && (!value.hasValue() || string(value.value()).replace('\\', '\\\\').replace('\n', '\\n') != rule[3])))
  - name: forbidden
    expression: >-
      !variables.rules.exists(rule, rule[1] == 'forbidden') ? [] : $changedKeys.filter(k, !k.matches($tenantryKey)
        && variables.rules.exists(rule, rule[1] == 'forbidden' && k.matches(rule[3]))
        && !variables.rules.exists(rule, rule[1] != 'forbidden' && rule[2] == k))
validations:
  - expression: size(variables.wrong) == 0 || $isAdmin
    messageExpression: >-
      size(variables.wrong) == 0 ? '' : 'the tenant sets metadata.' + variables.wrong[0][1] + '["' + variables.wrong[0][2]
        + '"] to ' + strings.quote(variables.wrong[0][3].find('^.{0,400}')) + ' on objects of this kind'
    message: the tenant sets this key on objects of this kind

  - expression: size(variables.forbidden) == 0 || $isAdmin
    messageExpression: >-
      'only a platform admin can set or change the reserved key ' + variables.forbidden.map(k, string(k)).join(', ')
    message: only a platform admin can set or change a reserved key
