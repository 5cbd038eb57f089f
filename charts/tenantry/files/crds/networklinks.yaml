# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: networklinks.tenantry.dev
spec:
  group: tenantry.dev
  names:
    kind: NetworkLink
    categories:
    - tenantry
    plural: networklinks
    shortNames:
    - tlink
    singular: networklink
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.from[*].tenant
      name: From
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
        description: Lets other tenants connect to some Pods and ports of this namespace.
        properties:
          spec:
            description: What is wanted.
            properties:
              from:
                description: Who may connect.
                items:
                  properties:
                    environments:
                      description: Only its namespaces in these environments. Empty
                        means all.
                      items:
                        maxLength: 63
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                        type: string
                      maxItems: 16
                      type: array
                    tenant:
                      description: The tenant's name.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                  required:
                  - tenant
                  type: object
                maxItems: 16
                minItems: 1
                type: array
              podSelector:
                description: The Pods that they may reach; all in the namespace if
                  unset.
                properties:
                  matchExpressions:
                    description: Requirements that must all hold.
                    items:
                      properties:
                        key:
                          description: The label's key.
                          maxLength: 317
                          pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$
                          type: string
                        operator:
                          description: In, NotIn, Exists or DoesNotExist.
                          enum:
                          - DoesNotExist
                          - Exists
                          - In
                          - NotIn
                          type: string
                        values:
                          description: The values for In and NotIn.
                          items:
                            maxLength: 128
                            pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                              *[}][}])((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                              *[}][}])|[-_.])*([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                              *[}][}]))?)?)$
                            type: string
                          maxItems: 64
                          type: array
                      required:
                      - key
                      - operator
                      type: object
                      x-kubernetes-validations:
                      - fieldPath: .values
                        message: In and NotIn need values, and Exists and DoesNotExist
                          take none
                        rule: (self.operator in ['In', 'NotIn']) == (has(self.values)
                          && size(self.values) > 0)
                    maxItems: 16
                    type: array
                  matchLabels:
                    additionalProperties:
                      maxLength: 128
                      pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace) *[}][}])((([A-Za-z0-9]|[{][{]
                        *(tenant[.]name|namespace) *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                        *(tenant[.]name|namespace) *[}][}]))?)?)$
                      type: string
                    description: Labels that must all be there.
                    maxProperties: 32
                    type: object
                    x-kubernetes-validations:
                    - message: keys must be names of at most 63 characters, after
                        an optional domain and a slash
                      rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                type: object
                x-kubernetes-validations:
                - message: a label's value has at most 63 characters
                  rule: (!has(self.matchLabels) || self.matchLabels.all(k, size(self.matchLabels[k])
                    <= 63)) && (!has(self.matchExpressions) || self.matchExpressions.all(e,
                    !has(e.values) || e.values.all(v, size(v) <= 63)))
              ports:
                description: The ports that they may reach. Empty means all.
                items:
                  properties:
                    endPort:
                      description: The last port of a range.
                      maximum: 65535.0
                      minimum: 1.0
                      type: integer
                    port:
                      anyOf:
                      - type: integer
                      - type: string
                      description: A port's number or name; all if unset.
                      maxLength: 15
                      maximum: 65535.0
                      minimum: 1.0
                      pattern: ^(([a-z0-9]+-)*[0-9]*[a-z][a-z0-9]*(-[a-z0-9]+)*)$
                      x-kubernetes-int-or-string: true
                    protocol:
                      default: TCP
                      description: TCP, UDP or SCTP.
                      enum:
                      - SCTP
                      - TCP
                      - UDP
                      type: string
                  type: object
                  x-kubernetes-validations:
                  - fieldPath: .endPort
                    message: needs a numeric port that is not greater
                    rule: '!has(self.endPort) || has(self.port) && type(self.port)
                      == int && self.port <= self.endPort'
                maxItems: 32
                type: array
            required:
            - from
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
        - message: the name has at most 200 characters
          rule: size(self.metadata.name) <= 200
    served: true
    storage: true
    subresources:
      status: {}
