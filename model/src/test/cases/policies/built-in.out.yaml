apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  labels:
    tenantry.dev/managed-by: operator
  name: tenantry-options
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
      - resource.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - resourceclaims
      scope: Namespaced
    - apiGroups:
      - resource.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - resourceclaimtemplates
      scope: Namespaced
    - apiGroups:
      - ''
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - services
      scope: Namespaced
    - apiGroups:
      - gateway.networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - gateways
      scope: Namespaced
    - apiGroups:
      - networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - ingresses
      scope: Namespaced
    - apiGroups:
      - gateway.networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - listenersets
      scope: Namespaced
    - apiGroups:
      - gateway.networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - httproutes
      scope: Namespaced
    - apiGroups:
      - gateway.networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - grpcroutes
      scope: Namespaced
    - apiGroups:
      - gateway.networking.k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - tlsroutes
      scope: Namespaced
    - apiGroups:
      - ''
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - persistentvolumeclaims
      scope: Namespaced
  validations:
  - expression: oldObject != null || ((namespaceObject.metadata.?annotations.orValue({}))[?'rules.tenantry.dev/provisioned'].orValue('')
      == (namespaceObject.metadata.labels['tenantry.dev/tenant']) + '/' + namespaceObject.metadata.labels[?'tenantry.dev/environment'].orValue(''))
    message: the namespace is not set up yet; see the status of its Tenant
    reason: Forbidden
  - expression: '!((request.resource.resource == "resourceclaims" && request.resource.group == "resource.k8s.io") && ("device-class.rules.tenantry.dev/deny"
      in variables.rules)) || variables.passesXdevice_classXXresourceclaimsDresourceDk8sDio'
    message: a TenantPolicy does not allow this device-class
    messageExpression: |-
      !((request.resource.resource == "resourceclaims" && request.resource.group == "resource.k8s.io") && ("device-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXdevice_classXXresourceclaimsDresourceDk8sDio ? '' : variables.rules[?"device-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(e0, [dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? !("device-class.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(e0)[?"exactly"].orValue(dyn(null)) != null) : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(c0)[?"exactly"].orValue(dyn(null)) != null : dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(c0)[?"exactly"].orValue(dyn(null)) != null : dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".exactly.deviceClassName" + ' is ' + [dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.devices.requests" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(e0, [dyn(e0)[?"firstAvailable"].orValue(dyn([])).map(e1, [dyn(e1)[?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? !("device-class.rules.tenantry.dev/pinned" in variables.rules && dyn(e1)[?"deviceClassName"].orValue(dyn(null)) == null) : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, dyn(c0)[?"firstAvailable"].orValue(dyn([])).map(c1, ((v == null ? dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()).sum() <= dyn(oldObject)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, dyn(c0)[?"firstAvailable"].orValue(dyn([])).map(c1, ((v == null ? dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()).sum()) ? '' : ".deviceClassName" + ' is ' + [dyn(e1)[?"deviceClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        ".firstAvailable" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0])].map(faults, faults.join('') == '' ? '' :
        "spec.devices.requests" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(e0, [dyn(e0)[?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".deviceClassName" + ' is ' + [dyn(e0)[?"deviceClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.devices.requests" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "resourceclaimtemplates" && request.resource.group == "resource.k8s.io")
      && ("device-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXdevice_classXXresourceclaimtemplatesDresourceDk8sDio'
    message: a TenantPolicy does not allow this device-class
    messageExpression: |-
      !((request.resource.resource == "resourceclaimtemplates" && request.resource.group == "resource.k8s.io") && ("device-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXdevice_classXXresourceclaimtemplatesDresourceDk8sDio ? '' : variables.rules[?"device-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(e0, [dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? !("device-class.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(e0)[?"exactly"].orValue(dyn(null)) != null) : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(c0)[?"exactly"].orValue(dyn(null)) != null : dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(c0)[?"exactly"].orValue(dyn(null)) != null : dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".exactly.deviceClassName" + ' is ' + [dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.spec.devices.requests" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(e0, [dyn(e0)[?"firstAvailable"].orValue(dyn([])).map(e1, [dyn(e1)[?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? !("device-class.rules.tenantry.dev/pinned" in variables.rules && dyn(e1)[?"deviceClassName"].orValue(dyn(null)) == null) : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, dyn(c0)[?"firstAvailable"].orValue(dyn([])).map(c1, ((v == null ? dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()).sum() <= dyn(oldObject)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, dyn(c0)[?"firstAvailable"].orValue(dyn([])).map(c1, ((v == null ? dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()).sum()) ? '' : ".deviceClassName" + ' is ' + [dyn(e1)[?"deviceClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        ".firstAvailable" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0])].map(faults, faults.join('') == '' ? '' :
        "spec.spec.devices.requests" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(e0, [dyn(e0)[?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".deviceClassName" + ' is ' + [dyn(e0)[?"deviceClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.spec.devices.requests" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "services" && request.resource.group == "") && ("external-ip.rules.tenantry.dev/deny"
      in variables.rules)) || variables.passesXexternal_ipXXservices'
    message: a TenantPolicy does not allow this external-ip
    messageExpression: |-
      !((request.resource.resource == "services" && request.resource.group == "") && ("external-ip.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXexternal_ipXXservices ? '' : variables.rules[?"external-ip.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"externalIPs"].orValue(dyn([])).map(e0, [e0].all(v, (v == null ? true : (string(v).matches("^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])([.](25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])){3}(/(3[0-2]|[12]?[0-9]))?|([0-9a-fA-F]{1,4}(:[0-9a-fA-F]{1,4}){7}|([0-9a-fA-F]{1,4}(:[0-9a-fA-F]{1,4}){0,6})?::([0-9a-fA-F]{1,4}(:[0-9a-fA-F]{1,4}){0,6})?)(/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))?)$") && ("external-ip.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXexternal_ipXBarred : variables.valuesXexternal_ipX].all(lines, ([string(v).split('/')].all(parts, [
        parts[0].contains('.')
          ? '4' + parts[0].split('.').map(octet, '000'.substring(size(octet)) + octet).join('')
          : [parts[0].lowerAscii().split('::').map(half,
              half.split(':').filter(group, group != '').map(group, '0000'.substring(size(group)) + group).join(''))
            ].map(halves, '6' + halves[0] + '00000000000000000000000000000000'.substring(size(halves.join('')))
              + (size(halves) > 1 ? halves[1] : ''))[0]
      ].all(key, lines.exists(line, [line.split(' ')].all(range, range[1] <= key && key <= range[2]
        && (size(parts) == 1 || int(parts[1]) >= int(range[0].split('/')[?1].orValue(key.startsWith('4') ? '32' : '128')))))))
      || (barred ? "external-ip.rules.tenantry.dev/barring" : "external-ip.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "external-ip.rules.tenantry.dev/barring" : "external-ip.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"externalIPs"].orValue(dyn([])).map(c0, ((v == null ? c0 == null : c0 == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"externalIPs"].orValue(dyn([])).map(c0, ((v == null ? c0 == null : c0 == v) ? 1 : 0)).sum()) ? '' : "" + ' is ' + [e0].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.externalIPs" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "gateways" && request.resource.group == "gateway.networking.k8s.io") && ("gateway-class.rules.tenantry.dev/deny"
      in variables.rules)) || variables.passesXgateway_classXXgatewaysDgatewayDnetworkingDk8sDio'
    message: a TenantPolicy does not allow this gateway-class
    messageExpression: |-
      !((request.resource.resource == "gateways" && request.resource.group == "gateway.networking.k8s.io") && ("gateway-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXgateway_classXXgatewaysDgatewayDnetworkingDk8sDio ? '' : variables.rules[?"gateway-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"gatewayClassName"].orValue(dyn(null))].all(v, (v == null ? !("gateway-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("gateway-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXgateway_classXBarred : variables.valuesXgateway_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "gateway-class.rules.tenantry.dev/barring" : "gateway-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "gateway-class.rules.tenantry.dev/barring" : "gateway-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "spec.gatewayClassName" + ' is ' + [dyn(object)[?"spec"][?"gatewayClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "ingresses" && request.resource.group == "networking.k8s.io") && ("hostname.rules.tenantry.dev/deny"
      in variables.rules)) || variables.passesXhostnameXXingressesDnetworkingDk8sDio'
    message: a TenantPolicy does not allow this hostname
    messageExpression: |-
      !((request.resource.resource == "ingresses" && request.resource.group == "networking.k8s.io") && ("hostname.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXhostnameXXingressesDnetworkingDk8sDio ? '' : variables.rules[?"hostname.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"rules"].orValue(dyn([])).map(e0, [dyn(e0)[?"host"].orValue(dyn(null))].all(v, (v == null ? !(dyn(e0)[?"host"].orValue(dyn(null)) == null) : (true && ("hostname.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXhostnameXBarred : variables.valuesXhostnameX].all(lines, ([string(v).lowerAscii()].all(host, host in lines
        || [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].exists(n,
          n < size(host.split('.')) && '*.' + host.split('.', n + 1)[n] in lines))
      || (barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"rules"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"host"].orValue(dyn(null)) == null : dyn(c0)[?"host"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"rules"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"host"].orValue(dyn(null)) == null : dyn(c0)[?"host"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".host" + ' is ' + [dyn(e0)[?"host"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.rules" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"tls"].orValue(dyn([])).map(e0, [dyn(e0)[?"hosts"].orValue(dyn([])).map(e1, [e1].all(v, (v == null ? true : (true && ("hostname.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXhostnameXBarred : variables.valuesXhostnameX].all(lines, ([string(v).lowerAscii()].all(host, host in lines
        || [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].exists(n,
          n < size(host.split('.')) && '*.' + host.split('.', n + 1)[n] in lines))
      || (barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"tls"].orValue(dyn([])).map(c0, dyn(c0)[?"hosts"].orValue(dyn([])).map(c1, ((v == null ? c1 == null : c1 == v) ? 1 : 0)).sum()).sum() <= dyn(oldObject)[?"spec"][?"tls"].orValue(dyn([])).map(c0, dyn(c0)[?"hosts"].orValue(dyn([])).map(c1, ((v == null ? c1 == null : c1 == v) ? 1 : 0)).sum()).sum()) ? '' : "" + ' is ' + [e1].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        ".hosts" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0])].map(faults, faults.join('') == '' ? '' :
        "spec.tls" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "gateways" && request.resource.group == "gateway.networking.k8s.io" || request.resource.resource
      == "listenersets" && request.resource.group == "gateway.networking.k8s.io") && ("hostname.rules.tenantry.dev/deny" in
      variables.rules)) || variables.passesXhostnameXXgatewaysDgatewayDnetworkingDk8sDio'
    message: a TenantPolicy does not allow this hostname
    messageExpression: |-
      !((request.resource.resource == "gateways" && request.resource.group == "gateway.networking.k8s.io" || request.resource.resource == "listenersets" && request.resource.group == "gateway.networking.k8s.io") && ("hostname.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXhostnameXXgatewaysDgatewayDnetworkingDk8sDio ? '' : variables.rules[?"hostname.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"listeners"].orValue(dyn([])).map(e0, [dyn(e0)[?"hostname"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("hostname.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXhostnameXBarred : variables.valuesXhostnameX].all(lines, ([string(v).lowerAscii()].all(host, host in lines
        || [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].exists(n,
          n < size(host.split('.')) && '*.' + host.split('.', n + 1)[n] in lines))
      || (barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"listeners"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"hostname"].orValue(dyn(null)) == null : dyn(c0)[?"hostname"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"listeners"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"hostname"].orValue(dyn(null)) == null : dyn(c0)[?"hostname"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".hostname" + ' is ' + [dyn(e0)[?"hostname"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.listeners" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "httproutes" && request.resource.group == "gateway.networking.k8s.io" ||
      request.resource.resource == "grpcroutes" && request.resource.group == "gateway.networking.k8s.io" || request.resource.resource
      == "tlsroutes" && request.resource.group == "gateway.networking.k8s.io") && ("hostname.rules.tenantry.dev/deny" in variables.rules))
      || variables.passesXhostnameXXhttproutesDgatewayDnetworkingDk8sDio'
    message: a TenantPolicy does not allow this hostname
    messageExpression: |-
      !((request.resource.resource == "httproutes" && request.resource.group == "gateway.networking.k8s.io" || request.resource.resource == "grpcroutes" && request.resource.group == "gateway.networking.k8s.io" || request.resource.resource == "tlsroutes" && request.resource.group == "gateway.networking.k8s.io") && ("hostname.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXhostnameXXhttproutesDgatewayDnetworkingDk8sDio ? '' : variables.rules[?"hostname.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"hostnames"].orValue(dyn([])).map(e0, [e0].all(v, (v == null ? true : (true && ("hostname.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXhostnameXBarred : variables.valuesXhostnameX].all(lines, ([string(v).lowerAscii()].all(host, host in lines
        || [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].exists(n,
          n < size(host.split('.')) && '*.' + host.split('.', n + 1)[n] in lines))
      || (barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"hostnames"].orValue(dyn([])).map(c0, ((v == null ? c0 == null : c0 == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"hostnames"].orValue(dyn([])).map(c0, ((v == null ? c0 == null : c0 == v) ? 1 : 0)).sum()) ? '' : "" + ' is ' + [e0].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.hostnames" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "ingresses" && request.resource.group == "networking.k8s.io") && ("ingress-class.rules.tenantry.dev/deny"
      in variables.rules)) || variables.passesXingress_classXXingressesDnetworkingDk8sDio'
    message: a TenantPolicy does not allow this ingress-class
    messageExpression: |-
      !((request.resource.resource == "ingresses" && request.resource.group == "networking.k8s.io") && ("ingress-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXingress_classXXingressesDnetworkingDk8sDio ? '' : variables.rules[?"ingress-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"ingressClassName"].orValue(dyn(null))].all(v, (v == null ? !("ingress-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null && dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null) : (true && ("ingress-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXingress_classXBarred : variables.valuesXingress_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "ingress-class.rules.tenantry.dev/barring" : "ingress-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "ingress-class.rules.tenantry.dev/barring" : "ingress-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null && dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null : dyn(object)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null && dyn(oldObject)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null : dyn(oldObject)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "spec.ingressClassName" + ' is ' + [dyn(object)[?"spec"][?"ingressClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0],
      [dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("ingress-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXingress_classXBarred : variables.valuesXingress_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "ingress-class.rules.tenantry.dev/barring" : "ingress-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "ingress-class.rules.tenantry.dev/barring" : "ingress-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null && dyn(object)[?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null && dyn(oldObject)[?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(oldObject)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "metadata.annotations[\"kubernetes.io/ingress.class\"]" + ' is ' + [dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "services" && request.resource.group == "") && ("service-type.rules.tenantry.dev/deny"
      in variables.rules)) || variables.passesXservice_typeXXservices'
    message: a TenantPolicy does not allow this service-type
    messageExpression: |-
      !((request.resource.resource == "services" && request.resource.group == "") && ("service-type.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXservice_typeXXservices ? '' : variables.rules[?"service-type.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"type"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("service-type.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXservice_typeXBarred : variables.valuesXservice_typeX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "service-type.rules.tenantry.dev/barring" : "service-type.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "service-type.rules.tenantry.dev/barring" : "service-type.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"type"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"type"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"type"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"type"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "spec.type" + ' is ' + [dyn(object)[?"spec"][?"type"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "persistentvolumeclaims" && request.resource.group == "") && ("storage-class.rules.tenantry.dev/deny"
      in variables.rules)) || variables.passesXstorage_classXXpersistentvolumeclaims'
    message: a TenantPolicy does not allow this storage-class
    messageExpression: |-
      !((request.resource.resource == "persistentvolumeclaims" && request.resource.group == "") && ("storage-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXstorage_classXXpersistentvolumeclaims ? '' : variables.rules[?"storage-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? !("storage-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null && dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null) : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null && dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null : dyn(object)[?"spec"][?"storageClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null && dyn(oldObject)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null : dyn(oldObject)[?"spec"][?"storageClassName"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "spec.storageClassName" + ' is ' + [dyn(object)[?"spec"][?"storageClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0],
      [dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null && dyn(object)[?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null && dyn(oldObject)[?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(oldObject)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "metadata.annotations[\"volume.beta.kubernetes.io/storage-class\"]" + ' is ' + [dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "persistentvolumeclaims" && request.resource.group == "") && ("volume-attributes-class.rules.tenantry.dev/deny"
      in variables.rules)) || variables.passesXvolume_attributes_classXXpersistentvolumeclaims'
    message: a TenantPolicy does not allow this volume-attributes-class
    messageExpression: |-
      !((request.resource.resource == "persistentvolumeclaims" && request.resource.group == "") && ("volume-attributes-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXvolume_attributes_classXXpersistentvolumeclaims ? '' : variables.rules[?"volume-attributes-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? !("volume-attributes-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "spec.volumeAttributesClassName" + ' is ' + [dyn(object)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0]
    reason: Forbidden
  variables:
  - expression: (namespaceObject.metadata.?annotations.orValue({}))
    name: rules
  - expression: |-
      ("device-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["device-class.rules.tenantry.dev/values"].split('\n') : []) + ("device-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["device-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXdevice_classX
  - expression: '"device-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["device-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXdevice_classXBarred
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"devices"][?"requests"].orValue(dyn([])) || dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).all(e0, [dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? !("device-class.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(e0)[?"exactly"].orValue(dyn(null)) != null) : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(c0)[?"exactly"].orValue(dyn(null)) != null : dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(c0)[?"exactly"].orValue(dyn(null)) != null : dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"devices"][?"requests"].orValue(dyn([])) || dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).all(e0, dyn(e0)[?"firstAvailable"].orValue(dyn([])).all(e1, [dyn(e1)[?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? !("device-class.rules.tenantry.dev/pinned" in variables.rules && dyn(e1)[?"deviceClassName"].orValue(dyn(null)) == null) : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, dyn(c0)[?"firstAvailable"].orValue(dyn([])).map(c1, ((v == null ? dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()).sum() <= dyn(oldObject)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, dyn(c0)[?"firstAvailable"].orValue(dyn([])).map(c1, ((v == null ? dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()).sum()))))
      && (oldObject != null && dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"devices"][?"requests"].orValue(dyn([])) || dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).all(e0, [dyn(e0)[?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXdevice_classXXresourceclaimsDresourceDk8sDio
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])) || dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).all(e0, [dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? !("device-class.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(e0)[?"exactly"].orValue(dyn(null)) != null) : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(c0)[?"exactly"].orValue(dyn(null)) != null : dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == null && dyn(c0)[?"exactly"].orValue(dyn(null)) != null : dyn(c0)[?"exactly"][?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])) || dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).all(e0, dyn(e0)[?"firstAvailable"].orValue(dyn([])).all(e1, [dyn(e1)[?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? !("device-class.rules.tenantry.dev/pinned" in variables.rules && dyn(e1)[?"deviceClassName"].orValue(dyn(null)) == null) : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, dyn(c0)[?"firstAvailable"].orValue(dyn([])).map(c1, ((v == null ? dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()).sum() <= dyn(oldObject)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, dyn(c0)[?"firstAvailable"].orValue(dyn([])).map(c1, ((v == null ? dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c1)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()).sum()))))
      && (oldObject != null && dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])) || dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).all(e0, [dyn(e0)[?"deviceClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("device-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXdevice_classXBarred : variables.valuesXdevice_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "device-class.rules.tenantry.dev/barring" : "device-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"spec"][?"devices"][?"requests"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == null : dyn(c0)[?"deviceClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXdevice_classXXresourceclaimtemplatesDresourceDk8sDio
  - expression: |-
      ("external-ip.rules.tenantry.dev/values" in variables.rules ? variables.rules["external-ip.rules.tenantry.dev/values"].split('\n') : []) + ("external-ip.rules.tenantry.dev/waived" in variables.rules ? variables.rules["external-ip.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXexternal_ipX
  - expression: '"external-ip.rules.tenantry.dev/barred" in variables.rules ? variables.rules["external-ip.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXexternal_ipXBarred
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"externalIPs"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"externalIPs"].orValue(dyn([])) || dyn(object)[?"spec"][?"externalIPs"].orValue(dyn([])).all(e0, [e0].all(v, (v == null ? true : (string(v).matches("^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])([.](25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])){3}(/(3[0-2]|[12]?[0-9]))?|([0-9a-fA-F]{1,4}(:[0-9a-fA-F]{1,4}){7}|([0-9a-fA-F]{1,4}(:[0-9a-fA-F]{1,4}){0,6})?::([0-9a-fA-F]{1,4}(:[0-9a-fA-F]{1,4}){0,6})?)(/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))?)$") && ("external-ip.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXexternal_ipXBarred : variables.valuesXexternal_ipX].all(lines, ([string(v).split('/')].all(parts, [
        parts[0].contains('.')
          ? '4' + parts[0].split('.').map(octet, '000'.substring(size(octet)) + octet).join('')
          : [parts[0].lowerAscii().split('::').map(half,
              half.split(':').filter(group, group != '').map(group, '0000'.substring(size(group)) + group).join(''))
            ].map(halves, '6' + halves[0] + '00000000000000000000000000000000'.substring(size(halves.join('')))
              + (size(halves) > 1 ? halves[1] : ''))[0]
      ].all(key, lines.exists(line, [line.split(' ')].all(range, range[1] <= key && key <= range[2]
        && (size(parts) == 1 || int(parts[1]) >= int(range[0].split('/')[?1].orValue(key.startsWith('4') ? '32' : '128')))))))
      || (barred ? "external-ip.rules.tenantry.dev/barring" : "external-ip.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "external-ip.rules.tenantry.dev/barring" : "external-ip.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"externalIPs"].orValue(dyn([])).map(c0, ((v == null ? c0 == null : c0 == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"externalIPs"].orValue(dyn([])).map(c0, ((v == null ? c0 == null : c0 == v) ? 1 : 0)).sum())))
    name: passesXexternal_ipXXservices
  - expression: |-
      ("gateway-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["gateway-class.rules.tenantry.dev/values"].split('\n') : []) + ("gateway-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["gateway-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXgateway_classX
  - expression: '"gateway-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["gateway-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXgateway_classXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"gatewayClassName"].orValue(dyn(null))].all(v, (v == null ? !("gateway-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("gateway-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXgateway_classXBarred : variables.valuesXgateway_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "gateway-class.rules.tenantry.dev/barring" : "gateway-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "gateway-class.rules.tenantry.dev/barring" : "gateway-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"gatewayClassName"].orValue(dyn(null)) == v) ? 1 : 0))
    name: passesXgateway_classXXgatewaysDgatewayDnetworkingDk8sDio
  - expression: |-
      ("hostname.rules.tenantry.dev/values" in variables.rules ? variables.rules["hostname.rules.tenantry.dev/values"].split('\n') : []) + ("hostname.rules.tenantry.dev/waived" in variables.rules ? variables.rules["hostname.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXhostnameX
  - expression: '"hostname.rules.tenantry.dev/barred" in variables.rules ? variables.rules["hostname.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXhostnameXBarred
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"rules"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"rules"].orValue(dyn([])) || dyn(object)[?"spec"][?"rules"].orValue(dyn([])).all(e0, [dyn(e0)[?"host"].orValue(dyn(null))].all(v, (v == null ? !(dyn(e0)[?"host"].orValue(dyn(null)) == null) : (true && ("hostname.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXhostnameXBarred : variables.valuesXhostnameX].all(lines, ([string(v).lowerAscii()].all(host, host in lines
        || [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].exists(n,
          n < size(host.split('.')) && '*.' + host.split('.', n + 1)[n] in lines))
      || (barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"rules"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"host"].orValue(dyn(null)) == null : dyn(c0)[?"host"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"rules"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"host"].orValue(dyn(null)) == null : dyn(c0)[?"host"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"tls"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"tls"].orValue(dyn([])) || dyn(object)[?"spec"][?"tls"].orValue(dyn([])).all(e0, dyn(e0)[?"hosts"].orValue(dyn([])).all(e1, [e1].all(v, (v == null ? true : (true && ("hostname.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXhostnameXBarred : variables.valuesXhostnameX].all(lines, ([string(v).lowerAscii()].all(host, host in lines
        || [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].exists(n,
          n < size(host.split('.')) && '*.' + host.split('.', n + 1)[n] in lines))
      || (barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"tls"].orValue(dyn([])).map(c0, dyn(c0)[?"hosts"].orValue(dyn([])).map(c1, ((v == null ? c1 == null : c1 == v) ? 1 : 0)).sum()).sum() <= dyn(oldObject)[?"spec"][?"tls"].orValue(dyn([])).map(c0, dyn(c0)[?"hosts"].orValue(dyn([])).map(c1, ((v == null ? c1 == null : c1 == v) ? 1 : 0)).sum()).sum()))))
    name: passesXhostnameXXingressesDnetworkingDk8sDio
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"listeners"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"listeners"].orValue(dyn([])) || dyn(object)[?"spec"][?"listeners"].orValue(dyn([])).all(e0, [dyn(e0)[?"hostname"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("hostname.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXhostnameXBarred : variables.valuesXhostnameX].all(lines, ([string(v).lowerAscii()].all(host, host in lines
        || [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].exists(n,
          n < size(host.split('.')) && '*.' + host.split('.', n + 1)[n] in lines))
      || (barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"listeners"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"hostname"].orValue(dyn(null)) == null : dyn(c0)[?"hostname"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"listeners"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"hostname"].orValue(dyn(null)) == null : dyn(c0)[?"hostname"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXhostnameXXgatewaysDgatewayDnetworkingDk8sDio
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"hostnames"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"hostnames"].orValue(dyn([])) || dyn(object)[?"spec"][?"hostnames"].orValue(dyn([])).all(e0, [e0].all(v, (v == null ? true : (true && ("hostname.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXhostnameXBarred : variables.valuesXhostnameX].all(lines, ([string(v).lowerAscii()].all(host, host in lines
        || [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].exists(n,
          n < size(host.split('.')) && '*.' + host.split('.', n + 1)[n] in lines))
      || (barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "hostname.rules.tenantry.dev/barring" : "hostname.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"hostnames"].orValue(dyn([])).map(c0, ((v == null ? c0 == null : c0 == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"hostnames"].orValue(dyn([])).map(c0, ((v == null ? c0 == null : c0 == v) ? 1 : 0)).sum())))
    name: passesXhostnameXXhttproutesDgatewayDnetworkingDk8sDio
  - expression: |-
      ("ingress-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["ingress-class.rules.tenantry.dev/values"].split('\n') : []) + ("ingress-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["ingress-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXingress_classX
  - expression: '"ingress-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["ingress-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXingress_classXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"ingressClassName"].orValue(dyn(null))].all(v, (v == null ? !("ingress-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null && dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null) : (true && ("ingress-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXingress_classXBarred : variables.valuesXingress_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "ingress-class.rules.tenantry.dev/barring" : "ingress-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "ingress-class.rules.tenantry.dev/barring" : "ingress-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null && dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null : dyn(object)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null && dyn(oldObject)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null : dyn(oldObject)[?"spec"][?"ingressClassName"].orValue(dyn(null)) == v) ? 1 : 0))
      && [dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("ingress-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXingress_classXBarred : variables.valuesXingress_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "ingress-class.rules.tenantry.dev/barring" : "ingress-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "ingress-class.rules.tenantry.dev/barring" : "ingress-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null && dyn(object)[?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(object)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == null && dyn(oldObject)[?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(oldObject)[?"metadata"][?"annotations"][?"kubernetes.io/ingress.class"].orValue(dyn(null)) == v) ? 1 : 0))
    name: passesXingress_classXXingressesDnetworkingDk8sDio
  - expression: |-
      ("service-type.rules.tenantry.dev/values" in variables.rules ? variables.rules["service-type.rules.tenantry.dev/values"].split('\n') : []) + ("service-type.rules.tenantry.dev/waived" in variables.rules ? variables.rules["service-type.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXservice_typeX
  - expression: '"service-type.rules.tenantry.dev/barred" in variables.rules ? variables.rules["service-type.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXservice_typeXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"type"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("service-type.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXservice_typeXBarred : variables.valuesXservice_typeX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "service-type.rules.tenantry.dev/barring" : "service-type.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "service-type.rules.tenantry.dev/barring" : "service-type.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"type"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"type"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"type"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"type"].orValue(dyn(null)) == v) ? 1 : 0))
    name: passesXservice_typeXXservices
  - expression: |-
      ("storage-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["storage-class.rules.tenantry.dev/values"].split('\n') : []) + ("storage-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["storage-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXstorage_classX
  - expression: '"storage-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["storage-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXstorage_classXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? !("storage-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null && dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null) : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null && dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null : dyn(object)[?"spec"][?"storageClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null && dyn(oldObject)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null : dyn(oldObject)[?"spec"][?"storageClassName"].orValue(dyn(null)) == v) ? 1 : 0))
      && [dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null && dyn(object)[?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(object)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null && dyn(oldObject)[?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(oldObject)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == v) ? 1 : 0))
    name: passesXstorage_classXXpersistentvolumeclaims
  - expression: |-
      ("volume-attributes-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["volume-attributes-class.rules.tenantry.dev/values"].split('\n') : []) + ("volume-attributes-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["volume-attributes-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXvolume_attributes_classX
  - expression: '"volume-attributes-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["volume-attributes-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXvolume_attributes_classXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? !("volume-attributes-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == v) ? 1 : 0))
    name: passesXvolume_attributes_classXXpersistentvolumeclaims
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  labels:
    tenantry.dev/managed-by: operator
  name: tenantry-pods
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
      - ''
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - pods
      - pods/ephemeralcontainers
      scope: Namespaced
  validations:
  - expression: variables.plainlyCompliant || variables.optionsPass
    message: a TenantPolicy does not allow this Pod
    messageExpression: 'variables.plainlyCompliant || variables.optionsPass ? '''' : variables.optionsFault'
    reason: Forbidden
  variables:
  - expression: (namespaceObject.metadata.?annotations.orValue({}))
    name: rules
  - expression: |-
      ("image.rules.tenantry.dev/values" in variables.rules ? variables.rules["image.rules.tenantry.dev/values"].split('\n') : []) + ("image.rules.tenantry.dev/waived" in variables.rules ? variables.rules["image.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXimageX
  - expression: '"image.rules.tenantry.dev/barred" in variables.rules ? variables.rules["image.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXimageXBarred
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"containers"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"containers"].orValue(dyn([])) || dyn(object)[?"spec"][?"containers"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"containers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"containers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"initContainers"].orValue(dyn([])) || dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"initContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"ephemeralContainers"].orValue(dyn([])) || dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])) || dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"][?"reference"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"][?"reference"].orValue(dyn(null)) == null && dyn(c0)[?"image"].orValue(dyn(null)) != null : dyn(c0)[?"image"][?"reference"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"][?"reference"].orValue(dyn(null)) == null && dyn(c0)[?"image"].orValue(dyn(null)) != null : dyn(c0)[?"image"][?"reference"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXimageXXpods
  - expression: |-
      ("image-pull-policy.rules.tenantry.dev/values" in variables.rules ? variables.rules["image-pull-policy.rules.tenantry.dev/values"].split('\n') : []) + ("image-pull-policy.rules.tenantry.dev/waived" in variables.rules ? variables.rules["image-pull-policy.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXimage_pull_policyX
  - expression: '"image-pull-policy.rules.tenantry.dev/barred" in variables.rules ? variables.rules["image-pull-policy.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXimage_pull_policyXBarred
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"containers"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"containers"].orValue(dyn([])) || dyn(object)[?"spec"][?"containers"].orValue(dyn([])).all(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? !("image-pull-policy.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"imagePullPolicy"].orValue(dyn(null)) == null) : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"containers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"containers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"initContainers"].orValue(dyn([])) || dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? !("image-pull-policy.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"imagePullPolicy"].orValue(dyn(null)) == null) : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"initContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"ephemeralContainers"].orValue(dyn([])) || dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? !("image-pull-policy.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"imagePullPolicy"].orValue(dyn(null)) == null) : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])) || dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null))].all(v, (v == null ? !("image-pull-policy.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == null && dyn(e0)[?"image"].orValue(dyn(null)) != null) : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == null && dyn(c0)[?"image"].orValue(dyn(null)) != null : dyn(c0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == null && dyn(c0)[?"image"].orValue(dyn(null)) != null : dyn(c0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXimage_pull_policyXXpods
  - expression: |-
      ("priority-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["priority-class.rules.tenantry.dev/values"].split('\n') : []) + ("priority-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["priority-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXpriority_classX
  - expression: '"priority-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["priority-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXpriority_classXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"priorityClassName"].orValue(dyn(null))].all(v, (v == null ? !("priority-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("priority-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXpriority_classXBarred : variables.valuesXpriority_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == v) ? 1 : 0))
    name: passesXpriority_classXXpods
  - expression: |-
      ("runtime-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["runtime-class.rules.tenantry.dev/values"].split('\n') : []) + ("runtime-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["runtime-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXruntime_classX
  - expression: '"runtime-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["runtime-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXruntime_classXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"runtimeClassName"].orValue(dyn(null))].all(v, (v == null ? !("runtime-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("runtime-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXruntime_classXBarred : variables.valuesXruntime_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == v) ? 1 : 0))
    name: passesXruntime_classXXpods
  - expression: |-
      ("storage-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["storage-class.rules.tenantry.dev/values"].split('\n') : []) + ("storage-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["storage-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXstorage_classX
  - expression: '"storage-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["storage-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXstorage_classXBarred
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])) || dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"].orValue(dyn(null)) != null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"].orValue(dyn(null)) != null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
      && (oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])) || dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXstorage_classXXpods
  - expression: |-
      ("toleration.rules.tenantry.dev/values" in variables.rules ? variables.rules["toleration.rules.tenantry.dev/values"].split('\n') : []) + ("toleration.rules.tenantry.dev/waived" in variables.rules ? variables.rules["toleration.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXtolerationX
  - expression: '"toleration.rules.tenantry.dev/barred" in variables.rules ? variables.rules["toleration.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXtolerationXBarred
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"tolerations"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"tolerations"].orValue(dyn([])) || dyn(object)[?"spec"][?"tolerations"].orValue(dyn([])).all(e0, [dyn(e0)[?"key"].orValue(dyn(null))].all(v, (v == null ? !(dyn(e0)[?"key"].orValue(dyn(null)) == null) : (true && ("toleration.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXtolerationXBarred : variables.valuesXtolerationX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"tolerations"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"key"].orValue(dyn(null)) == null : dyn(c0)[?"key"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"tolerations"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"key"].orValue(dyn(null)) == null : dyn(c0)[?"key"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXtolerationXXpods
  - expression: |-
      ("volume-attributes-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["volume-attributes-class.rules.tenantry.dev/values"].split('\n') : []) + ("volume-attributes-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["volume-attributes-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXvolume_attributes_classX
  - expression: '"volume-attributes-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["volume-attributes-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXvolume_attributes_classXBarred
  - expression: |-
      (oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])) == dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])) || dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"].orValue(dyn(null)) != null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"].orValue(dyn(null)) != null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum())))
    name: passesXvolume_attributes_classXXpods
  - expression: variables.rules[?'image.rules.tenantry.dev/values'].orValue('').split('\n', 18)
    name: images
  - expression: variables.rules[?'image-pull-policy.rules.tenantry.dev/values'].orValue('').split('\n')
    name: pullPolicies
  - expression: |-
      oldObject == null && (!has(object.spec.volumes) || object.spec.volumes.all(v, !has(dyn(v).image) && !has(v.ephemeral))) && (!('priority-class.rules.tenantry.dev/deny' in variables.rules)
        || (has(object.spec.priorityClassName)
          ? object.spec.priorityClassName in
            variables.rules[?'priority-class.rules.tenantry.dev/values'].orValue('').split('\n')
          : !('priority-class.rules.tenantry.dev/pinned' in variables.rules)))
      && (!('runtime-class.rules.tenantry.dev/deny' in variables.rules)
        || (has(object.spec.runtimeClassName)
          ? object.spec.runtimeClassName in
            variables.rules[?'runtime-class.rules.tenantry.dev/values'].orValue('').split('\n')
          : !('runtime-class.rules.tenantry.dev/pinned' in variables.rules)))
      && (!('toleration.rules.tenantry.dev/deny' in variables.rules)
        || [variables.rules[?'toleration.rules.tenantry.dev/values'].orValue('').split('\n')].all(keys,
          object.spec.?tolerations.orValue([]).all(t, has(t.key) && t.key in keys)))
      && (has(object.spec.initContainers) ? object.spec.containers + object.spec.initContainers : object.spec.containers)
        .all(c,
          (!('image-pull-policy.rules.tenantry.dev/deny' in variables.rules) || c.imagePullPolicy in variables.pullPolicies)
          && (!('image.rules.tenantry.dev/deny' in variables.rules)
            || size(variables.images) < 18 && c.image.matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$")
              && variables.images.exists(prefix, c.image.startsWith(prefix + '/') && prefix != '')))
    name: plainlyCompliant
  - expression: |-
      oldObject != null || !('image.rules.tenantry.dev/deny' in variables.rules) || [object.spec.containers + object.spec.?initContainers.orValue([])].all(all,
        size(all) <= 80 && all.map(c, size(c.image)).sum() <= 16384)
    name: withinLimits
  - expression: |-
      variables.withinLimits && (!(("image.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXimageXXpods)
      && (!(("image-pull-policy.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXimage_pull_policyXXpods)
      && (!(("priority-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXpriority_classXXpods)
      && (!(("runtime-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXruntime_classXXpods)
      && (!(("storage-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXstorage_classXXpods)
      && (!(("toleration.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXtolerationXXpods)
      && (!(("volume-attributes-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXvolume_attributes_classXXpods)
    name: optionsPass
  - expression: |-
      !variables.withinLimits ? 'under an image rule, a Pod has at most 80 containers, whose images have at most 16,384 characters together' : !(!(("image.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXimageXXpods) ? (!(("image.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXimageXXpods ? '' : variables.rules[?"image.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"containers"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"containers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"containers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".image" + ' is ' + [dyn(e0)[?"image"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.containers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"initContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".image" + ' is ' + [dyn(e0)[?"image"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.initContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"].orValue(dyn(null)) == null : dyn(c0)[?"image"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".image" + ' is ' + [dyn(e0)[?"image"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.ephemeralContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"][?"reference"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"][?"reference"].orValue(dyn(null)) == null && dyn(c0)[?"image"].orValue(dyn(null)) != null : dyn(c0)[?"image"][?"reference"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"][?"reference"].orValue(dyn(null)) == null && dyn(c0)[?"image"].orValue(dyn(null)) != null : dyn(c0)[?"image"][?"reference"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".image.reference" + ' is ' + [dyn(e0)[?"image"][?"reference"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0])
      : !(!(("image-pull-policy.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXimage_pull_policyXXpods) ? (!(("image-pull-policy.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXimage_pull_policyXXpods ? '' : variables.rules[?"image-pull-policy.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"containers"].orValue(dyn([])).map(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? !("image-pull-policy.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"imagePullPolicy"].orValue(dyn(null)) == null) : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"containers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"containers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".imagePullPolicy" + ' is ' + [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.containers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? !("image-pull-policy.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"imagePullPolicy"].orValue(dyn(null)) == null) : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"initContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"initContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".imagePullPolicy" + ' is ' + [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.initContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? !("image-pull-policy.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"imagePullPolicy"].orValue(dyn(null)) == null) : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == null : dyn(c0)[?"imagePullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".imagePullPolicy" + ' is ' + [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.ephemeralContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null))].all(v, (v == null ? !("image-pull-policy.rules.tenantry.dev/pinned" in variables.rules && dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == null && dyn(e0)[?"image"].orValue(dyn(null)) != null) : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == null && dyn(c0)[?"image"].orValue(dyn(null)) != null : dyn(c0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == null && dyn(c0)[?"image"].orValue(dyn(null)) != null : dyn(c0)[?"image"][?"pullPolicy"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".image.pullPolicy" + ' is ' + [dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0])
      : !(!(("priority-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXpriority_classXXpods) ? (!(("priority-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXpriority_classXXpods ? '' : variables.rules[?"priority-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"priorityClassName"].orValue(dyn(null))].all(v, (v == null ? !("priority-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("priority-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXpriority_classXBarred : variables.valuesXpriority_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"priorityClassName"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "spec.priorityClassName" + ' is ' + [dyn(object)[?"spec"][?"priorityClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0])
      : !(!(("runtime-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXruntime_classXXpods) ? (!(("runtime-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXruntime_classXXpods ? '' : variables.rules[?"runtime-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"runtimeClassName"].orValue(dyn(null))].all(v, (v == null ? !("runtime-class.rules.tenantry.dev/pinned" in variables.rules && dyn(object)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null) : (true && ("runtime-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXruntime_classXBarred : variables.valuesXruntime_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && ((v == null ? dyn(object)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == null && dyn(object)[?"spec"].orValue(dyn(null)) != null : dyn(object)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == v) ? 1 : 0) <= ((v == null ? dyn(oldObject)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == null && dyn(oldObject)[?"spec"].orValue(dyn(null)) != null : dyn(oldObject)[?"spec"][?"runtimeClassName"].orValue(dyn(null)) == v) ? 1 : 0)) ? '' : "spec.runtimeClassName" + ' is ' + [dyn(object)[?"spec"][?"runtimeClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set; Tenantry fills it in, but its webhook did not answer or had no turn' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0])
      : !(!(("storage-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXstorage_classXXpods) ? (!(("storage-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXstorage_classXXpods ? '' : variables.rules[?"storage-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"].orValue(dyn(null)) != null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"].orValue(dyn(null)) != null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".ephemeral.volumeClaimTemplate.spec.storageClassName" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"].orValue(dyn(null)) != null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".ephemeral.volumeClaimTemplate.metadata.annotations[\"volume.beta.kubernetes.io/storage-class\"]" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0])
      : !(!(("toleration.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXtolerationXXpods) ? (!(("toleration.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXtolerationXXpods ? '' : variables.rules[?"toleration.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"tolerations"].orValue(dyn([])).map(e0, [dyn(e0)[?"key"].orValue(dyn(null))].all(v, (v == null ? !(dyn(e0)[?"key"].orValue(dyn(null)) == null) : (true && ("toleration.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXtolerationXBarred : variables.valuesXtolerationX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"tolerations"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"key"].orValue(dyn(null)) == null : dyn(c0)[?"key"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"tolerations"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"key"].orValue(dyn(null)) == null : dyn(c0)[?"key"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".key" + ' is ' + [dyn(e0)[?"key"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.tolerations" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0])
      : !(!(("volume-attributes-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXvolume_attributes_classXXpods) ? (!(("volume-attributes-class.rules.tenantry.dev/deny" in variables.rules)) || variables.passesXvolume_attributes_classXXpods ? '' : variables.rules[?"volume-attributes-class.rules.tenantry.dev/deny"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || oldObject != null && dyn(object)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"].orValue(dyn(null)) != null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum() <= dyn(oldObject)[?"spec"][?"volumes"].orValue(dyn([])).map(c0, ((v == null ? dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == null && dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"].orValue(dyn(null)) != null : dyn(c0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null)) == v) ? 1 : 0)).sum()) ? '' : ".ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0])
      : ''
    name: optionsFault
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  labels:
    tenantry.dev/managed-by: operator
  name: tenantry-warn-workloads
spec:
  failurePolicy: Fail
  matchConditions:
  - expression: '!(request.userInfo.username in [''system:kube-controller-manager'', ''system:kube-scheduler'', ''system:apiserver'']
      || ''system:serviceaccounts:kube-system'' in (request.userInfo.?groups.orValue([])) || ''system:nodes'' in (request.userInfo.?groups.orValue([]))
      || false)'
    name: not-the-control-plane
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
      - apps
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - deployments
      scope: Namespaced
    - apiGroups:
      - apps
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - statefulsets
      scope: Namespaced
    - apiGroups:
      - apps
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - daemonsets
      scope: Namespaced
    - apiGroups:
      - batch
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - jobs
      scope: Namespaced
    - apiGroups:
      - batch
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - cronjobs
      scope: Namespaced
  validations:
  - expression: '!((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource
      == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group
      == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("image.rules.tenantry.dev/deny"
      in variables.rules || "image.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXimageXXdeploymentsDapps'
    message: a TenantPolicy does not allow this image
    messageExpression: |-
      !((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("image.rules.tenantry.dev/deny" in variables.rules || "image.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXimageXXdeploymentsDapps ? '' : variables.rules[?"image.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"image.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"template"][?"spec"][?"containers"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false) ? '' : ".image" + ' is ' + [dyn(e0)[?"image"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.containers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"template"][?"spec"][?"initContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false) ? '' : ".image" + ' is ' + [dyn(e0)[?"image"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.initContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"template"][?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false) ? '' : ".image" + ' is ' + [dyn(e0)[?"image"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.ephemeralContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"][?"reference"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false) ? '' : ".image.reference" + ' is ' + [dyn(e0)[?"image"][?"reference"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("image.rules.tenantry.dev/deny"
      in variables.rules || "image.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXimageXXcronjobsDbatch'
    message: a TenantPolicy does not allow this image
    messageExpression: |-
      !((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("image.rules.tenantry.dev/deny" in variables.rules || "image.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXimageXXcronjobsDbatch ? '' : variables.rules[?"image.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"image.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"containers"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false) ? '' : ".image" + ' is ' + [dyn(e0)[?"image"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.containers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"initContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false) ? '' : ".image" + ' is ' + [dyn(e0)[?"image"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.initContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false) ? '' : ".image" + ' is ' + [dyn(e0)[?"image"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.ephemeralContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"][?"reference"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false) ? '' : ".image.reference" + ' is ' + [dyn(e0)[?"image"][?"reference"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource
      == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group
      == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("image-pull-policy.rules.tenantry.dev/deny"
      in variables.rules || "image-pull-policy.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXimage_pull_policyXXdeploymentsDapps'
    message: a TenantPolicy does not allow this image-pull-policy
    messageExpression: |-
      !((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("image-pull-policy.rules.tenantry.dev/deny" in variables.rules || "image-pull-policy.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXimage_pull_policyXXdeploymentsDapps ? '' : variables.rules[?"image-pull-policy.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"image-pull-policy.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"template"][?"spec"][?"containers"].orValue(dyn([])).map(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')) ? '' : ".imagePullPolicy" + ' is ' + [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.containers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"template"][?"spec"][?"initContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')) ? '' : ".imagePullPolicy" + ' is ' + [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.initContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"template"][?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')) ? '' : ".imagePullPolicy" + ' is ' + [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.ephemeralContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"][?"reference"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')) ? '' : ".image.pullPolicy" + ' is ' + [dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("image-pull-policy.rules.tenantry.dev/deny"
      in variables.rules || "image-pull-policy.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXimage_pull_policyXXcronjobsDbatch'
    message: a TenantPolicy does not allow this image-pull-policy
    messageExpression: |-
      !((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("image-pull-policy.rules.tenantry.dev/deny" in variables.rules || "image-pull-policy.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXimage_pull_policyXXcronjobsDbatch ? '' : variables.rules[?"image-pull-policy.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"image-pull-policy.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"containers"].orValue(dyn([])).map(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')) ? '' : ".imagePullPolicy" + ' is ' + [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.containers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"initContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')) ? '' : ".imagePullPolicy" + ' is ' + [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.initContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"ephemeralContainers"].orValue(dyn([])).map(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')) ? '' : ".imagePullPolicy" + ' is ' + [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.ephemeralContainers" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"][?"reference"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')) ? '' : ".image.pullPolicy" + ' is ' + [dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource
      == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group
      == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("priority-class.rules.tenantry.dev/deny"
      in variables.rules || "priority-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXpriority_classXXdeploymentsDapps'
    message: a TenantPolicy does not allow this priority-class
    messageExpression: |-
      !((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("priority-class.rules.tenantry.dev/deny" in variables.rules || "priority-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXpriority_classXXdeploymentsDapps ? '' : variables.rules[?"priority-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"priority-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"template"][?"spec"][?"priorityClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("priority-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXpriority_classXBarred : variables.valuesXpriority_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : "spec.template.spec.priorityClassName" + ' is ' + [dyn(object)[?"spec"][?"template"][?"spec"][?"priorityClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("priority-class.rules.tenantry.dev/deny"
      in variables.rules || "priority-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXpriority_classXXcronjobsDbatch'
    message: a TenantPolicy does not allow this priority-class
    messageExpression: |-
      !((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("priority-class.rules.tenantry.dev/deny" in variables.rules || "priority-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXpriority_classXXcronjobsDbatch ? '' : variables.rules[?"priority-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"priority-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"priorityClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("priority-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXpriority_classXBarred : variables.valuesXpriority_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : "spec.jobTemplate.spec.template.spec.priorityClassName" + ' is ' + [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"priorityClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource
      == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group
      == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("runtime-class.rules.tenantry.dev/deny"
      in variables.rules || "runtime-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXruntime_classXXdeploymentsDapps'
    message: a TenantPolicy does not allow this runtime-class
    messageExpression: |-
      !((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("runtime-class.rules.tenantry.dev/deny" in variables.rules || "runtime-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXruntime_classXXdeploymentsDapps ? '' : variables.rules[?"runtime-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"runtime-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"template"][?"spec"][?"runtimeClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("runtime-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXruntime_classXBarred : variables.valuesXruntime_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : "spec.template.spec.runtimeClassName" + ' is ' + [dyn(object)[?"spec"][?"template"][?"spec"][?"runtimeClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("runtime-class.rules.tenantry.dev/deny"
      in variables.rules || "runtime-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXruntime_classXXcronjobsDbatch'
    message: a TenantPolicy does not allow this runtime-class
    messageExpression: |-
      !((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("runtime-class.rules.tenantry.dev/deny" in variables.rules || "runtime-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXruntime_classXXcronjobsDbatch ? '' : variables.rules[?"runtime-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"runtime-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"runtimeClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("runtime-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXruntime_classXBarred : variables.valuesXruntime_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : "spec.jobTemplate.spec.template.spec.runtimeClassName" + ' is ' + [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"runtimeClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource
      == "daemonsets" && request.resource.group == "apps" || request.resource.resource == "jobs" && request.resource.group
      == "batch") && ("storage-class.rules.tenantry.dev/deny" in variables.rules || "storage-class.rules.tenantry.dev/warn"
      in variables.rules)) || variables.passesXstorage_classXXdeploymentsDapps'
    message: a TenantPolicy does not allow this storage-class
    messageExpression: |-
      !((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("storage-class.rules.tenantry.dev/deny" in variables.rules || "storage-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXstorage_classXXdeploymentsDapps ? '' : variables.rules[?"storage-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"storage-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".ephemeral.volumeClaimTemplate.spec.storageClassName" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".ephemeral.volumeClaimTemplate.metadata.annotations[\"volume.beta.kubernetes.io/storage-class\"]" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "statefulsets" && request.resource.group == "apps") && ("storage-class.rules.tenantry.dev/deny"
      in variables.rules || "storage-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXstorage_classXXstatefulsetsDapps'
    message: a TenantPolicy does not allow this storage-class
    messageExpression: |-
      !((request.resource.resource == "statefulsets" && request.resource.group == "apps") && ("storage-class.rules.tenantry.dev/deny" in variables.rules || "storage-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXstorage_classXXstatefulsetsDapps ? '' : variables.rules[?"storage-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"storage-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".ephemeral.volumeClaimTemplate.spec.storageClassName" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".ephemeral.volumeClaimTemplate.metadata.annotations[\"volume.beta.kubernetes.io/storage-class\"]" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"volumeClaimTemplates"].orValue(dyn([])).map(e0, [dyn(e0)[?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".spec.storageClassName" + ' is ' + [dyn(e0)[?"spec"][?"storageClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.volumeClaimTemplates" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"volumeClaimTemplates"].orValue(dyn([])).map(e0, [dyn(e0)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".metadata.annotations[\"volume.beta.kubernetes.io/storage-class\"]" + ' is ' + [dyn(e0)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.volumeClaimTemplates" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("storage-class.rules.tenantry.dev/deny"
      in variables.rules || "storage-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXstorage_classXXcronjobsDbatch'
    message: a TenantPolicy does not allow this storage-class
    messageExpression: |-
      !((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("storage-class.rules.tenantry.dev/deny" in variables.rules || "storage-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXstorage_classXXcronjobsDbatch ? '' : variables.rules[?"storage-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"storage-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".ephemeral.volumeClaimTemplate.spec.storageClassName" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".ephemeral.volumeClaimTemplate.metadata.annotations[\"volume.beta.kubernetes.io/storage-class\"]" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource
      == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group
      == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("toleration.rules.tenantry.dev/deny"
      in variables.rules || "toleration.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXtolerationXXdeploymentsDapps'
    message: a TenantPolicy does not allow this toleration
    messageExpression: |-
      !((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource == "statefulsets" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("toleration.rules.tenantry.dev/deny" in variables.rules || "toleration.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXtolerationXXdeploymentsDapps ? '' : variables.rules[?"toleration.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"toleration.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"template"][?"spec"][?"tolerations"].orValue(dyn([])).map(e0, [dyn(e0)[?"key"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("toleration.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXtolerationXBarred : variables.valuesXtolerationX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".key" + ' is ' + [dyn(e0)[?"key"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.tolerations" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("toleration.rules.tenantry.dev/deny"
      in variables.rules || "toleration.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXtolerationXXcronjobsDbatch'
    message: a TenantPolicy does not allow this toleration
    messageExpression: |-
      !((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("toleration.rules.tenantry.dev/deny" in variables.rules || "toleration.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXtolerationXXcronjobsDbatch ? '' : variables.rules[?"toleration.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"toleration.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"tolerations"].orValue(dyn([])).map(e0, [dyn(e0)[?"key"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("toleration.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXtolerationXBarred : variables.valuesXtolerationX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".key" + ' is ' + [dyn(e0)[?"key"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.tolerations" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource
      == "daemonsets" && request.resource.group == "apps" || request.resource.resource == "jobs" && request.resource.group
      == "batch") && ("volume-attributes-class.rules.tenantry.dev/deny" in variables.rules || "volume-attributes-class.rules.tenantry.dev/warn"
      in variables.rules)) || variables.passesXvolume_attributes_classXXdeploymentsDapps'
    message: a TenantPolicy does not allow this volume-attributes-class
    messageExpression: |-
      !((request.resource.resource == "deployments" && request.resource.group == "apps" || request.resource.resource == "daemonsets" && request.resource.group == "apps" || request.resource.resource == "jobs" && request.resource.group == "batch") && ("volume-attributes-class.rules.tenantry.dev/deny" in variables.rules || "volume-attributes-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXvolume_attributes_classXXdeploymentsDapps ? '' : variables.rules[?"volume-attributes-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"volume-attributes-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "statefulsets" && request.resource.group == "apps") && ("volume-attributes-class.rules.tenantry.dev/deny"
      in variables.rules || "volume-attributes-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXvolume_attributes_classXXstatefulsetsDapps'
    message: a TenantPolicy does not allow this volume-attributes-class
    messageExpression: |-
      !((request.resource.resource == "statefulsets" && request.resource.group == "apps") && ("volume-attributes-class.rules.tenantry.dev/deny" in variables.rules || "volume-attributes-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXvolume_attributes_classXXstatefulsetsDapps ? '' : variables.rules[?"volume-attributes-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"volume-attributes-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0],
      [dyn(object)[?"spec"][?"volumeClaimTemplates"].orValue(dyn([])).map(e0, [dyn(e0)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".spec.volumeAttributesClassName" + ' is ' + [dyn(e0)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.volumeClaimTemplates" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  - expression: '!((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("volume-attributes-class.rules.tenantry.dev/deny"
      in variables.rules || "volume-attributes-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXvolume_attributes_classXXcronjobsDbatch'
    message: a TenantPolicy does not allow this volume-attributes-class
    messageExpression: |-
      !((request.resource.resource == "cronjobs" && request.resource.group == "batch") && ("volume-attributes-class.rules.tenantry.dev/deny" in variables.rules || "volume-attributes-class.rules.tenantry.dev/warn" in variables.rules)) || variables.passesXvolume_attributes_classXXcronjobsDbatch ? '' : variables.rules[?"volume-attributes-class.rules.tenantry.dev/deny"].orValue('') + variables.rules[?"volume-attributes-class.rules.tenantry.dev/warn"].orValue('') + '; ' + [[dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).map(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || false) ? '' : ".ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName" + ' is ' + [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].map(v,
        v == null ? 'not set' : strings.quote(string(v).find('^(?s).{0,400}')))[0])].map(faults, faults.join('') == '' ? '' :
        "spec.jobTemplate.spec.template.spec.volumes" + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]].filter(f, f != '')[0]
    reason: Forbidden
  variables:
  - expression: (namespaceObject.metadata.?annotations.orValue({}))
    name: rules
  - expression: |-
      ("image.rules.tenantry.dev/values" in variables.rules ? variables.rules["image.rules.tenantry.dev/values"].split('\n') : []) + ("image.rules.tenantry.dev/waived" in variables.rules ? variables.rules["image.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXimageX
  - expression: '"image.rules.tenantry.dev/barred" in variables.rules ? variables.rules["image.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXimageXBarred
  - expression: |-
      dyn(object)[?"spec"][?"template"][?"spec"][?"containers"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false))
      && dyn(object)[?"spec"][?"template"][?"spec"][?"initContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false))
      && dyn(object)[?"spec"][?"template"][?"spec"][?"ephemeralContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false))
      && dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"][?"reference"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false))
    name: passesXimageXXdeploymentsDapps
  - expression: |-
      dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"containers"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false))
      && dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"initContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false))
      && dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"ephemeralContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false))
      && dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"][?"reference"].orValue(dyn(null))].all(v, (v == null ? true : (string(v).matches("^(([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:[0-9]+)?/)?[a-z0-9][a-z0-9._-]*(/[a-z0-9][a-z0-9._-]*)*(:\\w[\\w.-]*)?(@[\\w+.-]+:[0-9a-fA-F]+)?$") && ("image.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimageXBarred : variables.valuesXimageX].all(lines, ([string(v).split('/')].all(raw,
        size(raw) > 2 && raw[0] + '/' + raw[1] in lines || size(raw) > 1 && raw[0] in lines
        || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
          [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
            [qualified ? string(v).substring(size(raw[0]) + 1) : string(v)].all(path,
              [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
                [image.find('^[^/]+/[^:@]*')].all(name,
                  name in lines || image in lines
                  || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                    && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in lines))
                || (barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern") in variables.rules && image.matches(variables.rules[(barred ? "image.rules.tenantry.dev/barring" : "image.rules.tenantry.dev/pattern")])))))))) != barred))) || false))
    name: passesXimageXXcronjobsDbatch
  - expression: |-
      ("image-pull-policy.rules.tenantry.dev/values" in variables.rules ? variables.rules["image-pull-policy.rules.tenantry.dev/values"].split('\n') : []) + ("image-pull-policy.rules.tenantry.dev/waived" in variables.rules ? variables.rules["image-pull-policy.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXimage_pull_policyX
  - expression: '"image-pull-policy.rules.tenantry.dev/barred" in variables.rules ? variables.rules["image-pull-policy.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXimage_pull_policyXBarred
  - expression: |-
      dyn(object)[?"spec"][?"template"][?"spec"][?"containers"].orValue(dyn([])).all(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')))
      && dyn(object)[?"spec"][?"template"][?"spec"][?"initContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')))
      && dyn(object)[?"spec"][?"template"][?"spec"][?"ephemeralContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')))
      && dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"][?"reference"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')))
    name: passesXimage_pull_policyXXdeploymentsDapps
  - expression: |-
      dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"containers"].orValue(dyn([])).all(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')))
      && dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"initContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')))
      && dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"ephemeralContainers"].orValue(dyn([])).all(e0, [dyn(e0)[?"imagePullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')))
      && dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"image"][?"pullPolicy"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("image-pull-policy.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXimage_pull_policyXBarred : variables.valuesXimage_pull_policyX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "image-pull-policy.rules.tenantry.dev/barring" : "image-pull-policy.rules.tenantry.dev/pattern")]))) != barred))) || "image-pull-policy.rules.tenantry.dev/fill" in namespaceObject.metadata.labels && v == (dyn(e0)[?"image"][?"reference"].orValue(dyn('')).matches(":latest(@.*)?$|^([^@]*/)?[^:@/]*$") ? 'Always' : 'IfNotPresent')))
    name: passesXimage_pull_policyXXcronjobsDbatch
  - expression: |-
      ("priority-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["priority-class.rules.tenantry.dev/values"].split('\n') : []) + ("priority-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["priority-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXpriority_classX
  - expression: '"priority-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["priority-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXpriority_classXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"template"][?"spec"][?"priorityClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("priority-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXpriority_classXBarred : variables.valuesXpriority_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern")]))) != barred))) || false)
    name: passesXpriority_classXXdeploymentsDapps
  - expression: |-
      [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"priorityClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("priority-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXpriority_classXBarred : variables.valuesXpriority_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "priority-class.rules.tenantry.dev/barring" : "priority-class.rules.tenantry.dev/pattern")]))) != barred))) || false)
    name: passesXpriority_classXXcronjobsDbatch
  - expression: |-
      ("runtime-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["runtime-class.rules.tenantry.dev/values"].split('\n') : []) + ("runtime-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["runtime-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXruntime_classX
  - expression: '"runtime-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["runtime-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXruntime_classXBarred
  - expression: |-
      [dyn(object)[?"spec"][?"template"][?"spec"][?"runtimeClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("runtime-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXruntime_classXBarred : variables.valuesXruntime_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern")]))) != barred))) || false)
    name: passesXruntime_classXXdeploymentsDapps
  - expression: |-
      [dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"runtimeClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("runtime-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXruntime_classXBarred : variables.valuesXruntime_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "runtime-class.rules.tenantry.dev/barring" : "runtime-class.rules.tenantry.dev/pattern")]))) != barred))) || false)
    name: passesXruntime_classXXcronjobsDbatch
  - expression: |-
      ("storage-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["storage-class.rules.tenantry.dev/values"].split('\n') : []) + ("storage-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["storage-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXstorage_classX
  - expression: '"storage-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["storage-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXstorage_classXBarred
  - expression: |-
      dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
      && dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
    name: passesXstorage_classXXdeploymentsDapps
  - expression: |-
      dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
      && dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
      && dyn(object)[?"spec"][?"volumeClaimTemplates"].orValue(dyn([])).all(e0, [dyn(e0)[?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
      && dyn(object)[?"spec"][?"volumeClaimTemplates"].orValue(dyn([])).all(e0, [dyn(e0)[?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
    name: passesXstorage_classXXstatefulsetsDapps
  - expression: |-
      dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"storageClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
      && dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"metadata"][?"annotations"][?"volume.beta.kubernetes.io/storage-class"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("storage-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXstorage_classXBarred : variables.valuesXstorage_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "storage-class.rules.tenantry.dev/barring" : "storage-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
    name: passesXstorage_classXXcronjobsDbatch
  - expression: |-
      ("toleration.rules.tenantry.dev/values" in variables.rules ? variables.rules["toleration.rules.tenantry.dev/values"].split('\n') : []) + ("toleration.rules.tenantry.dev/waived" in variables.rules ? variables.rules["toleration.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXtolerationX
  - expression: '"toleration.rules.tenantry.dev/barred" in variables.rules ? variables.rules["toleration.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXtolerationXBarred
  - expression: |-
      dyn(object)[?"spec"][?"template"][?"spec"][?"tolerations"].orValue(dyn([])).all(e0, [dyn(e0)[?"key"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("toleration.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXtolerationXBarred : variables.valuesXtolerationX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern")]))) != barred))) || false))
    name: passesXtolerationXXdeploymentsDapps
  - expression: |-
      dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"tolerations"].orValue(dyn([])).all(e0, [dyn(e0)[?"key"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("toleration.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXtolerationXBarred : variables.valuesXtolerationX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "toleration.rules.tenantry.dev/barring" : "toleration.rules.tenantry.dev/pattern")]))) != barred))) || false))
    name: passesXtolerationXXcronjobsDbatch
  - expression: |-
      ("volume-attributes-class.rules.tenantry.dev/values" in variables.rules ? variables.rules["volume-attributes-class.rules.tenantry.dev/values"].split('\n') : []) + ("volume-attributes-class.rules.tenantry.dev/waived" in variables.rules ? variables.rules["volume-attributes-class.rules.tenantry.dev/waived"].split('\n')
        .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])
    name: valuesXvolume_attributes_classX
  - expression: '"volume-attributes-class.rules.tenantry.dev/barred" in variables.rules ? variables.rules["volume-attributes-class.rules.tenantry.dev/barred"].split(''\n'')
      : []'
    name: valuesXvolume_attributes_classXBarred
  - expression: |-
      dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
    name: passesXvolume_attributes_classXXdeploymentsDapps
  - expression: |-
      dyn(object)[?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
      && dyn(object)[?"spec"][?"volumeClaimTemplates"].orValue(dyn([])).all(e0, [dyn(e0)[?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
    name: passesXvolume_attributes_classXXstatefulsetsDapps
  - expression: |-
      dyn(object)[?"spec"][?"jobTemplate"][?"spec"][?"template"][?"spec"][?"volumes"].orValue(dyn([])).all(e0, [dyn(e0)[?"ephemeral"][?"volumeClaimTemplate"][?"spec"][?"volumeAttributesClassName"].orValue(dyn(null))].all(v, (v == null ? true : (true && ("volume-attributes-class.rules.tenantry.dev/bars" in variables.rules ? [true, false] : [false]).exists(barred,
        [barred ? variables.valuesXvolume_attributes_classXBarred : variables.valuesXvolume_attributes_classX].all(lines, (string(v).replace('\\', '\\\\').replace('\n', '\\n') in lines || (barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern") in variables.rules && string(v).matches(variables.rules[(barred ? "volume-attributes-class.rules.tenantry.dev/barring" : "volume-attributes-class.rules.tenantry.dev/pattern")]))) != barred))) || false))
    name: passesXvolume_attributes_classXXcronjobsDbatch
