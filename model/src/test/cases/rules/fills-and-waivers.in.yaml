# The clock stands at 2027-01-01.
kind: Tenant
metadata: {name: solar}
spec: {namespaces: [{name: solar-main}]}
---
kind: TenantPolicy
metadata: {name: platform}
spec:
  scope: {platformWide: {}}
  enforcement: Deny
  options:
    # No field can be filled with a wildcard, and a Service's type is never filled.
    hostname: {mode: pin, values: ["*.example.com"]}
    service-type: {mode: pin, values: [ClusterIP]}
    # A label holds 63 characters.
    runtime-class: {mode: pin, values: [sixty-three-characters-ooooooooooooooooooooooooooooooooooooooo3]}
    priority-class: {mode: pin, values: [sixty-four-characters-ooooooooooooooooooooooooooooooooooooooooo4]}
---
kind: Waiver
metadata: {name: ports}
spec: {tenantRef: {name: solar}, options: {service-type: {values: [NodePort]}}, reason: a demo, expires: "2028-01-01T00:00:00Z"}
