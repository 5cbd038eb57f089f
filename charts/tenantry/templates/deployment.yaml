{{- if not (.Values.crds).only }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tenantry
  namespace: {{ .Release.Namespace }}
  labels: {{- include "tenantry.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {{- include "tenantry.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "tenantry.labels" . | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: tenantry
      {{- include "tenantry.podSettings" (list . "tenantry") | nindent 6 }}
      containers:
        - name: operator
          args:
            - operator
            - --namespace={{ .Release.Namespace }}
            - --bind-address=0.0.0.0
            - --platform={{ .Values.platform | default "generic" }}
            - --audit-interval={{ (.Values.audit).interval | default "10m" }}
            {{- with .Values.operator }}
            - --mutating-policies={{ dig "mutatingPolicies" true . }}
            - --log-level={{ .logLevel }}
            - --workers={{ .workers }}
            - --tenants-read-their-own={{ .tenantsReadTheirOwn }}
            - --dangling-references={{ .danglingReferences }}
            - --lease-duration={{ .leaseDuration }}
            - --stall-timeout={{ .stallTimeout }}
            - --resync-period={{ .resyncPeriod | default "10m" }}
            - --shutdown-delay={{ .shutdownDelay }}
            - --expiry-grace={{ .expiryGrace | default "1h" }}
            {{- range .keptBackNames }}
            - {{ printf "--kept-back-names=%s" . | quote }}
            {{- end }}
            {{- range (.controlPlane).users }}
            - {{ printf "--control-plane-user=%s" . | quote }}
            {{- end }}
            {{- range (.controlPlane).groups }}
            - {{ printf "--control-plane-group=%s" . | quote }}
            {{- end }}
            {{- range .cordonExempt }}
            - {{ printf "--cordon-exempt=%s" . | quote }}
            {{- end }}
            {{- end }}
            {{- if .Values.webhook.certManager.enabled }}
            - --external-certificate
            {{- else }}
            - --certificate-lifetime={{ .Values.webhook.certificateLifetime }}
            {{- end }}
            {{- $openShift := eq (toString .Values.platform) "openshift" }}
            {{- with (.Values.network.dns).namespace | default (ternary "openshift-dns" "" $openShift) }}
            - {{ printf "--dns-namespace=%s" . | quote }}
            {{- end }}
            {{- with (.Values.network.dns).selector | default (ternary "dns.operator.openshift.io/owning-dns=default" "" $openShift) }}
            - {{ printf "--dns-selector=%s" . | quote }}
            {{- end }}
            {{- range (.Values.network.dns).addresses }}
            - {{ printf "--dns-address=%s" . | quote }}
            {{- end }}
            {{- with .Values.network.attestation }}
            - {{ printf "--network-attestation=%s" . | quote }}
            {{- end }}
            {{- with .Values.replication }}
            {{- with .globalServiceAccount }}
            - --global-replication-account={{ . }}
            {{- end }}
            {{- with .tenantServiceAccount }}
            - --tenant-replication-account={{ . }}
            {{- end }}
            {{- with .endpoint.url }}
            - --impersonation-url={{ . }}
            {{- end }}
            {{- if .endpoint.caSecret }}
            - --impersonation-ca=/etc/tenantry/impersonation/ca.crt
            {{- end }}
            {{- end }}
          ports:
            - {name: webhook, containerPort: 9443}
            - {name: health, containerPort: 8081}
          {{- include "tenantry.containerSettings" . | nindent 10 }}
          # A replica that hangs gets the webhook's requests until this has failed twice.
          readinessProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 1
            timeoutSeconds: 2
            failureThreshold: 2
          resources: {{- toYaml .Values.resources | nindent 12 }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if .Values.replication.endpoint.caSecret }}
            - {name: impersonation-ca, mountPath: /etc/tenantry/impersonation, readOnly: true}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        {{- with .Values.replication.endpoint.caSecret }}
        - {name: impersonation-ca, secret: {secretName: {{ quote . }}}}
        {{- end }}
{{- end }}
