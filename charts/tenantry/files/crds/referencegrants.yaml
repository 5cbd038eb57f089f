# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: referencegrants.tenantry.dev
spec:
  group: tenantry.dev
  names:
    kind: ReferenceGrant
    categories:
    - tenantry
    plural: referencegrants
    shortNames:
    - tgrant
    singular: referencegrant
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.from[*].namespace
      name: From
      type: string
    - jsonPath: .spec.to[*].kind
      name: To
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Lets objects in other namespaces refer to objects in this one.
        properties:
          spec:
            description: What is wanted.
            properties:
              from:
                description: Who may refer. Any entry may refer to any entry of to.
                items:
                  properties:
                    group:
                      description: The API group, such as tenantry.dev.
                      maxLength: 160
                      pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?)$
                      type: string
                    kind:
                      description: The kind.
                      maxLength: 63
                      pattern: ^([A-Za-z][-A-Za-z0-9]*)$
                      type: string
                    namespace:
                      description: The namespace.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                  required:
                  - group
                  - kind
                  - namespace
                  type: object
                maxItems: 16
                minItems: 1
                type: array
              to:
                description: What they may refer to.
                items:
                  properties:
                    group:
                      description: The API group; empty for the core group.
                      maxLength: 160
                      pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?)$
                      type: string
                    kind:
                      description: The kind.
                      maxLength: 63
                      pattern: ^([A-Za-z][-A-Za-z0-9]*)$
                      type: string
                    name:
                      description: One object's name. Without it, all of the kind.
                      maxLength: 253
                      pattern: ^([.]*[^/%\s.][^/%\s]*)$
                      type: string
                  required:
                  - group
                  - kind
                  type: object
                maxItems: 16
                minItems: 1
                type: array
            required:
            - from
            - to
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
