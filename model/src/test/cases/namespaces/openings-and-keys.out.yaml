solar-main:
  labels:
    pod-security.kubernetes.io/enforce: baseline
    rules.tenantry.dev/object-metadata: 'true'
    tenantry.dev/tenant: solar
  annotations:
    rules.tenantry.dev/declared: 'true'
    rules.tenantry.dev/forbidden-patterns: ^(?:billing[.]example[.]com/.*)$
    rules.tenantry.dev/isolated: 'true'
    rules.tenantry.dev/object-metadata: |-
      deployments.apps labels team solar
      deployments.apps forbidden - ^(?:example[.]com/tier)$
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
          kubernetes.io/metadata.name: solar-main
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
  - from:
    - namespaceSelector:
        matchLabels:
          watches: solar
    ports:
    - port: 9090
      protocol: TCP
  podSelector: {}
  policyTypes:
  - Ingress
