# Three tiers. {{tenant.name}} stands for the name of each Tenant that uses the class.
apiVersion: tenantry.dev/v1alpha1
kind: TenantClass
metadata: {name: bronze}
spec:
  owners: [{kind: Group, name: "{{tenant.name}}-leads"}]
  namespaces: [{name: "{{tenant.name}}-dev"}]
  quota:
    hard: {pods: "10"}
---
apiVersion: tenantry.dev/v1alpha1
kind: TenantClass
metadata: {name: silver}
spec:
  owners: [{kind: Group, name: "{{tenant.name}}-leads"}]
  members:
    - {kind: Group, name: "{{tenant.name}}-developers", clusterRoles: [edit], environments: [dev]}
  environments:
    - {name: dev}
    - {name: prod, podSecurity: {enforce: restricted}}
  defaultEnvironment: dev
  namespaces:
    - {name: "{{tenant.name}}-dev"}
    - {name: "{{tenant.name}}-prod", environment: prod}
  quota:
    hard: {pods: "40"}
---
apiVersion: tenantry.dev/v1alpha1
kind: TenantClass
metadata: {name: gold}
spec:
  owners: [{kind: Group, name: "{{tenant.name}}-leads"}]
  members:
    - {kind: Group, name: "{{tenant.name}}-developers", clusterRoles: [edit], environments: [dev]}
  environments:
    - {name: dev}
    - name: prod
      podSecurity: {enforce: restricted}
      nodeSelector: {pool: gold}
      tolerations: [{key: pool, value: gold, effect: NoSchedule}]
    - {name: preview, expiresAfter: 3d}
  defaultEnvironment: dev
  namespaces:
    - {name: "{{tenant.name}}-dev"}
    - {name: "{{tenant.name}}-prod", environment: prod}
  selfService: {maxNamespaces: 10}
  quota:
    hard: {pods: "200"}
  limitRange:
    limits:
      - {type: Container, defaultRequest: {cpu: 100m, memory: 64Mi}}
  objectMetadata:
    - resources: [pods, services]
      labels: {example.com/team: "{{tenant.name}}"}
