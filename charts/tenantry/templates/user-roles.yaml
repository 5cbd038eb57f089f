{{- if not (.Values.crds).only }}
# The operator binds the first three. They belong to the chart, so that an uninstall ends them with their guards.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tenantry:self-service
  labels: {{- include "tenantry.labels" . | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [create]
  # How admission tells an owner from someone who may create namespaces for another reason.
  - apiGroups: [tenantry.dev]
    resources: [tenants]
    verbs: [self-service]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tenantry:namespace-reader
  labels: {{- include "tenantry.labels" . | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
---
# Bound inside a namespace, where it reaches that one Namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tenantry:namespace-owner
  labels: {{- include "tenantry.labels" . | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, watch, patch, update, delete]
---
# For platform admins who are not cluster-admin. Bind it cluster-wide.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tenantry:admin
  labels: {{- include "tenantry.labels" . | nindent 4 }}
rules:
  - apiGroups: [tenantry.dev]
    resources: [tenants]
    verbs: [administer]
  - apiGroups: [tenantry.dev]
    resources: [tenants, tenantclasses, tenantpolicies, waivers, optiontypes, globaltenantresources, guardrails]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch, create, update, patch, delete]
{{- end }}
