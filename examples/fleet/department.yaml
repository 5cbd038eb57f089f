# erin makes the department's teams herself. Together they get at most 120 Pods.
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: energy}
spec:
  owners: [{kind: User, name: erin}]
  subTenants:
    classes: [bronze, silver]
    max: 5
    quota:
      hard: {pods: "120"}
