{{- if not (.Values.crds).only }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: tenantry
  namespace: {{ .Release.Namespace }}
  labels: {{- include "tenantry.labels" . | nindent 4 }}
---
# Also the owner of the admission objects and cluster-wide bindings that the operator makes: they go when it goes.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tenantry:operator
  labels: {{- include "tenantry.labels" . | nindent 4 }}
rules:
  - apiGroups: [tenantry.dev]
    resources: [tenants, tenantclasses, tenantresources, globaltenantresources, referencegrants, registrybindings, registrytargets, networklinks]
    verbs: [get, list, watch, patch]
  - apiGroups: [tenantry.dev]
    resources: [registries]
    verbs: [list, watch]
  - apiGroups: [tenantry.dev]
    resources: [guardrails]
    verbs: [get, list, watch, create, patch]
  # What it hands on to a department's owners, which it must hold to do that.
  - {apiGroups: [tenantry.dev], resources: [tenants], verbs: [create, update, delete]}
  - {apiGroups: [tenantry.dev], resources: [tenantclasses], verbs: [lead]}
  # It grants nothing. The operator hands it on, to tell guests which namespaces they are bound in.
  - {apiGroups: [tenantry.dev], resources: [namespaces], verbs: [find]}
  # Replications read and write as their own identities. The extra tells admission which replication it is.
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [impersonate]
  - apiGroups: [authentication.k8s.io]
    resources: [userextras/tenantry.dev/replication]
    verbs: [impersonate]
  - apiGroups: [tenantry.dev]
    resources:
      - tenants/status
      - tenantclasses/status
      - tenantpolicies/status
      - optiontypes/status
      - waivers/status
      - networklinks/status
      - guardrails/status
      - registries/status
      - registrybindings/status
      - registrytargets/status
      - tenantresources/status
      - globaltenantresources/status
    verbs: [patch]
  - apiGroups: [tenantry.dev]
    resources: [tenantpolicies, waivers]
    verbs: [get, list, watch]
  - apiGroups: [tenantry.dev]
    resources: [optiontypes]
    verbs: [list, watch, create, patch, update]
  # The built-in options' catalogs, and the cluster's default classes.
  - {apiGroups: [storage.k8s.io], resources: [storageclasses, volumeattributesclasses], verbs: [list, watch]}
  - {apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list, watch]}
  - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list, watch]}
  - {apiGroups: [node.k8s.io], resources: [runtimeclasses], verbs: [list, watch]}
  - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses], verbs: [list, watch]}
  - {apiGroups: [resource.k8s.io], resources: [deviceclasses], verbs: [list, watch]}
  # To tell the deletion of an object from that of its CRD. It asks only for their metadata.
  - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [""]
    resources: [resourcequotas, limitranges, serviceaccounts]
    verbs: [get, list, watch, create, patch, update, delete]
  # A slice gets back the charges that the recount after a move dropped.
  - apiGroups: [""]
    resources: [resourcequotas/status]
    verbs: [get, patch]
  {{- if ne (toString ((.Values.audit).interval | default "10m")) "0s" }}
  # The audit: what the built-in options and the library's guardrails judge, and its reports.
  - {apiGroups: [""], resources: [pods, persistentvolumeclaims, replicationcontrollers], verbs: [list]}
  - {apiGroups: [apps], resources: [replicasets, statefulsets], verbs: [list]}
  - {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [list]}
  - {apiGroups: [resource.k8s.io], resources: [resourceclaims, resourceclaimtemplates], verbs: [list]}
  - {apiGroups: [openreports.io, wgpolicyk8s.io], resources: [reports, policyreports], verbs: [list, create, patch, delete]}
  {{- end }}
  # Unique hostnames.
  - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, watch]}
  - {apiGroups: [gateway.networking.k8s.io], resources: [gateways, listenersets, httproutes, grpcroutes, tlsroutes], verbs: [list, watch]}
  # Where the API server and DNS are, for restricted egress.
  - {apiGroups: [""], resources: [services], verbs: [list, watch]}
  - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
  # Evidence that NetworkPolicy is enforced.
  - {apiGroups: [apps], resources: [daemonsets, deployments], verbs: [list, watch]}
  - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
  - {apiGroups: [""], resources: [configmaps], verbs: [get, list, watch]}
  - {apiGroups: [cilium.io], resources: [ciliumnodeconfigs], verbs: [list, watch]}
  # Registries' credentials, pull Secrets, and the webhook's certificate.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, watch, create, update, patch, delete]
  # It lets tenants' people see whether it is alive, and can grant only what it holds.
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [tenantry], verbs: [get]}
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies]
    verbs: [list, watch, create, patch, update, delete]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings, clusterrolebindings, clusterroles]
    verbs: [list, watch, create, patch, update, delete]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    verbs: [bind]
    {{- with .Values.rbac.bindableClusterRoles }}
    resourceNames: {{ concat . (list "tenantry:namespace-owner" "tenantry:self-service" "tenantry:namespace-reader") | toJson }}
    {{- end }}
  - apiGroups: [admissionregistration.k8s.io]
    resources:
      - validatingadmissionpolicies
      - validatingadmissionpolicybindings
      - mutatingadmissionpolicies
      - mutatingadmissionpolicybindings
    verbs: [list, watch, create, patch, update, delete]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [tenantry]
    verbs: [create, patch, update, delete]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  {{- if eq (toString .Values.platform) "rancher" }}
  # Rancher's webhook asks for this before a Namespace's Pod Security labels change.
  - {apiGroups: [management.cattle.io], resources: [projects], verbs: [updatepsa]}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tenantry:operator
  labels: {{- include "tenantry.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "tenantry:operator"}
subjects:
  - {kind: ServiceAccount, name: tenantry, namespace: {{ .Release.Namespace }}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: tenantry
  namespace: {{ .Release.Namespace }}
  labels: {{- include "tenantry.labels" . | nindent 4 }}
rules:
  # Where owner references are policed, as on OpenShift, giving the Lease one takes delete.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update, patch, delete]
  # The count of self-service namespaces, the dry run that probes the guards, and what guardrails read and record.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, watch, create, patch, update, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: tenantry
  namespace: {{ .Release.Namespace }}
  labels: {{- include "tenantry.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: tenantry}
subjects:
  - {kind: ServiceAccount, name: tenantry, namespace: {{ .Release.Namespace }}}
---
# What else the operator may watch, such as an OptionType's catalog. Add to it with a ClusterRole that has this label.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tenantry:watcher
  labels: {{- include "tenantry.labels" . | nindent 4 }}
aggregationRule:
  clusterRoleSelectors:
    - matchLabels: {rbac.tenantry.dev/aggregate-to-watcher: "true"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tenantry:watcher
  labels: {{- include "tenantry.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "tenantry:watcher"}
subjects:
  - {kind: ServiceAccount, name: tenantry, namespace: {{ .Release.Namespace }}}
{{- end }}
