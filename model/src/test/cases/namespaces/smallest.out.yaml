solar-main:
  labels:
    pod-security.kubernetes.io/enforce: baseline
    tenantry.dev/tenant: solar
  annotations:
    rules.tenantry.dev/declared: 'true'
    rules.tenantry.dev/isolated: 'true'
    rules.tenantry.dev/owners: user:alice
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry-isolation
  namespace: solar-main
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          tenantry.dev/tenant: solar
    - namespaceSelector:
        matchLabels:
          tenantry.dev/shared-service: 'true'
    - namespaceSelector:
        matchLabels:
          tenantry.dev/shared-service: 'true'
      podSelector: {}
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: kube-system
      podSelector:
        matchLabels:
          k8s-app: konnectivity-agent
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: kube-system
      podSelector:
        matchLabels:
          app: konnectivity-agent
  podSelector: {}
  policyTypes:
  - Ingress
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry:role:admin
  namespace: solar-main
roleRef:
  kind: ClusterRole
  apiGroup: rbac.authorization.k8s.io
  name: admin
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: alice
- kind: ServiceAccount
  name: owners-of.solar
  namespace: tenantry-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry:owners
  namespace: solar-main
roleRef:
  kind: ClusterRole
  apiGroup: rbac.authorization.k8s.io
  name: tenantry:namespace-owner
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: alice
