# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: tenants.tenantry.dev
spec:
  group: tenantry.dev
  names:
    kind: Tenant
    categories:
    - tenantry
    plural: tenants
    shortNames:
    - ttn
    singular: tenant
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.phase
      name: Phase
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.namespaceCount
      name: Namespaces
      type: integer
    - jsonPath: .spec.displayName
      name: Display name
      priority: 1
      type: string
    - jsonPath: .spec.className
      name: Class
      priority: 1
      type: string
    - jsonPath: .spec.parent
      name: Parent
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: 'A team that shares the cluster: its people, its namespaces and
          the rules in them.'
        properties:
          spec:
            default: {}
            description: What is wanted.
            properties:
              className:
                description: The TenantClass that gives whatever this spec leaves
                  out.
                maxLength: 63
                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                type: string
              cordoned:
                default: false
                description: Refuses writes and exec in all namespaces. Workloads
                  keep running.
                type: boolean
              data:
                description: Free-form values for templates.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              defaultEnvironment:
                description: The environment of a namespace that names none.
                maxLength: 63
                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                type: string
              deletionPolicy:
                default: Retain
                description: What deleting the Tenant does. Retain withdraws access
                  and cordons the namespaces, Delete deletes them, and Prevent refuses
                  the deletion.
                enum:
                - Delete
                - Prevent
                - Retain
                type: string
              displayName:
                description: A name for people to read.
                maxLength: 253
                type: string
              environments:
                description: Classes of namespace, each with settings of its own.
                items:
                  properties:
                    egress:
                      description: Overrides the tenant's networkIsolation.egress,
                        field by field.
                      properties:
                        allow:
                          description: Further ways out, as NetworkPolicy egress rules.
                          items:
                            properties:
                              ports:
                                description: The ports that they may reach. Empty
                                  means all.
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
                                      description: A port's number or name; all if
                                        unset.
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
                                    rule: '!has(self.endPort) || has(self.port) &&
                                      type(self.port) == int && self.port <= self.endPort'
                                maxItems: 32
                                type: array
                              to:
                                description: Where they may connect to. Empty means
                                  anywhere.
                                items:
                                  properties:
                                    ipBlock:
                                      description: A range of addresses.
                                      properties:
                                        cidr:
                                          description: The range, such as 192.0.2.0/24.
                                          maxLength: 49
                                          pattern: ^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])([.](25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])){3}/(3[0-2]|[12]?[0-9])|[0-9a-fA-F]*:[0-9a-fA-F:]+/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))$
                                          type: string
                                        except:
                                          description: Ranges within it to leave out.
                                          items:
                                            maxLength: 49
                                            pattern: ^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])([.](25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])){3}/(3[0-2]|[12]?[0-9])|[0-9a-fA-F]*:[0-9a-fA-F:]+/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))$
                                            type: string
                                          maxItems: 32
                                          type: array
                                      required:
                                      - cidr
                                      type: object
                                    namespaceSelector:
                                      description: The namespaces of the peer Pods;
                                        the same namespace if unset.
                                      properties:
                                        matchExpressions:
                                          description: Requirements that must all
                                            hold.
                                          items:
                                            properties:
                                              key:
                                                description: The label's key.
                                                maxLength: 317
                                                pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$
                                                type: string
                                              operator:
                                                description: In, NotIn, Exists or
                                                  DoesNotExist.
                                                enum:
                                                - DoesNotExist
                                                - Exists
                                                - In
                                                - NotIn
                                                type: string
                                              values:
                                                description: The values for In and
                                                  NotIn.
                                                items:
                                                  maxLength: 128
                                                  pattern: ^((([A-Za-z0-9]|[{][{]
                                                    *(tenant[.]name|namespace) *[}][}])((([A-Za-z0-9]|[{][{]
                                                    *(tenant[.]name|namespace) *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                                                    *(tenant[.]name|namespace) *[}][}]))?)?)$
                                                  type: string
                                                maxItems: 64
                                                type: array
                                            required:
                                            - key
                                            - operator
                                            type: object
                                            x-kubernetes-validations:
                                            - fieldPath: .values
                                              message: In and NotIn need values, and
                                                Exists and DoesNotExist take none
                                              rule: (self.operator in ['In', 'NotIn'])
                                                == (has(self.values) && size(self.values)
                                                > 0)
                                          maxItems: 16
                                          type: array
                                        matchLabels:
                                          additionalProperties:
                                            maxLength: 128
                                            pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                              *[}][}])((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                              *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                                              *(tenant[.]name|namespace) *[}][}]))?)?)$
                                            type: string
                                          description: Labels that must all be there.
                                          maxProperties: 32
                                          type: object
                                          x-kubernetes-validations:
                                          - message: keys must be names of at most
                                              63 characters, after an optional domain
                                              and a slash
                                            rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                                      type: object
                                    podSelector:
                                      description: The peer Pods; all of them if unset.
                                      properties:
                                        matchExpressions:
                                          description: Requirements that must all
                                            hold.
                                          items:
                                            properties:
                                              key:
                                                description: The label's key.
                                                maxLength: 317
                                                pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$
                                                type: string
                                              operator:
                                                description: In, NotIn, Exists or
                                                  DoesNotExist.
                                                enum:
                                                - DoesNotExist
                                                - Exists
                                                - In
                                                - NotIn
                                                type: string
                                              values:
                                                description: The values for In and
                                                  NotIn.
                                                items:
                                                  maxLength: 128
                                                  pattern: ^((([A-Za-z0-9]|[{][{]
                                                    *(tenant[.]name|namespace) *[}][}])((([A-Za-z0-9]|[{][{]
                                                    *(tenant[.]name|namespace) *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                                                    *(tenant[.]name|namespace) *[}][}]))?)?)$
                                                  type: string
                                                maxItems: 64
                                                type: array
                                            required:
                                            - key
                                            - operator
                                            type: object
                                            x-kubernetes-validations:
                                            - fieldPath: .values
                                              message: In and NotIn need values, and
                                                Exists and DoesNotExist take none
                                              rule: (self.operator in ['In', 'NotIn'])
                                                == (has(self.values) && size(self.values)
                                                > 0)
                                          maxItems: 16
                                          type: array
                                        matchLabels:
                                          additionalProperties:
                                            maxLength: 128
                                            pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                              *[}][}])((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                              *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                                              *(tenant[.]name|namespace) *[}][}]))?)?)$
                                            type: string
                                          description: Labels that must all be there.
                                          maxProperties: 32
                                          type: object
                                          x-kubernetes-validations:
                                          - message: keys must be names of at most
                                              63 characters, after an optional domain
                                              and a slash
                                            rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                                      type: object
                                  type: object
                                  x-kubernetes-validations:
                                  - message: needs either an ipBlock or selectors
                                    rule: has(self.ipBlock) != (has(self.namespaceSelector)
                                      || has(self.podSelector))
                                maxItems: 16
                                type: array
                            type: object
                          maxItems: 16
                          type: array
                        mode:
                          description: 'Open allows all. Tenant allows DNS, the API
                            server, the tenant itself, shared services and peers.
                            Cluster adds every Pod. Default: Open.'
                          enum:
                          - Cluster
                          - Open
                          - Tenant
                          type: string
                      type: object
                    expiresAfter:
                      description: How long a namespace lasts that self-service makes
                        here, such as 72h or 3d.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: must be a duration such as 72h, 3d or 1h30m
                        rule: self.matches('^([0-9]{1,4}d)?([0-9]{1,6}h)?([0-9]{1,6}m)?([0-9]{1,6}s)?$')
                          && self.matches('[1-9]')
                    limitRange:
                      description: Replaces the tenant's.
                      properties:
                        limits:
                          description: Bounds and defaults, by type.
                          items:
                            properties:
                              default:
                                additionalProperties:
                                  anyOf:
                                  - type: integer
                                  - type: string
                                  maxLength: 32
                                  minimum: 0.0
                                  pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                                  x-kubernetes-int-or-string: true
                                description: The limit of a container that sets none.
                                maxProperties: 16
                                type: object
                                x-kubernetes-validations:
                                - message: keys must be resource names, such as cpu,
                                    memory or example.com/gpu
                                  rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                              defaultRequest:
                                additionalProperties:
                                  anyOf:
                                  - type: integer
                                  - type: string
                                  maxLength: 32
                                  minimum: 0.0
                                  pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                                  x-kubernetes-int-or-string: true
                                description: The request of a container that sets
                                  none.
                                maxProperties: 16
                                type: object
                                x-kubernetes-validations:
                                - message: keys must be resource names, such as cpu,
                                    memory or example.com/gpu
                                  rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                              max:
                                additionalProperties:
                                  anyOf:
                                  - type: integer
                                  - type: string
                                  maxLength: 32
                                  minimum: 0.0
                                  pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                                  x-kubernetes-int-or-string: true
                                description: The most that it may use.
                                maxProperties: 16
                                type: object
                                x-kubernetes-validations:
                                - message: keys must be resource names, such as cpu,
                                    memory or example.com/gpu
                                  rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                              maxLimitRequestRatio:
                                additionalProperties:
                                  anyOf:
                                  - type: integer
                                  - type: string
                                  maxLength: 32
                                  minimum: 0.0
                                  pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                                  x-kubernetes-int-or-string: true
                                description: The greatest ratio of limit to request.
                                maxProperties: 16
                                type: object
                                x-kubernetes-validations:
                                - message: keys must be resource names, such as cpu,
                                    memory or example.com/gpu
                                  rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                              min:
                                additionalProperties:
                                  anyOf:
                                  - type: integer
                                  - type: string
                                  maxLength: 32
                                  minimum: 0.0
                                  pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                                  x-kubernetes-int-or-string: true
                                description: The least that it may ask for.
                                maxProperties: 16
                                type: object
                                x-kubernetes-validations:
                                - message: keys must be resource names, such as cpu,
                                    memory or example.com/gpu
                                  rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                              type:
                                description: What is limited.
                                enum:
                                - Container
                                - PersistentVolumeClaim
                                - Pod
                                type: string
                            required:
                            - type
                            type: object
                            x-kubernetes-validations:
                            - message: a Pod limit takes no default or defaultRequest
                              rule: self.type != 'Pod' || !has(self.default) && !has(self.defaultRequest)
                            - message: a PersistentVolumeClaim limit needs min.storage
                                or max.storage
                              rule: self.type != 'PersistentVolumeClaim' || has(self.min)
                                && 'storage' in self.min || has(self.max) && 'storage'
                                in self.max
                          maxItems: 3
                          type: array
                          x-kubernetes-list-map-keys:
                          - type
                          x-kubernetes-list-type: map
                      type: object
                    name:
                      description: The value of the tenantry.dev/environment label.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                    namespaceMetadata:
                      description: Overrides the tenant's, key by key. Forbidden keys
                        add up.
                      properties:
                        annotations:
                          additionalProperties:
                            maxLength: 8192
                            type: string
                          description: Annotations to set. {{tenant.name}} and {{namespace}}
                            are replaced in values.
                          maxProperties: 64
                          type: object
                          x-kubernetes-validations:
                          - message: kubernetes.io/metadata.name and keys under tenantry.dev/
                              cannot be set here, except shared-service
                            rule: self.all(k, k == 'tenantry.dev/shared-service' ||
                              !k.matches('(^|[.])tenantry[.]dev/|^kubernetes[.]io/metadata[.]name$'))
                          - message: keys must be names of at most 63 characters,
                              after an optional domain and a slash
                            rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                        forbiddenKeyPatterns:
                          description: The same, as RE2 expressions that match the
                            whole key.
                          items:
                            maxLength: 256
                            pattern: ^([^\n]+)$
                            type: string
                            x-kubernetes-validations:
                            - message: must be an RE2 expression
                              rule: '''''.matches(self) == ''''.matches(''^(?:'' +
                                self + '')$'')'
                          maxItems: 16
                          type: array
                        forbiddenKeys:
                          description: Label and annotation keys that owners may not
                            set.
                          items:
                            maxLength: 317
                            pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$
                            type: string
                          maxItems: 128
                          type: array
                        labels:
                          additionalProperties:
                            maxLength: 128
                            pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                              *[}][}])((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                              *[}][}])|[-_.])*([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                              *[}][}]))?)?)$
                            type: string
                          description: Labels to set. {{tenant.name}} and {{namespace}}
                            are replaced in values.
                          maxProperties: 64
                          type: object
                          x-kubernetes-validations:
                          - message: kubernetes.io/metadata.name and keys under tenantry.dev/
                              cannot be set here, except shared-service
                            rule: self.all(k, k == 'tenantry.dev/shared-service' ||
                              !k.matches('(^|[.])tenantry[.]dev/|^kubernetes[.]io/metadata[.]name$'))
                          - message: a label value has at most 63 characters
                            rule: self.all(k, size(self[k]) <= 63 || self[k].contains('{{'))
                          - message: keys must be names of at most 63 characters,
                              after an optional domain and a slash
                            rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                      type: object
                    namespaceQuota:
                      description: Overrides the tenant's, key by key.
                      properties:
                        hard:
                          additionalProperties:
                            anyOf:
                            - type: integer
                            - type: string
                            maxLength: 32
                            minimum: 0.0
                            pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                            x-kubernetes-int-or-string: true
                          description: Limits, by the keys that a ResourceQuota takes.
                          maxProperties: 128
                          type: object
                          x-kubernetes-validations:
                          - message: keys must be those of a ResourceQuota, such as
                              pods, requests.cpu or count/jobs.batch
                            rule: self.all(k, k.matches('^((requests[.]|limits[.])?(cpu|memory|ephemeral-storage)|requests[.]storage|(requests[.])?hugepages-[0-9A-Za-z]+|services([.]nodeports|[.]loadbalancers)?|pods|secrets|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                      type: object
                    nodeSelector:
                      additionalProperties:
                        maxLength: 63
                        pattern: ^(([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?)$
                        type: string
                      description: Overrides the tenant's, key by key.
                      maxProperties: 32
                      type: object
                      x-kubernetes-validations:
                      - message: keys must be names of at most 63 characters, after
                          an optional domain and a slash
                        rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                    peers:
                      description: Replace the tenant's networkIsolation.peers.
                      items:
                        maxLength: 63
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                        type: string
                      maxItems: 64
                      type: array
                    podSecurity:
                      description: Overrides the tenant's, field by field.
                      properties:
                        audit:
                          description: The level below which the audit log is annotated.
                          enum:
                          - Unmanaged
                          - baseline
                          - privileged
                          - restricted
                          type: string
                        enforce:
                          description: The level that Pods must meet; baseline if
                            unset. Unmanaged leaves the label to platform admins.
                          enum:
                          - Unmanaged
                          - baseline
                          - privileged
                          - restricted
                          type: string
                        version:
                          description: 'The version of the standards: latest, or such
                            as v1.30.'
                          maxLength: 16
                          pattern: ^(latest|v1[.](0|[1-9][0-9]*))$
                          type: string
                        warn:
                          description: The level below which users are warned.
                          enum:
                          - Unmanaged
                          - baseline
                          - privileged
                          - restricted
                          type: string
                      type: object
                    sealed:
                      description: Seals this environment, as networkIsolation.sealed
                        does all.
                      type: boolean
                    tolerations:
                      description: Replace the tenant's, unless there are none.
                      items:
                        properties:
                          effect:
                            description: The taint's effect; any if unset.
                            enum:
                            - NoExecute
                            - NoSchedule
                            - PreferNoSchedule
                            type: string
                          key:
                            description: The taint's key.
                            maxLength: 317
                            pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$
                            type: string
                          operator:
                            default: Equal
                            description: Equal compares the taint's value, and Exists
                              takes any.
                            enum:
                            - Equal
                            - Exists
                            type: string
                          tolerationSeconds:
                            description: How long a Pod stays on a node after such
                              a taint has appeared; for ever if unset.
                            maximum: 2.147483647E9
                            minimum: 0.0
                            type: integer
                          value:
                            description: The taint's value.
                            maxLength: 63
                            pattern: ^(([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?)$
                            type: string
                        required:
                        - key
                        type: object
                        x-kubernetes-validations:
                        - fieldPath: .value
                          message: Exists takes no value
                          rule: self.operator != 'Exists' || !has(self.value) || self.value
                            == ''
                        - fieldPath: .tolerationSeconds
                          message: needs the effect NoExecute
                          rule: '!has(self.tolerationSeconds) || has(self.effect)
                            && self.effect == ''NoExecute'''
                      maxItems: 16
                      type: array
                  required:
                  - name
                  type: object
                maxItems: 16
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              limitRange:
                description: The LimitRange of each namespace.
                properties:
                  limits:
                    description: Bounds and defaults, by type.
                    items:
                      properties:
                        default:
                          additionalProperties:
                            anyOf:
                            - type: integer
                            - type: string
                            maxLength: 32
                            minimum: 0.0
                            pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                            x-kubernetes-int-or-string: true
                          description: The limit of a container that sets none.
                          maxProperties: 16
                          type: object
                          x-kubernetes-validations:
                          - message: keys must be resource names, such as cpu, memory
                              or example.com/gpu
                            rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                        defaultRequest:
                          additionalProperties:
                            anyOf:
                            - type: integer
                            - type: string
                            maxLength: 32
                            minimum: 0.0
                            pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                            x-kubernetes-int-or-string: true
                          description: The request of a container that sets none.
                          maxProperties: 16
                          type: object
                          x-kubernetes-validations:
                          - message: keys must be resource names, such as cpu, memory
                              or example.com/gpu
                            rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                        max:
                          additionalProperties:
                            anyOf:
                            - type: integer
                            - type: string
                            maxLength: 32
                            minimum: 0.0
                            pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                            x-kubernetes-int-or-string: true
                          description: The most that it may use.
                          maxProperties: 16
                          type: object
                          x-kubernetes-validations:
                          - message: keys must be resource names, such as cpu, memory
                              or example.com/gpu
                            rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                        maxLimitRequestRatio:
                          additionalProperties:
                            anyOf:
                            - type: integer
                            - type: string
                            maxLength: 32
                            minimum: 0.0
                            pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                            x-kubernetes-int-or-string: true
                          description: The greatest ratio of limit to request.
                          maxProperties: 16
                          type: object
                          x-kubernetes-validations:
                          - message: keys must be resource names, such as cpu, memory
                              or example.com/gpu
                            rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                        min:
                          additionalProperties:
                            anyOf:
                            - type: integer
                            - type: string
                            maxLength: 32
                            minimum: 0.0
                            pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                            x-kubernetes-int-or-string: true
                          description: The least that it may ask for.
                          maxProperties: 16
                          type: object
                          x-kubernetes-validations:
                          - message: keys must be resource names, such as cpu, memory
                              or example.com/gpu
                            rule: self.all(k, k.matches('^(cpu|memory|storage|ephemeral-storage|hugepages-[0-9A-Za-z]+|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                        type:
                          description: What is limited.
                          enum:
                          - Container
                          - PersistentVolumeClaim
                          - Pod
                          type: string
                      required:
                      - type
                      type: object
                      x-kubernetes-validations:
                      - message: a Pod limit takes no default or defaultRequest
                        rule: self.type != 'Pod' || !has(self.default) && !has(self.defaultRequest)
                      - message: a PersistentVolumeClaim limit needs min.storage or
                          max.storage
                        rule: self.type != 'PersistentVolumeClaim' || has(self.min)
                          && 'storage' in self.min || has(self.max) && 'storage' in
                          self.max
                    maxItems: 3
                    type: array
                    x-kubernetes-list-map-keys:
                    - type
                    x-kubernetes-list-type: map
                type: object
              members:
                description: Who has access without ownership.
                items:
                  properties:
                    clusterRoles:
                      default:
                      - view
                      description: ClusterRoles held in each namespace.
                      items:
                        maxLength: 200
                        pattern: ^([^/%\s]+)$
                        type: string
                      maxItems: 32
                      type: array
                    environments:
                      description: Limits the access to these environments. Empty
                        means all.
                      items:
                        maxLength: 63
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                        type: string
                      maxItems: 16
                      type: array
                    expires:
                      description: When its access ends, such as 2027-01-15T18:00:00Z.
                      maxLength: 40
                      type: string
                      x-kubernetes-validations:
                      - message: must be a time with its zone, such as 2027-01-15T18:00:00Z
                          or 2027-01-15T19:00:00+01:00
                        rule: self.matches('^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]{1,9})?(Z|[-+](0[0-9]|1[0-4]):[0-5][0-9])$')
                          && timestamp(self) > timestamp('1970-01-01T00:00:00Z')
                    kind:
                      description: User, Group or ServiceAccount.
                      enum:
                      - Group
                      - ServiceAccount
                      - User
                      type: string
                    name:
                      description: The name that the API server knows it by.
                      maxLength: 512
                      pattern: ^(\S([^\n]*\S)?)$
                      type: string
                    namespace:
                      description: The namespace of a ServiceAccount.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                    selfService:
                      description: Lets it create namespaces in its environments,
                        and delete those that it has created.
                      type: boolean
                  required:
                  - kind
                  - name
                  type: object
                  x-kubernetes-validations:
                  - fieldPath: .namespace
                    message: a ServiceAccount needs a namespace, and a User or Group
                      takes none
                    rule: has(self.__namespace__) == (self.kind == 'ServiceAccount')
                  - fieldPath: .name
                    message: 'must be the ServiceAccount''s own name, without system:serviceaccount:
                      or its namespace'
                    rule: self.kind != 'ServiceAccount' || self.name.matches('^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$')
                maxItems: 256
                type: array
              namespaceMetadata:
                description: Labels and annotations that each namespace gets, or that
                  owners may not set.
                properties:
                  annotations:
                    additionalProperties:
                      maxLength: 8192
                      type: string
                    description: Annotations to set. {{tenant.name}} and {{namespace}}
                      are replaced in values.
                    maxProperties: 64
                    type: object
                    x-kubernetes-validations:
                    - message: kubernetes.io/metadata.name and keys under tenantry.dev/
                        cannot be set here, except shared-service
                      rule: self.all(k, k == 'tenantry.dev/shared-service' || !k.matches('(^|[.])tenantry[.]dev/|^kubernetes[.]io/metadata[.]name$'))
                    - message: keys must be names of at most 63 characters, after
                        an optional domain and a slash
                      rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                  forbiddenKeyPatterns:
                    description: The same, as RE2 expressions that match the whole
                      key.
                    items:
                      maxLength: 256
                      pattern: ^([^\n]+)$
                      type: string
                      x-kubernetes-validations:
                      - message: must be an RE2 expression
                        rule: '''''.matches(self) == ''''.matches(''^(?:'' + self
                          + '')$'')'
                    maxItems: 16
                    type: array
                  forbiddenKeys:
                    description: Label and annotation keys that owners may not set.
                    items:
                      maxLength: 317
                      pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$
                      type: string
                    maxItems: 128
                    type: array
                  labels:
                    additionalProperties:
                      maxLength: 128
                      pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace) *[}][}])((([A-Za-z0-9]|[{][{]
                        *(tenant[.]name|namespace) *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                        *(tenant[.]name|namespace) *[}][}]))?)?)$
                      type: string
                    description: Labels to set. {{tenant.name}} and {{namespace}}
                      are replaced in values.
                    maxProperties: 64
                    type: object
                    x-kubernetes-validations:
                    - message: kubernetes.io/metadata.name and keys under tenantry.dev/
                        cannot be set here, except shared-service
                      rule: self.all(k, k == 'tenantry.dev/shared-service' || !k.matches('(^|[.])tenantry[.]dev/|^kubernetes[.]io/metadata[.]name$'))
                    - message: a label value has at most 63 characters
                      rule: self.all(k, size(self[k]) <= 63 || self[k].contains('{{'))
                    - message: keys must be names of at most 63 characters, after
                        an optional domain and a slash
                      rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                type: object
              namespaceQuota:
                description: The quota of each namespace.
                properties:
                  hard:
                    additionalProperties:
                      anyOf:
                      - type: integer
                      - type: string
                      maxLength: 32
                      minimum: 0.0
                      pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                      x-kubernetes-int-or-string: true
                    description: Limits, by the keys that a ResourceQuota takes.
                    maxProperties: 128
                    type: object
                    x-kubernetes-validations:
                    - message: keys must be those of a ResourceQuota, such as pods,
                        requests.cpu or count/jobs.batch
                      rule: self.all(k, k.matches('^((requests[.]|limits[.])?(cpu|memory|ephemeral-storage)|requests[.]storage|(requests[.])?hugepages-[0-9A-Za-z]+|services([.]nodeports|[.]loadbalancers)?|pods|secrets|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                type: object
              namespaces:
                description: Namespaces that the operator creates and owners cannot
                  delete. Dropping one from this list does not delete it.
                items:
                  properties:
                    environment:
                      description: Its environment, if not the default one.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                    labels:
                      additionalProperties:
                        maxLength: 63
                        pattern: ^(([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?)$
                        type: string
                      description: Labels for this namespace alone. They override
                        namespaceMetadata.
                      maxProperties: 32
                      type: object
                      x-kubernetes-validations:
                      - message: kubernetes.io/metadata.name and keys under tenantry.dev/
                          cannot be set here, except shared-service
                        rule: self.all(k, k == 'tenantry.dev/shared-service' || !k.matches('(^|[.])tenantry[.]dev/|^kubernetes[.]io/metadata[.]name$'))
                      - message: keys must be names of at most 63 characters, after
                          an optional domain and a slash
                        rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                    name:
                      description: The namespace's name.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                  required:
                  - name
                  type: object
                maxItems: 2000
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              networkIsolation:
                default: {}
                description: Who may connect to the tenant's Pods.
                properties:
                  allow:
                    description: Further ways in, as NetworkPolicy ingress rules.
                    items:
                      properties:
                        from:
                          description: Who may connect. Empty means anyone.
                          items:
                            properties:
                              ipBlock:
                                description: A range of addresses.
                                properties:
                                  cidr:
                                    description: The range, such as 192.0.2.0/24.
                                    maxLength: 49
                                    pattern: ^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])([.](25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])){3}/(3[0-2]|[12]?[0-9])|[0-9a-fA-F]*:[0-9a-fA-F:]+/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))$
                                    type: string
                                  except:
                                    description: Ranges within it to leave out.
                                    items:
                                      maxLength: 49
                                      pattern: ^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])([.](25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])){3}/(3[0-2]|[12]?[0-9])|[0-9a-fA-F]*:[0-9a-fA-F:]+/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))$
                                      type: string
                                    maxItems: 32
                                    type: array
                                required:
                                - cidr
                                type: object
                              namespaceSelector:
                                description: The namespaces of the peer Pods; the
                                  same namespace if unset.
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
                                              *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                                              *(tenant[.]name|namespace) *[}][}]))?)?)$
                                            type: string
                                          maxItems: 64
                                          type: array
                                      required:
                                      - key
                                      - operator
                                      type: object
                                      x-kubernetes-validations:
                                      - fieldPath: .values
                                        message: In and NotIn need values, and Exists
                                          and DoesNotExist take none
                                        rule: (self.operator in ['In', 'NotIn']) ==
                                          (has(self.values) && size(self.values) >
                                          0)
                                    maxItems: 16
                                    type: array
                                  matchLabels:
                                    additionalProperties:
                                      maxLength: 128
                                      pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                        *[}][}])((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                        *[}][}])|[-_.])*([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                        *[}][}]))?)?)$
                                      type: string
                                    description: Labels that must all be there.
                                    maxProperties: 32
                                    type: object
                                    x-kubernetes-validations:
                                    - message: keys must be names of at most 63 characters,
                                        after an optional domain and a slash
                                      rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                                type: object
                              podSelector:
                                description: The peer Pods; all of them if unset.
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
                                              *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                                              *(tenant[.]name|namespace) *[}][}]))?)?)$
                                            type: string
                                          maxItems: 64
                                          type: array
                                      required:
                                      - key
                                      - operator
                                      type: object
                                      x-kubernetes-validations:
                                      - fieldPath: .values
                                        message: In and NotIn need values, and Exists
                                          and DoesNotExist take none
                                        rule: (self.operator in ['In', 'NotIn']) ==
                                          (has(self.values) && size(self.values) >
                                          0)
                                    maxItems: 16
                                    type: array
                                  matchLabels:
                                    additionalProperties:
                                      maxLength: 128
                                      pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                        *[}][}])((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                        *[}][}])|[-_.])*([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                        *[}][}]))?)?)$
                                      type: string
                                    description: Labels that must all be there.
                                    maxProperties: 32
                                    type: object
                                    x-kubernetes-validations:
                                    - message: keys must be names of at most 63 characters,
                                        after an optional domain and a slash
                                      rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                                type: object
                            type: object
                            x-kubernetes-validations:
                            - message: needs either an ipBlock or selectors
                              rule: has(self.ipBlock) != (has(self.namespaceSelector)
                                || has(self.podSelector))
                          maxItems: 32
                          type: array
                        ports:
                          description: The ports that they may reach. Empty means
                            all.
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
                      type: object
                    maxItems: 32
                    type: array
                  egress:
                    description: Where the tenant's Pods may connect to. Unset, that
                      is anywhere.
                    properties:
                      allow:
                        description: Further ways out, as NetworkPolicy egress rules.
                        items:
                          properties:
                            ports:
                              description: The ports that they may reach. Empty means
                                all.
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
                            to:
                              description: Where they may connect to. Empty means
                                anywhere.
                              items:
                                properties:
                                  ipBlock:
                                    description: A range of addresses.
                                    properties:
                                      cidr:
                                        description: The range, such as 192.0.2.0/24.
                                        maxLength: 49
                                        pattern: ^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])([.](25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])){3}/(3[0-2]|[12]?[0-9])|[0-9a-fA-F]*:[0-9a-fA-F:]+/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))$
                                        type: string
                                      except:
                                        description: Ranges within it to leave out.
                                        items:
                                          maxLength: 49
                                          pattern: ^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])([.](25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])){3}/(3[0-2]|[12]?[0-9])|[0-9a-fA-F]*:[0-9a-fA-F:]+/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))$
                                          type: string
                                        maxItems: 32
                                        type: array
                                    required:
                                    - cidr
                                    type: object
                                  namespaceSelector:
                                    description: The namespaces of the peer Pods;
                                      the same namespace if unset.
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
                                                  *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                                                  *(tenant[.]name|namespace) *[}][}]))?)?)$
                                                type: string
                                              maxItems: 64
                                              type: array
                                          required:
                                          - key
                                          - operator
                                          type: object
                                          x-kubernetes-validations:
                                          - fieldPath: .values
                                            message: In and NotIn need values, and
                                              Exists and DoesNotExist take none
                                            rule: (self.operator in ['In', 'NotIn'])
                                              == (has(self.values) && size(self.values)
                                              > 0)
                                        maxItems: 16
                                        type: array
                                      matchLabels:
                                        additionalProperties:
                                          maxLength: 128
                                          pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                            *[}][}])((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                            *[}][}])|[-_.])*([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                            *[}][}]))?)?)$
                                          type: string
                                        description: Labels that must all be there.
                                        maxProperties: 32
                                        type: object
                                        x-kubernetes-validations:
                                        - message: keys must be names of at most 63
                                            characters, after an optional domain and
                                            a slash
                                          rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                                    type: object
                                  podSelector:
                                    description: The peer Pods; all of them if unset.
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
                                                  *[}][}])|[-_.])*([A-Za-z0-9]|[{][{]
                                                  *(tenant[.]name|namespace) *[}][}]))?)?)$
                                                type: string
                                              maxItems: 64
                                              type: array
                                          required:
                                          - key
                                          - operator
                                          type: object
                                          x-kubernetes-validations:
                                          - fieldPath: .values
                                            message: In and NotIn need values, and
                                              Exists and DoesNotExist take none
                                            rule: (self.operator in ['In', 'NotIn'])
                                              == (has(self.values) && size(self.values)
                                              > 0)
                                        maxItems: 16
                                        type: array
                                      matchLabels:
                                        additionalProperties:
                                          maxLength: 128
                                          pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                            *[}][}])((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                            *[}][}])|[-_.])*([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                                            *[}][}]))?)?)$
                                          type: string
                                        description: Labels that must all be there.
                                        maxProperties: 32
                                        type: object
                                        x-kubernetes-validations:
                                        - message: keys must be names of at most 63
                                            characters, after an optional domain and
                                            a slash
                                          rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                                    type: object
                                type: object
                                x-kubernetes-validations:
                                - message: needs either an ipBlock or selectors
                                  rule: has(self.ipBlock) != (has(self.namespaceSelector)
                                    || has(self.podSelector))
                              maxItems: 16
                              type: array
                          type: object
                        maxItems: 16
                        type: array
                      mode:
                        description: 'Open allows all. Tenant allows DNS, the API
                          server, the tenant itself, shared services and peers. Cluster
                          adds every Pod. Default: Open.'
                        enum:
                        - Cluster
                        - Open
                        - Tenant
                        type: string
                    type: object
                  mode:
                    default: Tenant
                    description: 'Who may connect: the same Tenant, the same Environment
                      of it, the same Namespace, or anyone (None). '
                    enum:
                    - Environment
                    - Namespace
                    - None
                    - Tenant
                    type: string
                  peers:
                    description: Tenants that restricted egress reaches, and that
                      a sealed tenant may link with.
                    items:
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                    maxItems: 64
                    type: array
                  required:
                    default: false
                    description: Keeps the Tenant from being Ready without evidence
                      that NetworkPolicy is enforced.
                    type: boolean
                  sealed:
                    description: Keeps the tenant's own NetworkPolicies from widening
                      any of this.
                    type: boolean
                type: object
                x-kubernetes-validations:
                - fieldPath: .required
                  message: needs a mode other than None
                  rule: '!has(self.required) || !self.required || self.mode != ''None'''
              nodeSelector:
                additionalProperties:
                  maxLength: 63
                  pattern: ^(([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?)$
                  type: string
                description: Node labels that every Pod must select. Pods that leave
                  them out get them.
                maxProperties: 32
                type: object
                x-kubernetes-validations:
                - message: keys must be names of at most 63 characters, after an optional
                    domain and a slash
                  rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
              objectMetadata:
                description: Labels and annotations that objects in the namespaces
                  get, or that tenants may not set on them.
                items:
                  properties:
                    annotations:
                      additionalProperties:
                        maxLength: 8192
                        type: string
                      description: Annotations to set. {{tenant.name}} and {{namespace}}
                        are replaced in values.
                      maxProperties: 32
                      type: object
                      x-kubernetes-validations:
                      - message: keys under tenantry.dev/ cannot be set here
                        rule: self.all(k, !k.matches('(^|[.])tenantry[.]dev/'))
                      - message: keys must be names of at most 63 characters, after
                          an optional domain and a slash
                        rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                    forbiddenKeyPatterns:
                      description: The same, as RE2 expressions that match the whole
                        key.
                      items:
                        maxLength: 256
                        pattern: ^([^\n]+)$
                        type: string
                        x-kubernetes-validations:
                        - message: must be an RE2 expression
                          rule: '''''.matches(self) == ''''.matches(''^(?:'' + self
                            + '')$'')'
                      maxItems: 16
                      type: array
                    forbiddenKeys:
                      description: Label and annotation keys that tenants may not
                        set.
                      items:
                        maxLength: 317
                        pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$
                        type: string
                      maxItems: 64
                      type: array
                    labels:
                      additionalProperties:
                        maxLength: 128
                        pattern: ^((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                          *[}][}])((([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                          *[}][}])|[-_.])*([A-Za-z0-9]|[{][{] *(tenant[.]name|namespace)
                          *[}][}]))?)?)$
                        type: string
                      description: Labels to set. {{tenant.name}} and {{namespace}}
                        are replaced in values.
                      maxProperties: 32
                      type: object
                      x-kubernetes-validations:
                      - message: keys under tenantry.dev/ cannot be set here
                        rule: self.all(k, !k.matches('(^|[.])tenantry[.]dev/'))
                      - message: a label value has at most 63 characters
                        rule: self.all(k, size(self[k]) <= 63 || self[k].contains('{{'))
                      - message: keys must be names of at most 63 characters, after
                          an optional domain and a slash
                        rule: self.all(k, k.matches('^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                    resources:
                      description: The kinds, as plurals such as pods or certificates.cert-manager.io.
                      items:
                        maxLength: 253
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)$
                        type: string
                      maxItems: 16
                      minItems: 1
                      type: array
                  required:
                  - resources
                  type: object
                maxItems: 8
                type: array
              owners:
                description: Who runs the tenant. Owners hold their roles in all of
                  its namespaces.
                items:
                  properties:
                    clusterRoles:
                      default:
                      - admin
                      description: ClusterRoles held in each namespace.
                      items:
                        maxLength: 200
                        pattern: ^([^/%\s]+)$
                        type: string
                      maxItems: 32
                      type: array
                    kind:
                      description: User, Group or ServiceAccount.
                      enum:
                      - Group
                      - ServiceAccount
                      - User
                      type: string
                    name:
                      description: The name that the API server knows it by.
                      maxLength: 512
                      pattern: ^(\S([^\n]*\S)?)$
                      type: string
                    namespace:
                      description: The namespace of a ServiceAccount.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                  x-kubernetes-validations:
                  - fieldPath: .namespace
                    message: a ServiceAccount needs a namespace, and a User or Group
                      takes none
                    rule: has(self.__namespace__) == (self.kind == 'ServiceAccount')
                  - fieldPath: .name
                    message: 'must be the ServiceAccount''s own name, without system:serviceaccount:
                      or its namespace'
                    rule: self.kind != 'ServiceAccount' || self.name.matches('^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$')
                maxItems: 128
                type: array
              parent:
                description: The department that this is a sub-tenant of.
                maxLength: 63
                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                type: string
              podSecurity:
                default:
                  enforce: baseline
                description: The Pod Security levels of each namespace.
                properties:
                  audit:
                    description: The level below which the audit log is annotated.
                    enum:
                    - Unmanaged
                    - baseline
                    - privileged
                    - restricted
                    type: string
                  enforce:
                    description: The level that Pods must meet; baseline if unset.
                      Unmanaged leaves the label to platform admins.
                    enum:
                    - Unmanaged
                    - baseline
                    - privileged
                    - restricted
                    type: string
                  version:
                    description: 'The version of the standards: latest, or such as
                      v1.30.'
                    maxLength: 16
                    pattern: ^(latest|v1[.](0|[1-9][0-9]*))$
                    type: string
                  warn:
                    description: The level below which users are warned.
                    enum:
                    - Unmanaged
                    - baseline
                    - privileged
                    - restricted
                    type: string
                type: object
              quota:
                description: The budget of all namespaces together.
                properties:
                  hard:
                    additionalProperties:
                      anyOf:
                      - type: integer
                      - type: string
                      maxLength: 32
                      minimum: 0.0
                      pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                      x-kubernetes-int-or-string: true
                    description: Limits, by the keys that a ResourceQuota takes.
                    maxProperties: 128
                    type: object
                    x-kubernetes-validations:
                    - message: keys must be those of a ResourceQuota, such as pods,
                        requests.cpu or count/jobs.batch
                      rule: self.all(k, k.matches('^((requests[.]|limits[.])?(cpu|memory|ephemeral-storage)|requests[.]storage|(requests[.])?hugepages-[0-9A-Za-z]+|services([.]nodeports|[.]loadbalancers)?|pods|secrets|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                  moveOnDryRun:
                    description: Lets a dry run borrow from the tenant's other namespaces
                      too, as Flux needs.
                    type: boolean
                type: object
              secrets:
                description: Secrets to copy into each namespace and keep in step.
                items:
                  properties:
                    environments:
                      description: Limits the copies to these environments. Empty
                        means all.
                      items:
                        maxLength: 63
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                        type: string
                      maxItems: 16
                      type: array
                    from:
                      description: The Secret to copy.
                      properties:
                        name:
                          description: Its name.
                          maxLength: 253
                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)$
                          type: string
                        namespace:
                          description: Its namespace.
                          maxLength: 63
                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                          type: string
                      required:
                      - namespace
                      - name
                      type: object
                    name:
                      description: The name of the copy in each namespace.
                      maxLength: 253
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)$
                      type: string
                  required:
                  - name
                  - from
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              selfService:
                description: Lets owners create namespaces. Without it they create
                  none.
                properties:
                  allowApply:
                    default: false
                    description: Lets owners get any Namespace, which kubectl apply
                      needs to create one.
                    type: boolean
                  environments:
                    description: The environments that owners may choose; the default
                      environment if empty.
                    items:
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                    maxItems: 16
                    type: array
                  maxNamespaces:
                    description: The most namespaces that the tenant may have, declared
                      ones included.
                    maximum: 5000.0
                    minimum: 0.0
                    type: integer
                  prefix:
                    description: What names must start with; "<tenant>-" if unset.
                      An empty prefix allows any name that is not kept back.
                    maxLength: 62
                    pattern: ^(([a-z0-9][-a-z0-9]*)?)$
                    type: string
                type: object
              serviceAccounts:
                description: ServiceAccounts to create and bind in each namespace.
                items:
                  properties:
                    clusterRoles:
                      description: ClusterRoles that it holds in its own namespace.
                      items:
                        maxLength: 200
                        pattern: ^([^/%\s]+)$
                        type: string
                      maxItems: 32
                      type: array
                    name:
                      description: The ServiceAccount's name.
                      maxLength: 253
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)$
                      type: string
                  required:
                  - name
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              subTenants:
                description: Makes this a department, which other Tenants can name
                  as their parent.
                properties:
                  classes:
                    description: The classes of the sub-tenants that this tenant's
                      owners may create, change and delete. Without any, only platform
                      admins do.
                    items:
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                    maxItems: 32
                    type: array
                  clusterRoles:
                    default:
                    - view
                    description: The ClusterRoles that this tenant's owners hold in
                      their namespaces.
                    items:
                      maxLength: 200
                      pattern: ^([^/%\s]+)$
                      type: string
                    maxItems: 32
                    type: array
                  max:
                    description: The most sub-tenants that are provisioned.
                    maximum: 1000.0
                    minimum: 0.0
                    type: integer
                  quota:
                    description: The most that their budgets may sum to. Each must
                      then have a budget for each of these keys.
                    properties:
                      hard:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          maxLength: 32
                          minimum: 0.0
                          pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                          x-kubernetes-int-or-string: true
                        description: Limits, by the keys that a ResourceQuota takes.
                        maxProperties: 128
                        type: object
                        x-kubernetes-validations:
                        - message: keys must be those of a ResourceQuota, such as
                            pods, requests.cpu or count/jobs.batch
                          rule: self.all(k, k.matches('^((requests[.]|limits[.])?(cpu|memory|ephemeral-storage)|requests[.]storage|(requests[.])?hugepages-[0-9A-Za-z]+|services([.]nodeports|[.]loadbalancers)?|pods|secrets|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                    type: object
                type: object
              tolerations:
                description: Added to each Pod, for the tenant's tainted nodes.
                items:
                  properties:
                    effect:
                      description: The taint's effect; any if unset.
                      enum:
                      - NoExecute
                      - NoSchedule
                      - PreferNoSchedule
                      type: string
                    key:
                      description: The taint's key.
                      maxLength: 317
                      pattern: ^(([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$
                      type: string
                    operator:
                      default: Equal
                      description: Equal compares the taint's value, and Exists takes
                        any.
                      enum:
                      - Equal
                      - Exists
                      type: string
                    tolerationSeconds:
                      description: How long a Pod stays on a node after such a taint
                        has appeared; for ever if unset.
                      maximum: 2.147483647E9
                      minimum: 0.0
                      type: integer
                    value:
                      description: The taint's value.
                      maxLength: 63
                      pattern: ^(([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?)$
                      type: string
                  required:
                  - key
                  type: object
                  x-kubernetes-validations:
                  - fieldPath: .value
                    message: Exists takes no value
                    rule: self.operator != 'Exists' || !has(self.value) || self.value
                      == ''
                  - fieldPath: .tolerationSeconds
                    message: needs the effect NoExecute
                    rule: '!has(self.tolerationSeconds) || has(self.effect) && self.effect
                      == ''NoExecute'''
                maxItems: 16
                type: array
            type: object
            x-kubernetes-validations:
            - fieldPath: .defaultEnvironment
              message: is required with environments
              rule: has(self.className) || !has(self.environments) || size(self.environments)
                == 0 || has(self.defaultEnvironment)
            - fieldPath: .defaultEnvironment
              message: names an environment that is not in spec.environments
              rule: has(self.className) || !has(self.defaultEnvironment) || has(self.environments)
                && self.environments.exists(e, e.name == self.defaultEnvironment)
            - fieldPath: .namespaces
              message: names an environment that is not in spec.environments
              rule: has(self.className) || !has(self.namespaces) || self.namespaces.all(n,
                !has(n.environment) || has(self.environments) && self.environments.exists(e,
                e.name == n.environment))
            - fieldPath: .members
              message: names an environment that is not in spec.environments
              rule: has(self.className) || !has(self.members) || self.members.all(m,
                !has(m.environments) || m.environments.all(name, has(self.environments)
                && self.environments.exists(e, e.name == name)))
            - fieldPath: .selfService.environments
              message: names an environment that is not in spec.environments
              rule: has(self.className) || !has(self.selfService) || !has(self.selfService.environments)
                || self.selfService.environments.all(name, has(self.environments)
                && self.environments.exists(e, e.name == name))
            - fieldPath: .secrets
              message: names an environment that is not in spec.environments
              rule: has(self.className) || !has(self.secrets) || self.secrets.all(s,
                !has(s.environments) || s.environments.all(name, has(self.environments)
                && self.environments.exists(e, e.name == name)))
            - fieldPath: .subTenants
              message: sub-tenants nest only one level
              rule: '!has(self.parent) || !has(self.subTenants)'
          status:
            default:
              observedGeneration: -1
            description: What the operator last saw.
            properties:
              conditions:
                description: Ready, NetworkPolicyEnforced, WithinQuota, NearBudget,
                  ForeignOwner, and Stalled while only a change can help.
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
                maxItems: 16
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              keptByClass:
                description: Whether its class prevents its deletion. The API server
                  goes by this.
                type: boolean
              namespaceCount:
                description: How many namespaces it has.
                type: integer
              namespaces:
                description: The tenant's namespaces, by name.
                items:
                  maxLength: 63
                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                  type: string
                maxItems: 10000
                type: array
              networkPolicyActive:
                description: Whether the tenant's NetworkPolicies are in place, and
                  there is evidence that they are enforced.
                type: boolean
              networkPolicyEnforcementReason:
                description: What is known about the cluster's enforcement of NetworkPolicy.
                enum:
                - Attested
                - Degraded
                - DetectionFailed
                - Enforcing
                - KnownNonEnforcing
                - Unknown
                type: string
              observedGeneration:
                description: The generation that this status describes.
                type: integer
              overrides:
                description: The first of the fields in which it differs from its
                  class.
                items:
                  maxLength: 32768
                  type: string
                maxItems: 100
                type: array
              phase:
                description: Where the tenant is in its life.
                enum:
                - Active
                - Cordoned
                - Failed
                - Provisioning
                - Terminating
                type: string
              quota:
                description: The budget and its use, if there is one.
                properties:
                  hard:
                    additionalProperties:
                      anyOf:
                      - type: integer
                      - type: string
                      maxLength: 32
                      minimum: 0.0
                      pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                      x-kubernetes-int-or-string: true
                    description: The budget.
                    maxProperties: 128
                    type: object
                    x-kubernetes-validations:
                    - message: keys must be those of a ResourceQuota, such as pods,
                        requests.cpu or count/jobs.batch
                      rule: self.all(k, k.matches('^((requests[.]|limits[.])?(cpu|memory|ephemeral-storage)|requests[.]storage|(requests[.])?hugepages-[0-9A-Za-z]+|services([.]nodeports|[.]loadbalancers)?|pods|secrets|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                  used:
                    additionalProperties:
                      anyOf:
                      - type: integer
                      - type: string
                      maxLength: 32
                      minimum: 0.0
                      pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                      x-kubernetes-int-or-string: true
                    description: What all namespaces use together. It may be a few
                      seconds old.
                    maxProperties: 128
                    type: object
                    x-kubernetes-validations:
                    - message: keys must be those of a ResourceQuota, such as pods,
                        requests.cpu or count/jobs.batch
                      rule: self.all(k, k.matches('^((requests[.]|limits[.])?(cpu|memory|ephemeral-storage)|requests[.]storage|(requests[.])?hugepages-[0-9A-Za-z]+|services([.]nodeports|[.]loadbalancers)?|pods|secrets|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas|[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)$'))
                type: object
              subTenants:
                description: A department's sub-tenants, and what each is granted.
                items:
                  properties:
                    admitted:
                      description: Whether it has a place in the department.
                      type: boolean
                    message:
                      description: The same, for people.
                      maxLength: 32768
                      type: string
                    name:
                      description: The sub-tenant.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                      type: string
                    quota:
                      additionalProperties:
                        anyOf:
                        - type: integer
                        - type: string
                        maxLength: 32
                        minimum: 0.0
                        pattern: ^(\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?)$
                        x-kubernetes-int-or-string: true
                      description: The budget that it was last granted.
                      maxProperties: 128
                      type: object
                    reason:
                      description: Why it does not get what it asks for, as one word
                        for programs.
                      maxLength: 253
                      type: string
                    uid:
                      description: Its UID.
                      maxLength: 253
                      type: string
                  required:
                  - name
                  - uid
                  type: object
                maxItems: 2000
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              violations:
                description: What the last audit found in its namespaces.
                properties:
                  auditedAt:
                    description: The audit that first found this count.
                    maxLength: 253
                    type: string
                  count:
                    description: How many existing objects would be refused or warned
                      of. A workload counts once, with its Pods.
                    type: integer
                required:
                - auditedAt
                type: object
            type: object
        type: object
        x-kubernetes-validations:
        - message: metadata.name must be at most 63 lower-case letters, digits and
            inner hyphens
          rule: self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')
    served: true
    storage: true
    subresources:
      status: {}
