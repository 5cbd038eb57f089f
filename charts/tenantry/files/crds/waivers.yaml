# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: waivers.tenantry.dev
spec:
  group: tenantry.dev
  names:
    kind: Waiver
    categories:
    - tenantry
    plural: waivers
    shortNames:
    - twaiver
    singular: waiver
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.tenantRef.name
      name: Tenant
      type: string
    - jsonPath: .spec.expires
      name: Expires
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .spec.reason
      name: Why
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: An exception from policies or guardrails, for one tenant, that
          ends.
        properties:
          spec:
            description: What is wanted.
            properties:
              environments:
                description: Limits it to these environments. Empty means all.
                items:
                  maxLength: 63
                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                  type: string
                maxItems: 16
                type: array
              expires:
                description: When it ends, such as 2027-01-15T00:00:00Z.
                maxLength: 40
                type: string
                x-kubernetes-validations:
                - message: must be a time with its zone, such as 2027-01-15T18:00:00Z
                    or 2027-01-15T19:00:00+01:00
                  rule: self.matches('^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]{1,9})?(Z|[-+](0[0-9]|1[0-4]):[0-5][0-9])$')
                    && timestamp(self) > timestamp('1970-01-01T00:00:00Z')
              guardrails:
                description: The guardrails that do not apply.
                items:
                  maxLength: 63
                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                  type: string
                maxItems: 16
                type: array
              namespaces:
                description: Limits it to these of the tenant's namespaces. Empty
                  means all.
                items:
                  maxLength: 63
                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                  type: string
                maxItems: 64
                type: array
              options:
                additionalProperties:
                  properties:
                    values:
                      description: The values. {{tenant.name}} and {{namespace}} are
                        replaced.
                      items:
                        maxLength: 253
                        type: string
                      maxItems: 32
                      minItems: 1
                      type: array
                  required:
                  - values
                  type: object
                description: What is allowed beside what the winning rule allows,
                  by the name of its OptionType.
                maxProperties: 16
                type: object
                x-kubernetes-validations:
                - message: keys must be lower-case names
                  rule: self.all(k, k.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$'))
              reason:
                description: Why it is needed.
                maxLength: 253
                type: string
                x-kubernetes-validations:
                - message: must say why
                  rule: self.trim() != ''
              tenantRef:
                description: The Tenant.
                properties:
                  name:
                    description: The Tenant's name.
                    maxLength: 63
                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                    type: string
                required:
                - name
                type: object
            required:
            - tenantRef
            - reason
            - expires
            type: object
            x-kubernetes-validations:
            - message: needs options or guardrails
              rule: has(self.options) && size(self.options) > 0 || has(self.guardrails)
                && size(self.guardrails) > 0
          status:
            default:
              observedGeneration: -1
            description: What the operator last saw.
            properties:
              conditions:
                description: Ready, Stalled while only a change can help, and any
                  that the kind adds.
                items:
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      maxLength: 253
                      type: string
                    message:
                      description: Why, for people.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: The generation that this was observed at.
                      type: integer
                    reason:
                      description: Why, as one word for programs.
                      maxLength: 253
                      type: string
                    status:
                      description: True, False or Unknown.
                      maxLength: 253
                      type: string
                    type:
                      description: What was observed.
                      maxLength: 253
                      type: string
                  required:
                  - type
                  - status
                  - reason
                  - message
                  - lastTransitionTime
                  type: object
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                description: The generation that this status describes.
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
