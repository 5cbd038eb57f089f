# The clock stands at 2027-01-01.
kind: Tenant
metadata: {name: solar}
spec: {namespaces: [{name: solar-main}]}
---
kind: TenantPolicy
metadata: {name: today}
spec:
  scope: {platformWide: {}}
  enforcement: Deny
  options:
    image: {mode: allowList, patterns: ["ghcr[.]io/{{tenant.name}}(-old)?/.*"], alwaysAllow: [registry.k8s.io]}
---
kind: TenantPolicy
metadata: {name: tomorrow}
spec:
  scope: {tenant: {tenantRef: {name: solar}}}
  enforcement: Trial
  options:
    image: {mode: allowList, values: [ghcr.io/solar]}
    priority-class: {mode: pin, values: [low]}
---
kind: Waiver
metadata: {name: cache}
spec: {tenantRef: {name: solar}, options: {image: {values: [redis]}}, reason: moving, expires: "2027-01-01T02:00:01+02:00"}
---
kind: Waiver
metadata: {name: ended}
spec: {tenantRef: {name: solar}, options: {image: {values: [nginx]}}, reason: moved, expires: "2027-01-01T02:00:00+02:00"}
---
kind: Waiver
metadata: {name: elsewhere}
spec: {tenantRef: {name: solar}, namespaces: [solar-lab], options: {image: {values: [nginx]}}, reason: a lab, expires: "2028-01-01T00:00:00Z"}
---
resource: pods
metadata: {name: allowed-by-both}
spec: {containers: [{image: ghcr.io/solar/app}, {image: registry.k8s.io/pause}, {image: "redis:7"}]}
---
resource: pods
metadata: {name: only-on-trial}
spec: {containers: [{image: ghcr.io/solar-old/app}]}
---
resource: pods
metadata: {name: no-longer-waived}
spec: {containers: [{image: nginx}]}
