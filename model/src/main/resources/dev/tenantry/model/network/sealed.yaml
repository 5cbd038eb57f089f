matchConstraints:
  namespaceSelector:
    matchExpressions:
      - {key: rules.tenantry.dev/sealed, operator: Exists}
  resourceRules:
    - {apiGroups: [networking.k8s.io], apiVersions: ["*"], resources: [networkpolicies], operations: [CREATE, UPDATE], scope: Namespaced}
matchConditions:
  - name: changes-what-it-allows
    expression: "!$isOperator && (oldObject == null || object.spec != oldObject.spec)"
variables:
  - name: ways
    expression: $split
  - name: widening
    expression: $widening
validations:
  - expression: size(variables.widening) == 0 || $isAdmin
    messageExpression: >-
      size(variables.widening) == 0 ? '' : 'spec.' + variables.widening.join(', spec.')
      + ': this namespace is sealed, and the policy would allow more than its Tenant does. Give each rule peers that are'
      + ' Pods of this namespace, or that repeat the labels and ports of a peer in the NetworkPolicy'
      + ' tenantry-isolation or tenantry-egress. To let a peer tenant in, write a NetworkLink'
    message: this namespace is sealed, and the policy would allow more than its Tenant does
