{{- define "tenantry.monitoringMetadata" -}}
namespace: {{ .Release.Namespace }}
labels:
  {{- include "tenantry.labels" . | nindent 2 }}
  {{- range $key, $value := .Values.monitoring.labels }}
  {{ $key }}: {{ quote $value }}
  {{- end }}
{{- end }}
{{- if not (.Values.crds).only }}
{{- if .Values.monitoring.serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: tenantry
  {{- include "tenantry.monitoringMetadata" . | nindent 2 }}
spec:
  selector:
    matchLabels: {{- include "tenantry.selector" . | nindent 6 }}
  endpoints:
    - port: metrics
{{- if (.Values.gateway).enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: tenantry-gateway
  {{- include "tenantry.monitoringMetadata" . | nindent 2 }}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: tenantry-gateway}
  endpoints:
    - port: metrics
{{- end }}
{{- end }}
{{- if .Values.monitoring.alerts }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: tenantry
  {{- include "tenantry.monitoringMetadata" . | nindent 2 }}
spec: {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: tenantry-dashboard
  {{- include "tenantry.monitoringMetadata" . | nindent 2 }}
    grafana_dashboard: "1"
data:
  tenantry.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
{{- end }}
