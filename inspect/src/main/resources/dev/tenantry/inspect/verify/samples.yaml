# The spec of a valid object of each kind that a built-in option governs, by resource.

# It meets the restricted Pod Security level.
pods:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: verify
      image: registry.k8s.io/pause:3.10
      imagePullPolicy: IfNotPresent
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}

persistentvolumeclaims:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}

# Valid with every type.
services:
  type: ClusterIP
  externalName: tenantry-verify.invalid
  ports: [{port: 80}]

ingresses.networking.k8s.io:
  rules: [{host: tenantry-verify.invalid}]

gateways.gateway.networking.k8s.io:
  gatewayClassName: tenantry-verify
  listeners: [{name: http, port: 80, protocol: HTTP}]

resourceclaims.resource.k8s.io:
  devices: {requests: [{name: device}]}
