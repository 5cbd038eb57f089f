aboutCaller: true
parameters:
  systemNamespaces: ["kube-*", "openshift-*"]
rules:
  - {apiGroups: [""], resources: [endpoints], operations: [CREATE, UPDATE]}
  - {apiGroups: [discovery.k8s.io], resources: [endpointslices], operations: [CREATE, UPDATE]}
validations:
  # Objects without addresses, as some tools use for locks, lead nowhere.
  - expression: >-
      $inSystemNamespace || ['subsets', 'endpoints'].all(field,
        dyn(object)[?field].orValue(null) in [dyn(null), dyn([])]
        || oldObject != null && dyn(object)[?field] == dyn(oldObject)[?field])
    message: hand-made Endpoints and EndpointSlices can lead traffic anywhere; give the Service a selector
