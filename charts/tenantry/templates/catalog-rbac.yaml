{{- if and (not (.Values.crds).only) .Values.rbac.catalog }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tenantry:catalog
  labels: {{- include "tenantry.labels" . | nindent 4 }}
rules:
  {{- range $group, $resources := dict
        "apiextensions.k8s.io" (list "customresourcedefinitions")
        "gateway.networking.k8s.io" (list "gatewayclasses")
        "networking.k8s.io" (list "ingressclasses")
        "node.k8s.io" (list "runtimeclasses")
        "resource.k8s.io" (list "deviceclasses")
        "scheduling.k8s.io" (list "priorityclasses")
        "storage.k8s.io" (list "storageclasses" "volumeattributesclasses") }}
  - {apiGroups: [{{ $group }}], resources: {{ toJson $resources }}, verbs: [get, list, watch]}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tenantry:catalog
  labels: {{- include "tenantry.labels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "tenantry:catalog"}
subjects:
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated"}
{{- end }}
