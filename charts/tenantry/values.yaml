# generic, eks, gke, aks, openshift or rancher. See docs/platforms.md.
platform: generic

crds:
  # Turn it off if another release, or another tool, installs them.
  install: true
  # Installs nothing but them.
  only: false

image:
  repository: tenantry
  # Default: the chart's appVersion.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent

replicas: 2

resources:
  requests: {cpu: 100m, memory: 256Mi}
  limits: {memory: 512Mi}

# As in a Pod's spec.
imagePullSecrets: []
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
podAnnotations: {}
env: []

operator:
  # debug, info, warn or error.
  logLevel: info
  # How many namespaces are worked on at once.
  workers: 8
  # RE2 expressions for namespace names that self-service may not take; each matches the whole name.
  keptBackNames: []
  # Users and groups that may write in cordoned namespaces, such as a backup tool or a CSI provisioner.
  cordonExempt: []
  # More identities that count as the control plane: they may write in cordoned namespaces, change managed objects and
  # the keys that are reserved on Namespaces, and pass guardrails.
  controlPlane:
    users: []
    groups: []
  # Fills in defaults with MutatingAdmissionPolicy where the cluster serves it. Otherwise the webhook does.
  mutatingPolicies: true
  # Lets owners and members get their own Tenant. It costs one ClusterRoleBinding for each tenant.
  tenantsReadTheirOwn: true
  # Deny or Warn: what a TenantPolicy draws whose tenant, environment, option or provider is missing. Warn for a restore.
  danglingReferences: Deny
  # How long other replicas wait for a leader that has gone silent.
  leaseDuration: 15s
  # How long a watch or a reconcile may stand still before the liveness probe fails.
  stallTimeout: 5m
  # How often everything is looked at again, in case a change was missed.
  resyncPeriod: 10m
  # How long a namespace stays that is found past its end, as after a restore or an outage.
  expiryGrace: 1h
  # How long a replica goes on answering the webhook after SIGTERM.
  shutdownDelay: 5s

webhook:
  # The operator renews its own certificate after two thirds of this.
  certificateLifetime: 8760h
  certManager:
    enabled: false
    # An issuer that fills in ca.crt. Default: a private CA that the chart sets up.
    issuerRef: {}

# For CI and Headlamp. `tenantry run` works without it. See docs/gateway.md.
gateway:
  enabled: false
  replicas: 2
  # A Secret with tls.crt and tls.key. Default: one that Helm makes, which Argo CD would make anew at each sync.
  tlsSecret: ""
  # More names for the certificate that Helm makes, beside the Service's.
  hostnames: []
  # Default: the operator's.
  resources: {}

# The web console, served by the gateway, which this turns on too. It needs a proxy in front that forwards each user's token.
console:
  enabled: false
  # The values of Host that it answers to, such as tenants.example.com. Empty means any.
  hostnames: []

monitoring:
  # For the Prometheus Operator.
  serviceMonitor: false
  alerts: false
  # A ConfigMap for Grafana's sidecar.
  dashboard: false
  # More labels for all three, such as the one that your Prometheus selects by.
  labels: {}

network:
  # What enforces NetworkPolicy, in your words, if the operator cannot see it. It turns Unknown into Attested.
  attestation: ""
  # Where restricted egress finds DNS. Unset, that is the usual place on the platform.
  dns:
    namespace: ""
    # The labels of its Services.
    selector: ""
    # Others at which it answers, such as a resolver on the nodes.
    addresses: []

replication:
  # NAMESPACE/NAME of whom a GlobalTenantResource acts as if it names nobody. Default: the chart's replicator.
  globalServiceAccount: ""
  # NAME of the same for a TenantResource, in its own namespace. Default: an identity that stands for the owners.
  tenantServiceAccount: ""
  # Another API endpoint for impersonated requests, and a Secret with its ca.crt.
  endpoint:
    url: ""
    caSecret: ""

guardrails:
  # The spec that the Guardrails object starts with; null for no object. Later changes here have no effect.
  defaults:
    policies:
      anonymous-bindings: {enforcement: Deny}
      control-plane-nodes: {enforcement: Deny}
      # These two only warn, as Cluster API replaces machines and node agents tolerate every taint.
      control-plane-machines: {enforcement: Warn}
      control-plane-tolerations: {enforcement: Warn}
  gatekeeper:
    # Gives the operator the rights to install Gatekeeper, which amount to cluster-admin.
    rbac: false

rbac:
  # The ClusterRoles that Tenants may name. Empty allows any.
  bindableClusterRoles: []
  # Lets everyone who is logged in read CRDs and the cluster's classes, such as StorageClasses.
  catalog: false
  # Custom resources that view may read, and edit and admin may write, such as certificates.cert-manager.io.
  tenantResources: []

audit:
  # How often the operator holds existing objects against the rules. It also does soon after a rule changes.
  # 0s turns that off, and takes its rights to list workloads away.
  interval: 10m

argoCD:
  # Each renders a ConfigMap to merge into argocd-cm: health checks, and the actions cordon, uncordon and reconcile.
  healthChecks: false
  actions: false
