# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: registries.tenantry.dev
spec:
  group: tenantry.dev
  names:
    kind: Registry
    categories:
    - tenantry
    plural: registries
    shortNames:
    - treg
    singular: registry
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.hostname
      name: Hostname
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
        description: An image registry, and the Secret that holds its credential.
        properties:
          spec:
            description: What is wanted.
            properties:
              hostname:
                description: The host, and perhaps the port, that images name. No
                  scheme and no path.
                maxLength: 253
                pattern: ^([A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?(:[0-9]{1,5})?)$
                type: string
              secretRef:
                description: 'A Secret in this namespace: dockerconfigjson, dockercfg
                  or basic-auth. Without it, anonymous.'
                properties:
                  name:
                    description: Its name, in this namespace.
                    maxLength: 253
                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)$
                    type: string
                required:
                - name
                type: object
            required:
            - hostname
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
