aboutCaller: true
parameters:
  namespaces: ["kube-*"]
  contents: true
rules:
  - {apiGroups: [""], resources: [namespaces], operations: [UPDATE, DELETE]}
  - {apiGroups: ["*"], resources: ["*"], operations: [CREATE, UPDATE, DELETE], when: contents}
  - {apiGroups: ["*"], resources: ["*/scale"], operations: [UPDATE], when: contents}
  - {apiGroups: [""], resources: [pods/ephemeralcontainers], operations: [UPDATE], when: contents}
precondition: $namespace != ''
validations:
  - expression: "!variables.params.namespaces.exists(pattern, $namespace.matches($glob))"
    messageExpression: "'the namespace ' + $namespace + ' is protected'"
