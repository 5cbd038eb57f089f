# The demo previews this, puts it on trial, and then enforces it.
apiVersion: tenantry.dev/v1alpha1
kind: TenantPolicy
metadata: {name: no-old-registry}
spec:
  scope: {selector: {classes: [silver]}}
  enforcement: Deny
  options:
    image: {mode: allowList, values: ["ghcr.io/{{tenant.name}}/apps"]}
