# An owner of wind applies this to accept what the provider offers.
apiVersion: tenantry.dev/v1alpha1
kind: ReferenceGrant
metadata: {name: from-provider, namespace: wind-main}
spec:
  from: [{group: tenantry.dev, kind: RegistryBinding, namespace: provider}]
  to: [{group: tenantry.dev, kind: RegistryTarget}]
---
apiVersion: tenantry.dev/v1alpha1
kind: RegistryTarget
metadata: {name: pull, namespace: wind-main}
