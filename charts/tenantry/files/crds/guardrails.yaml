# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: guardrails.tenantry.dev
spec:
  group: tenantry.dev
  names:
    kind: Guardrails
    categories:
    - tenantry
    plural: guardrails
    shortNames:
    - rails
    singular: guardrails
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.managementState
      name: State
      type: string
    - jsonPath: .status.engine
      name: Engine
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Policies that protect the platform from everyone, cluster admins
          included. There is one, named cluster.
        properties:
          spec:
            default: {}
            description: What is wanted.
            properties:
              engine:
                default: Auto
                description: What enforces. Auto takes ValidatingAdmissionPolicy where
                  the cluster serves it.
                enum:
                - Auto
                - Gatekeeper
                - ValidatingAdmissionPolicy
                type: string
              exemptions:
                default: {}
                description: Who and what no guardrail applies to.
                properties:
                  groups:
                    description: Group names. * stands for any text.
                    items:
                      maxLength: 512
                      pattern: ^(\S([^\n]*\S)?)$
                      type: string
                    maxItems: 128
                    type: array
                  namespaces:
                    description: Namespaces, with all that is in them. * stands for
                      any text.
                    items:
                      maxLength: 63
                      pattern: ^([-a-z0-9*]+)$
                      type: string
                    maxItems: 128
                    type: array
                  users:
                    description: User names. * stands for any text.
                    items:
                      maxLength: 512
                      pattern: ^(\S([^\n]*\S)?)$
                      type: string
                    maxItems: 128
                    type: array
                type: object
              gatekeeper:
                default: {}
                description: Settings for the Gatekeeper engine.
                properties:
                  manifestRef:
                    default: {}
                    description: Gatekeeper's release manifest.
                    properties:
                      key:
                        default: gatekeeper.yaml
                        description: The key in it.
                        maxLength: 253
                        type: string
                      name:
                        default: gatekeeper-release
                        description: A ConfigMap in the operator's namespace.
                        maxLength: 253
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)$
                        type: string
                    type: object
                  namespace:
                    default: tenantry-gatekeeper
                    description: Where Gatekeeper is installed.
                    maxLength: 63
                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                    type: string
                  timeout:
                    default: 10m
                    description: How long Gatekeeper may take before the status says
                      so.
                    maxLength: 32
                    pattern: ^(([0-9]{1,6}h)?([0-9]{1,6}m)?([0-9]{1,6}s)?)$
                    type: string
                    x-kubernetes-validations:
                    - message: must be at least 1s
                      rule: duration(self) >= duration('1s')
                type: object
              managementState:
                default: Managed
                description: Managed installs and repairs, Unmanaged touches nothing,
                  Removed takes away.
                enum:
                - Managed
                - Removed
                - Unmanaged
                type: string
              policies:
                additionalProperties:
                  properties:
                    allowExistingViolations:
                      description: 'For an entry of your own: an update passes a validation
                        that the object failed already.'
                      type: boolean
                    enforcement:
                      default: Deny
                      description: Deny refuses, Warn warns, Audit only leaves a record.
                      enum:
                      - Audit
                      - Deny
                      - Disabled
                      - Warn
                      type: string
                    parameters:
                      description: Settings, which expressions read as variables.params.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    rules:
                      description: The requests that an entry of your own judges.
                      items:
                        properties:
                          apiGroups:
                            description: API groups; "" is the core group, and * any.
                            items:
                              maxLength: 253
                              type: string
                            maxItems: 16
                            minItems: 1
                            type: array
                          apiVersions:
                            description: API versions; any if unset.
                            items:
                              maxLength: 253
                              type: string
                            maxItems: 16
                            type: array
                          operations:
                            description: Operations.
                            items:
                              enum:
                              - '*'
                              - CONNECT
                              - CREATE
                              - DELETE
                              - UPDATE
                              type: string
                            maxItems: 4
                            minItems: 1
                            type: array
                          resources:
                            description: Resources, such as pods or deployments/scale,
                              or *.
                            items:
                              maxLength: 253
                              type: string
                            maxItems: 16
                            minItems: 1
                            type: array
                        required:
                        - apiGroups
                        - resources
                        - operations
                        type: object
                      maxItems: 16
                      minItems: 1
                      type: array
                    validations:
                      description: What must hold for them.
                      items:
                        properties:
                          expression:
                            description: CEL that must be true, over object, oldObject,
                              request and variables.params.
                            maxLength: 8192
                            type: string
                          message:
                            description: What to say if it is not.
                            maxLength: 253
                            type: string
                          messageExpression:
                            description: The same, as CEL.
                            maxLength: 8192
                            type: string
                        required:
                        - expression
                        type: object
                      maxItems: 16
                      minItems: 1
                      type: array
                  type: object
                  x-kubernetes-validations:
                  - message: an entry of your own needs both rules and validations
                    rule: has(self.rules) == has(self.validations)
                description: Policies from the library, and your own, by name. One
                  that is not listed is disabled.
                maxProperties: 64
                type: object
                x-kubernetes-validations:
                - message: keys must be lower-case names
                  rule: self.all(k, k.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$'))
              resyncPeriod:
                default: 60m
                description: How often everything is looked at again, such as 10m
                  or 1h30m. Changes arrive by watch.
                maxLength: 32
                pattern: ^(([0-9]{1,6}h)?([0-9]{1,6}m)?([0-9]{1,6}s)?)$
                type: string
                x-kubernetes-validations:
                - message: must be at least 1s
                  rule: duration(self) >= duration('1s')
            type: object
          status:
            default:
              observedGeneration: -1
            description: What the operator last saw.
            properties:
              conditions:
                description: Ready, Stalled, Verified and FailsClosed.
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
              engine:
                description: The engine that enforces. During a change of engine it
                  is the old one.
                enum:
                - Auto
                - Gatekeeper
                - ValidatingAdmissionPolicy
                type: string
              observedGeneration:
                description: The generation that this status describes.
                type: integer
              policies:
                description: Each listed policy.
                items:
                  properties:
                    enforcement:
                      description: What the spec asks for.
                      enum:
                      - Audit
                      - Deny
                      - Disabled
                      - Warn
                      type: string
                    message:
                      description: What it waits for, or what is wrong.
                      maxLength: 32768
                      type: string
                    name:
                      description: Its name.
                      maxLength: 253
                      type: string
                    state:
                      description: Active, Pending, Failed or Disabled. A failed one's
                        last good version stays in force.
                      enum:
                      - Active
                      - Disabled
                      - Failed
                      - Pending
                      type: string
                  required:
                  - name
                  type: object
                maxItems: 64
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
            type: object
        type: object
        x-kubernetes-validations:
        - message: metadata.name must be cluster
          rule: self.metadata.name == 'cluster'
    served: true
    storage: true
    subresources:
      status: {}
