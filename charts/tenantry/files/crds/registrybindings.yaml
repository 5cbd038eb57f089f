# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: registrybindings.tenantry.dev
spec:
  group: tenantry.dev
  names:
    kind: RegistryBinding
    categories:
    - tenantry
    plural: registrybindings
    shortNames:
    - tregb
    singular: registrybinding
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.registryRef.name
      name: Registry
      type: string
    - jsonPath: .spec.targetRef.name
      name: Target
      type: string
    - jsonPath: .spec.targetRef.namespace
      name: In
      type: string
    - jsonPath: .status.conditions[?(@.type=="Granted")].status
      name: Granted
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Offers a Registry's credential to a RegistryTarget.
        properties:
          spec:
            description: What is wanted.
            properties:
              registryRef:
                description: The Registry, always in the binding's own namespace.
                properties:
                  name:
                    description: Its name, in this namespace.
                    maxLength: 253
                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)$
                    type: string
                required:
                - name
                type: object
              targetRef:
                description: The RegistryTarget.
                properties:
                  name:
                    description: Its name.
                    maxLength: 253
                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)$
                    type: string
                  namespace:
                    description: Its namespace, if not the binding's. That takes a
                      ReferenceGrant there.
                    maxLength: 63
                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                    type: string
                required:
                - name
                type: object
            required:
            - registryRef
            - targetRef
            type: object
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
