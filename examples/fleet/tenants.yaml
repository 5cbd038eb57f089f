apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: atlas}
spec: {className: bronze}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: birch}
spec: {className: bronze}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: cedar}
spec: {className: bronze, displayName: Cedar research}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: delta}
spec: {className: silver}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: ember}
spec: {className: silver}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: fjord}
spec:
  className: silver
  quota: {hard: {pods: "60"}}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: grove}
spec:
  className: silver
  members: [{kind: Group, name: auditors, environments: [prod]}]
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: harbor}
spec:
  className: gold
  members:
    - {kind: ServiceAccount, name: previews, namespace: ci, clusterRoles: [edit], environments: [preview], selfService: true}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: iris}
spec: {className: gold}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: energy-grid}
spec: {className: silver, parent: energy}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: energy-hydro}
spec: {className: silver, parent: energy}
---
apiVersion: tenantry.dev/v1alpha1
kind: Tenant
metadata: {name: energy-lab}
spec: {className: bronze, parent: energy}
