# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: optiontypes.tenantry.dev
spec:
  group: tenantry.dev
  names:
    kind: OptionType
    categories:
    - tenantry
    plural: optiontypes
    shortNames:
    - opt
    singular: optiontype
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .spec.description
      name: Description
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A choice that tenants make when they create something, and the
          fields in which they make it.
        properties:
          spec:
            description: What is wanted.
            properties:
              catalog:
                description: Objects that are named like the values. Missing ones
                  show in a policy's status.
                properties:
                  group:
                    default: ''
                    description: The API group; empty for the core group.
                    maxLength: 160
                    pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?)$
                    type: string
                  resource:
                    description: The resource's plural name.
                    maxLength: 63
                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                    type: string
                required:
                - resource
                type: object
              comparison:
                description: How values compare; exact if unset. The others are as
                  for the built-in hostname, image and external-ip.
                enum:
                - cidr
                - exact
                - hostname
                - image
                type: string
              description:
                description: What is being chosen.
                maxLength: 253
                type: string
              fields:
                description: Where the choice appears.
                items:
                  properties:
                    group:
                      default: ''
                      description: The API group; empty for the core group.
                      maxLength: 160
                      pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?)$
                      type: string
                    path:
                      description: The path to a string. a.b[*].c walks a list, and
                        a["b.c"] names a key with dots.
                      maxLength: 253
                      pattern: ^([-\w]+([.][-\w]+|\[[*]\]|\["[-\w./:]+"\])*)$
                      type: string
                      x-kubernetes-validations:
                      - message: a path walks at most three lists
                        rule: size(self.split('[*]')) <= 4
                    provider:
                      description: The provider that the field is for, if policies
                        should tell them apart.
                      maxLength: 50
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                    providerFrom:
                      description: 'For a field that providers share: where an object
                        says which one it is for.'
                      properties:
                        lookup:
                          description: The kind of object that the path refers to.
                          properties:
                            group:
                              default: ''
                              description: The API group; empty for the core group.
                              maxLength: 160
                              pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?)$
                              type: string
                            namespacePath:
                              description: The path to its namespace, in the object
                                that refers to it. Without one there, the same namespace.
                              maxLength: 253
                              pattern: ^([-\w]+([.][-\w]+|\[[*]\]|\["[-\w./:]+"\])*)$
                              type: string
                              x-kubernetes-validations:
                              - message: cannot walk a list
                                rule: '!self.contains(''[*]'')'
                            path:
                              description: The path to the provider's name in it.
                              maxLength: 253
                              pattern: ^([-\w]+([.][-\w]+|\[[*]\]|\["[-\w./:]+"\])*)$
                              type: string
                              x-kubernetes-validations:
                              - message: cannot walk a list
                                rule: '!self.contains(''[*]'')'
                            resource:
                              description: The resource's plural name.
                              maxLength: 63
                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                              type: string
                          required:
                          - resource
                          - path
                          type: object
                        path:
                          description: The path to the provider's name, or with a
                            lookup to the name of the object that has it.
                          maxLength: 253
                          pattern: ^([-\w]+([.][-\w]+|\[[*]\]|\["[-\w./:]+"\])*)$
                          type: string
                          x-kubernetes-validations:
                          - message: cannot walk a list
                            rule: '!self.contains(''[*]'')'
                        providers:
                          description: The providers that policies can tell apart.
                            All others count as having none.
                          items:
                            maxLength: 50
                            pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                            type: string
                          maxItems: 8
                          minItems: 1
                          type: array
                      required:
                      - path
                      - providers
                      type: object
                    resource:
                      description: The resource's plural name.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                  required:
                  - resource
                  - path
                  type: object
                  x-kubernetes-validations:
                  - message: takes provider or providerFrom, not both
                    rule: '!has(self.providerFrom) || !has(self.provider)'
                maxItems: 16
                minItems: 1
                type: array
            required:
            - fields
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
        x-kubernetes-validations:
        - message: metadata.name must be at most 63 lower-case letters, digits and
            inner hyphens
          rule: self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')
    served: true
    storage: true
    subresources:
      status: {}
