solar-dev:
  labels:
    cost-center: solar
    pod-security.kubernetes.io/enforce: baseline
    tenantry.dev/environment: dev
    tenantry.dev/tenant: solar
  annotations:
    rules.tenantry.dev/declared: 'true'
    rules.tenantry.dev/forbidden-keys: tier
    rules.tenantry.dev/isolated: 'true'
    rules.tenantry.dev/owners: group:solar-leads
---
apiVersion: v1
kind: ResourceQuota
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry-quota
  namespace: solar-dev
spec:
  hard:
    pods: '10'
---
apiVersion: v1
kind: LimitRange
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry-limits
  namespace: solar-dev
spec:
  limits:
  - default:
      memory: 256Mi
    defaultRequest:
      memory: 256Mi
    type: Container
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry-isolation
  namespace: solar-dev
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          tenantry.dev/environment: dev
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
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: deployer
  namespace: solar-dev
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry:role:admin
  namespace: solar-dev
roleRef:
  kind: ClusterRole
  apiGroup: rbac.authorization.k8s.io
  name: admin
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: solar-leads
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
  name: tenantry:role:edit
  namespace: solar-dev
roleRef:
  kind: ClusterRole
  apiGroup: rbac.authorization.k8s.io
  name: edit
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: bob
- kind: ServiceAccount
  name: deployer
  namespace: solar-dev
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry:owners
  namespace: solar-dev
roleRef:
  kind: ClusterRole
  apiGroup: rbac.authorization.k8s.io
  name: tenantry:namespace-owner
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: solar-leads
---
solar-prod:
  labels:
    cost-center: solar
    pod-security.kubernetes.io/enforce: restricted
    rules.tenantry.dev/node-selector: 'true'
    tenantry.dev/environment: prod
    tenantry.dev/tenant: solar
  annotations:
    rules.tenantry.dev/declared: 'true'
    rules.tenantry.dev/forbidden-keys: tier
    rules.tenantry.dev/isolated: 'true'
    rules.tenantry.dev/node-selector: pool=prod
    rules.tenantry.dev/owners: group:solar-leads
---
apiVersion: v1
kind: ResourceQuota
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry-quota
  namespace: solar-prod
spec:
  hard:
    pods: '50'
---
apiVersion: v1
kind: LimitRange
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry-limits
  namespace: solar-prod
spec:
  limits:
  - default:
      memory: 256Mi
    defaultRequest:
      memory: 256Mi
    type: Container
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry-isolation
  namespace: solar-prod
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          tenantry.dev/environment: prod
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
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: deployer
  namespace: solar-prod
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry:role:admin
  namespace: solar-prod
roleRef:
  kind: ClusterRole
  apiGroup: rbac.authorization.k8s.io
  name: admin
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: solar-leads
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
  name: tenantry:role:edit
  namespace: solar-prod
roleRef:
  kind: ClusterRole
  apiGroup: rbac.authorization.k8s.io
  name: edit
subjects:
- kind: ServiceAccount
  name: deployer
  namespace: solar-prod
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    tenantry.dev/managed-by: operator
    tenantry.dev/tenant: solar
  name: tenantry:owners
  namespace: solar-prod
roleRef:
  kind: ClusterRole
  apiGroup: rbac.authorization.k8s.io
  name: tenantry:namespace-owner
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: solar-leads
