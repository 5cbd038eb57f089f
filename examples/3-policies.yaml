apiVersion: tenantry.dev/v1alpha1
kind: TenantPolicy
metadata:
  name: platform
spec:
  scope: {platformWide: {}}
  options:
    image:
      mode: allowList
      values: ["ghcr.io/{{tenant.name}}"]
      alwaysAllow: [registry.k8s.io/pause]
    hostname:
      mode: allowList
      values: ["*.{{tenant.name}}.example.com"]
---
apiVersion: tenantry.dev/v1alpha1
kind: TenantPolicy
metadata:
  name: solar-prod
spec:
  scope:
    tenantAndEnvironment: {tenantRef: {name: solar}, environmentName: prod}
  options:
    storage-class: {mode: pin, values: [fast]}
    ingress-class: {mode: recommended, values: [nginx], recommendedReason: run by the platform team}
