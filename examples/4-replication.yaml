# Every tenant's namespaces get a ConfigMap that says where they are.
apiVersion: tenantry.dev/v1alpha1
kind: GlobalTenantResource
metadata:
  name: whereabouts
spec:
  resources:
    - generators:
        - template: |
            apiVersion: v1
            kind: ConfigMap
            metadata:
              name: whereabouts
            data:
              team: {{ $.tenant.spec.displayName | default $.tenant.metadata.name | quote }}
              environment: {{ index $.namespace.metadata.labels "tenantry.dev/environment" | default "none" | quote }}
