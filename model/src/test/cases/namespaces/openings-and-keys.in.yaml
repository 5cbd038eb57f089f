kind: Tenant
metadata: {name: solar}
spec:
  namespaces: [{name: solar-main}]
  namespaceMetadata: {forbiddenKeyPatterns: ["billing[.]example[.]com/.*"]}
  objectMetadata:
    - {resources: [deployments], labels: {team: first}, forbiddenKeys: [example.com/tier]}
    - {resources: [deployments], labels: {team: "{{tenant.name}}"}}
  networkIsolation:
    mode: Namespace
    allow: [{from: [{namespaceSelector: {matchLabels: {watches: "{{tenant.name}}"}}}], ports: [{port: 9090, protocol: TCP}]}]
