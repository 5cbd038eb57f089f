apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  labels:
    tenantry.dev/managed-by: operator
  name: tenantry-options.databases.example.com
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector:
      matchExpressions:
      - key: tenantry.dev/tenant
        operator: Exists
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-node-lease
        - kube-public
        - kube-system
        - tenantry-system
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - example.com
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - databases
      scope: Namespaced
  validations:
  - expression: oldObject != null || ((namespaceObject.metadata.?annotations.orValue({}))[?'rules.tenantry.dev/provisioned'].orValue('')
      == (namespaceObject.metadata.labels['tenantry.dev/tenant']) + '/' + namespaceObject.metadata.labels[?'tenantry.dev/environment'].orValue(''))
    message: the namespace is not set up yet; see the status of its Tenant
    reason: Forbidden
  - expression: '!((request.resource.resource == "databases" && request.resource.group == "example.com") && ("database-plan.rules.tenantry.dev/deny"
      in variables.rules)) || variables.passesXdatabase_planXXdatabasesDexampleDcom'
    message: a TenantPolicy does not allow this database-plan
    messageExpression: |-
      !((request.resource.resource == "databases" && request.resource.group == "example.com") && ("database-plan.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXdatabase_planXXdatabasesDexampleDcom ? '' : variables.rules[?"database-plan.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"plan"].orValue(dyn(null))].all(v, (v == null ? !("database-plan.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("database-plan.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdatabase_planXBarred : variables.valuesXdatabase_planX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"plan"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "spec.plan" + ' is ' + [dyn(object)[?"spec"][?"plan"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0],
      [dyn(object)[?"spec"][?"replicas"].orValue(dyn([])).map(e0, [dyn(e0)[?"plan"].orValue(dyn(null))].all(v, (v == null ? !("database-plan.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"plan"].orValue(dyn(null)) == null) : (true && ("database-plan.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdatabase_planXBarred : variables.valuesXdatabase_planX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"replicas"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"plan"].orValue(dyn(null)) == null : dyn(c0)[?"plan"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"replicas"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"plan"].orValue(dyn(null)) == null : dyn(c0)[?"plan"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".plan" + ' is ' + [dyn(e0)[?"plan"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.replicas" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  variables:
  - expression: (namespaceObject.metadata.?annotations.orValue({}))
    name: rules
  - expression: |-
      ("database-plan.rules.tenantry.dev/values" in variables.rules ? variables.rules["database-plan.rules.tenantry.dev/values"].split('\n') : []) + ("database-plan.rules.tenantry.dev/waived" in variables.rules ? variables.rules["database-plan.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXdatabase_planX
  - expression: '"database-plan.rules.tenantry.dev/barred" in variables.rules ? variables.rules["database-plan.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXdatabase_planXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"plan"].orValue(dyn(null))].all(v, (v == null ? !("database-plan.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("database-plan.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdatabase_planXBarred : variables.valuesXdatabase_planX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"plan"].orValue(dyn(null)) == v) ? 1 : 0))
      && (oldObject != null && dyn(object)[?"spec"][?"replicas"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"replicas"].orValue(dyn([])) || dyn(object)[?"spec"][?"replicas"].orValue(dyn([])).all(e0, [dyn(e0)[?"plan"].orValue(dyn(null))].all(v, (v == null ? !("database-plan.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"plan"].orValue(dyn(null)) == null) : (true && ("database-plan.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdatabase_planXBarred : variables.valuesXdatabase_planX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"replicas"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"plan"].orValue(dyn(null)) == null : dyn(c0)[?"plan"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"replicas"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"plan"].orValue(dyn(null)) == null : dyn(c0)[?"plan"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXdatabase_planXXdatabasesDexampleDcom
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  labels:
    tenantry.dev/managed-by: operator
  name: tenantry-warn-options.databases.example.com
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector:
      matchExpressions:
      - key: tenantry.dev/tenant
        operator: Exists
      - key: rules.tenantry.dev/warns
        operator: Exists
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-node-lease
        - kube-public
        - kube-system
        - tenantry-system
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - example.com
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - databases
      scope: Namespaced
  validations:
  - expression: '!((request.resource.resource == "databases" && request.resource.group == "example.com") && ("database-plan.rules.tenantry.dev/warn"
      in variables.rules)) || variables.passesXdatabase_planXXdatabasesDexampleDcom'
    message: a TenantPolicy does not allow this database-plan
    messageExpression: |-
      !((request.resource.resource == "databases" && request.resource.group == "example.com") && ("database-plan.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXdatabase_planXXdatabasesDexampleDcom ? '' : variables.rules[?"database-plan.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"plan"].orValue(dyn(null))].all(v, (v == null ? !("database-plan.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("database-plan.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdatabase_planXBarred : variables.valuesXdatabase_planX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"plan"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "spec.plan" + ' is ' + [dyn(object)[?"spec"][?"plan"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0],
      [dyn(object)[?"spec"][?"replicas"].orValue(dyn([])).map(e0, [dyn(e0)[?"plan"].orValue(dyn(null))].all(v, (v == null ? !("database-plan.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"plan"].orValue(dyn(null)) == null) : (true && ("database-plan.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdatabase_planXBarred : variables.valuesXdatabase_planX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"replicas"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"plan"].orValue(dyn(null)) == null : dyn(c0)[?"plan"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"replicas"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"plan"].orValue(dyn(null)) == null : dyn(c0)[?"plan"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".plan" + ' is ' + [dyn(e0)[?"plan"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.replicas" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  variables:
  - expression: (namespaceObject.metadata.?annotations.orValue({}))
    name: rules
  - expression: |-
      ("database-plan.rules.tenantry.dev/values" in variables.rules ? variables.rules["database-plan.rules.tenantry.dev/values"].split('\n') : []) + ("database-plan.rules.tenantry.dev/waived" in variables.rules ? variables.rules["database-plan.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXdatabase_planX
  - expression: '"database-plan.rules.tenantry.dev/barred" in variables.rules ? variables.rules["database-plan.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXdatabase_planXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"plan"].orValue(dyn(null))].all(v, (v == null ? !("database-plan.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("database-plan.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdatabase_planXBarred : variables.valuesXdatabase_planX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"plan"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"plan"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"plan"].orValue(dyn(null)) == v) ? 1 : 0))
      && (oldObject != null && dyn(object)[?"spec"][?"replicas"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"replicas"].orValue(dyn([])) || dyn(object)[?"spec"][?"replicas"].orValue(dyn([])).all(e0, [dyn(e0)[?"plan"].orValue(dyn(null))].all(v, (v == null ? !("database-plan.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"plan"].orValue(dyn(null)) == null) : (true && ("database-plan.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdatabase_planXBarred : variables.valuesXdatabase_planX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "database-plan.rules.tenantry.dev/barring" : "database-plan.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"replicas"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"plan"].orValue(dyn(null)) == null : dyn(c0)[?"plan"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"replicas"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"plan"].orValue(dyn(null)) == null : dyn(c0)[?"plan"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXdatabase_planXXdatabasesDexampleDcom
