apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata:
  name: solar
  labels: {tier: gold}
spec:
  displayName: Solar team
  owners:
    - {kind: User, name: alice}
  members:
    - {kind: Group, name: solar-oncall, clusterRoles: [view], environments: [prod]}
  serviceAccounts:
    - {name: agent, clusterRoles: [edit]}
  environments:
    - {name: dev}
    - {name: prod, podSecurity: {enforce: restricted}}
  defaultEnvironment: dev
  namespaces:
    - {name: solar-dev}
    - {name: solar-prod, environment: prod}
  selfService:
    maxNamespaces: 3
  namespaceMetadata:
    labels: {cost-center: "4711"}
  namespaceQuota:
    hard: {pods: "30"}
  limitRange:
    limits:
      - type: Container
        defaultRequest: {cpu: 100m, memory: 64Mi}
  nodeSelector: {pool: solar}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata:
  name: wind
spec:
  displayName: Wind team
  owners:
    - {kind: User, name: bob}
  namespaces:
    - {name: wind-main}
  selfService: {}
  quota:
    hard: {pods: "20", services.nodeports: "4"}
  networkIsolation:
    mode: Namespace
