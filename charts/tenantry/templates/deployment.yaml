apiVersion: apps/v1
kind: Deployment
metadata:
  name: tenantry
  namespace: {{ .Release.Namespace }}
  labels: {{- include "tenantry.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {{- include "tenantry.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "tenantry.labels" . | nindent 8 }}
    spec:
      serviceAccountName: tenantry
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: operator
          image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion | toString) | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - operator
            - --namespace={{ .Release.Namespace }}
            - --bind-address=0.0.0.0
            {{- with .Values.operator }}
            - --log-level={{ .logLevel }}
            - --workers={{ .workers }}
            - --tenants-read-their-own={{ .tenantsReadTheirOwn }}
            - --dangling-references={{ .danglingReferences }}
            {{- range .keptBackNames }}
            - {{ printf "--kept-back-names=%s" . | quote }}
            {{- end }}
            {{- range .cordonExempt }}
            - {{ printf "--cordon-exempt=%s" . | quote }}
            {{- end }}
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
          startupProbe:
            httpGet: {path: /healthz, port: health}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: health}
          readinessProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 5
          resources: {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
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
---
apiVersion: v1
kind: Service
metadata:
  name: tenantry
  namespace: {{ .Release.Namespace }}
  labels: {{- include "tenantry.labels" . | nindent 4 }}
spec:
  selector: {{- include "tenantry.selector" . | nindent 4 }}
  ports:
    - {name: webhook, port: 443, targetPort: webhook}
