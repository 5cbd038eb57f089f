# Stricter in prod, for every tenant of these classes.
apiVersion: tenantry.dev/v1alpha1
kind: TenantPolicy
metadata: {name: no-node-ports-in-prod}
spec:
  scope:
    selector: {classes: [silver, gold], environments: [prod]}
  options:
    service-type: {mode: denyList, values: [NodePort]}
