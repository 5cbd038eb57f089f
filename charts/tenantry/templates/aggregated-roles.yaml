{{- if not (.Values.crds).only }}
{{- $kinds := list "tenantresources" "registries" "registrybindings" "registrytargets" }}
{{- $read := list "get" "list" "watch" }}
{{- $write := list "create" "update" "patch" "delete" "deletecollection" }}
{{- range $role, $rule := dict
      "view" (list (concat $kinds (list "referencegrants" "networklinks")) $read)
      "edit" (list $kinds $write)
      "admin" (list (list "referencegrants" "networklinks") $write) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tenantry:aggregate-to-{{ $role }}
  labels:
    {{- include "tenantry.labels" $ | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-{{ $role }}: "true"
rules:
  - apiGroups: [tenantry.dev]
    resources: {{ first $rule | toJson }}
    verbs: {{ last $rule | toJson }}
  {{- if eq $role "view" }}
  - {apiGroups: [openreports.io, wgpolicyk8s.io], resources: [reports, policyreports], verbs: {{ $read | toJson }}}
  {{- end }}
  {{- /* edit takes in view's rules, and admin edit's. */}}
  {{- if ne $role "admin" }}
  {{- range $.Values.rbac.tenantResources }}
  {{- $parts := splitn "." 2 . }}
  - {apiGroups: [{{ quote $parts._1 }}], resources: [{{ quote $parts._0 }}], verbs: {{ last $rule | toJson }}}
  {{- end }}
  {{- end }}
{{- end }}
{{- end }}
