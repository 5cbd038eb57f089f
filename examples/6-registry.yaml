# A provider offers a registry's credential. The tenant's half, a grant and a target, is in tenant/registry.yaml.
apiVersion: v1
kind: Namespace
metadata:
  name: provider
---
apiVersion: v1
kind: Secret
metadata: {name: harbor-robot, namespace: provider}
type: kubernetes.io/basic-auth
stringData: {username: robot, password: only-an-example}
---
apiVersion: tenantry.dev/v1alpha1
kind: Registry
metadata: {name: harbor, namespace: provider}
spec:
  hostname: harbor.example.com
  secretRef: {name: harbor-robot}
---
apiVersion: tenantry.dev/v1alpha1
kind: RegistryBinding
metadata: {name: harbor-wind, namespace: provider}
spec:
  registryRef: {name: harbor}
  targetRef: {name: pull, namespace: wind-main}
