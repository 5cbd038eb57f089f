{{- define "tenantry.gatewayLabels" -}}
app.kubernetes.io/name: tenantry-gateway
app.kubernetes.io/instance: {{ .Release.Name }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end }}
{{- define "tenantry.gatewayMetadata" -}}
name: tenantry-gateway
namespace: {{ .Release.Namespace }}
labels: {{- include "tenantry.gatewayLabels" . | nindent 2 }}
{{- end }}
{{- $console := .Values.console | default dict }}
{{- if and (not (.Values.crds).only) (or (.Values.gateway).enabled $console.enabled) }}
{{- $gateway := .Values.gateway | default dict }}
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "tenantry.gatewayMetadata" . | nindent 2 }}
---
# All that its own account may do. Each request goes on with its caller's token.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tenantry:gateway
  labels: {{- include "tenantry.gatewayLabels" . | nindent 4 }}
rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [rolebindings], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tenantry:gateway
  labels: {{- include "tenantry.gatewayLabels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "tenantry:gateway"}
subjects:
  - {kind: ServiceAccount, name: tenantry-gateway, namespace: {{ .Release.Namespace }}}
{{- if not $gateway.tlsSecret }}
{{- $service := printf "tenantry-gateway.%s.svc" .Release.Namespace }}
{{- $names := concat (list $service (printf "%s.cluster.local" $service)) ($gateway.hostnames | default list) }}
{{- $stored := lookup "v1" "Secret" .Release.Namespace "tenantry-gateway-tls" }}
---
# An upgrade keeps the certificate, which clients trust, unless its names change.
apiVersion: v1
kind: Secret
type: kubernetes.io/tls
metadata:
  name: tenantry-gateway-tls
  namespace: {{ .Release.Namespace }}
  labels: {{- include "tenantry.gatewayLabels" . | nindent 4 }}
{{- if eq (dig "data" "names" "" $stored) (join " " $names | b64enc) }}
data: {{ toJson $stored.data }}
{{- else }}
{{- $authority := genCA "tenantry-gateway-ca" 3650 }}
{{- $certificate := genSignedCert "tenantry-gateway" nil $names 3650 $authority }}
data:
  names: {{ join " " $names | b64enc }}
  ca.crt: {{ b64enc $authority.Cert }}
  tls.crt: {{ b64enc $certificate.Cert }}
  tls.key: {{ b64enc $certificate.Key }}
{{- end }}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "tenantry.gatewayMetadata" . | nindent 2 }}
spec:
  replicas: {{ dig "replicas" 2 $gateway }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: tenantry-gateway}
  template:
    metadata:
      labels: {{- include "tenantry.gatewayLabels" . | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: tenantry-gateway
      {{- include "tenantry.podSettings" (list . "tenantry-gateway") | nindent 6 }}
      containers:
        - name: gateway
          # Not the image's flags, which leave out the compiler that makes TLS fast.
          command:
            - java
            - -XX:+UseSerialGC
            - -Xms80m
            # Room for answers to wait for their turn in a list, without ending up among the old objects.
            - -Xmn48m
            - -XX:SurvivorRatio=4
            - -XX:MaxRAMPercentage=50
            - -XX:+ExitOnOutOfMemoryError
            - -XX:-UsePerfData
            - --enable-native-access=ALL-UNNAMED
            - -cp
            - "@/app/jib-classpath-file"
            - dev.tenantry.server.ServerMain
          args:
            - gateway
            - --bind-address=0.0.0.0
            - --log-level={{ .Values.operator.logLevel }}
            {{- if $console.enabled }}
            - --console-port=8444
            {{- range $console.hostnames }}
            - {{ printf "--console-host=%s" . | quote }}
            {{- end }}
            {{- end }}
          ports:
            - {name: https, containerPort: 8443}
            - {name: health, containerPort: 8081}
            {{- if $console.enabled }}
            - {name: console, containerPort: 8444}
            {{- end }}
          {{- include "tenantry.containerSettings" . | nindent 10 }}
          readinessProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 2
            timeoutSeconds: 2
          resources: {{- toYaml ($gateway.resources | default .Values.resources) | nindent 12 }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: tls, mountPath: /etc/tenantry/tls, readOnly: true}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: tls, secret: {secretName: {{ $gateway.tlsSecret | default "tenantry-gateway-tls" | quote }}}}
---
apiVersion: v1
kind: Service
metadata: {{- include "tenantry.gatewayMetadata" . | nindent 2 }}
spec:
  selector: {app.kubernetes.io/name: tenantry-gateway}
  # A watch can go on only from a version that the same replica gave out.
  sessionAffinity: ClientIP
  ports:
    - {name: https, port: 443, targetPort: https}
    - {name: metrics, port: 8081, targetPort: health}
    {{- if $console.enabled }}
    - {name: console, port: 8444, targetPort: console}
    {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "tenantry.gatewayMetadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: tenantry-gateway}
{{- end }}
