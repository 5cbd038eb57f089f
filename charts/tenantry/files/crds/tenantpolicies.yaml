# Generated from the Java types by `mvn test -Dtest=CrdsTest -Dcrds.update`.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    helm.sh/resource-policy: keep
  name: tenantpolicies.tenantry.dev
spec:
  group: tenantry.dev
  names:
    kind: TenantPolicy
    categories:
    - tenantry
    plural: tenantpolicies
    shortNames:
    - tpol
    singular: tenantpolicy
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.scope
      name: Scope
      type: string
    - jsonPath: .spec.enforcement
      name: Enforcement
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
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: 'Curates what tenants may choose: platform-wide, by a selector,
          for a tenant, or for one of its environments.'
        properties:
          spec:
            description: What is wanted.
            properties:
              enforcement:
                default: Deny
                description: Whether a value that is not allowed is refused or draws
                  a warning. Trial warns too, beside the rules in force.
                enum:
                - Deny
                - Trial
                - Warn
                type: string
              options:
                additionalProperties:
                  properties:
                    alwaysAllow:
                      description: Values that pass whichever policy wins, such as
                        sidecar images.
                      items:
                        maxLength: 253
                        type: string
                      maxItems: 64
                      type: array
                    default:
                      description: What a field that is left unset gets.
                      maxLength: 253
                      type: string
                    mode:
                      description: pin allows one value and fills it in. allowList
                        allows some, and denyList all but some. default allows any
                        and fills one in. recommended allows any, and warns of others.
                      enum:
                      - allowList
                      - default
                      - denyList
                      - pin
                      - recommended
                      type: string
                    patterns:
                      description: Further values, as RE2 expressions that match the
                        whole value. {{tenant.name}} and {{namespace}} are replaced.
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
                    recommendedReason:
                      description: Why the values are recommended. It is shown in
                        the warning.
                      maxLength: 253
                      type: string
                    unique:
                      description: 'For hostname: a name belongs to the first tenant
                        that uses it. This holds whichever policy wins.'
                      type: boolean
                    values:
                      description: The values. {{tenant.name}} and {{namespace}} are
                        replaced.
                      items:
                        maxLength: 253
                        type: string
                      maxItems: 512
                      type: array
                  required:
                  - mode
                  type: object
                  x-kubernetes-validations:
                  - fieldPath: .values
                    message: mode pin needs exactly one value
                    rule: self.mode != 'pin' || has(self.values) && size(self.values)
                      == 1
                  - fieldPath: .values
                    message: mode allowList needs values or patterns
                    rule: self.mode != 'allowList' || has(self.values) && size(self.values)
                      > 0 || has(self.patterns) && size(self.patterns) > 0
                  - fieldPath: .values
                    message: mode recommended needs values
                    rule: self.mode != 'recommended' || has(self.values) && size(self.values)
                      > 0
                  - fieldPath: .default
                    message: mode default needs a default
                    rule: self.mode != 'default' || has(self.default)
                  - fieldPath: .patterns
                    message: only mode allowList takes patterns, and denyList
                    rule: self.mode == 'denyList' || !has(self.patterns) || size(self.patterns)
                      == 0 || self.mode == 'allowList'
                  - fieldPath: .values
                    message: mode denyList needs values or patterns
                    rule: self.mode != 'denyList' || has(self.values) && size(self.values)
                      > 0 || has(self.patterns) && size(self.patterns) > 0
                  - fieldPath: .patterns
                    message: the patterns of a rule have at most 1024 characters together
                    rule: '!has(self.patterns) || size(self.patterns.join('''')) <=
                      1024'
                  - fieldPath: .default
                    message: must be one of the allowed values
                    rule: '!has(self.default) || !(self.mode in [''pin'', ''allowList''])
                      || !has(self.values) || has(self.patterns) && size(self.patterns)
                      > 0 || self.default in self.values || self.default.contains(''.'')
                      || self.default.contains(''{{'')'
                description: Rules, by the name of their OptionType.
                maxProperties: 32
                minProperties: 1
                type: object
                x-kubernetes-validations:
                - message: keys must be lower-case names
                  rule: self.all(k, k.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$'))
              scope:
                description: Whom the policy is for. The most specific policy wins.
                properties:
                  platformWide:
                    description: Every tenant.
                    type: object
                  selector:
                    description: The tenants and environments that meet all of its
                      parts.
                    properties:
                      classes:
                        description: Their TenantClasses. Empty means any, or none.
                        items:
                          maxLength: 63
                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                          type: string
                        maxItems: 32
                        type: array
                      environments:
                        description: The environments. Empty means all.
                        items:
                          maxLength: 63
                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                          type: string
                        maxItems: 16
                        type: array
                      tenants:
                        description: The labels of the Tenants; any if unset.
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
                                message: In and NotIn need values, and Exists and
                                  DoesNotExist take none
                                rule: (self.operator in ['In', 'NotIn']) == (has(self.values)
                                  && size(self.values) > 0)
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
                  tenant:
                    description: One tenant.
                    properties:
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
                    type: object
                  tenantAndEnvironment:
                    description: One environment of one tenant.
                    properties:
                      environmentName:
                        description: One of its environments.
                        maxLength: 63
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                        type: string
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
                    - environmentName
                    type: object
                type: object
                x-kubernetes-validations:
                - message: needs exactly one of platformWide, tenant and tenantAndEnvironment,
                    or else a selector
                  rule: has(self.selector) || [has(self.platformWide), has(self.tenant),
                    has(self.tenantAndEnvironment)].exists_one(set, set)
                - message: needs exactly one of platformWide, tenant and tenantAndEnvironment,
                    or else a selector
                  rule: '!has(self.selector) || !has(self.platformWide) && !has(self.tenant)
                    && !has(self.tenantAndEnvironment)'
              targetProviders:
                description: Limits the policy to the fields of these providers. Empty
                  means all.
                items:
                  maxLength: 50
                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                  type: string
                maxItems: 16
                type: array
            required:
            - scope
            - options
            type: object
            x-kubernetes-validations:
            - fieldPath: .options
              message: alwaysAllow is for platformWide policies only
              rule: has(self.scope.platformWide) || self.options.all(k, !has(self.options[k].alwaysAllow))
          status:
            default:
              observedGeneration: -1
            description: What the operator last saw.
            properties:
              conditions:
                description: Ready, Stalled, and CatalogsChecked while a catalog cannot
                  be read.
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
              conflicts:
                description: Older policies of the same scope, or with a selector
                  that meets this one's, that win over this one.
                items:
                  properties:
                    option:
                      description: The option that both govern.
                      maxLength: 253
                      type: string
                    policy:
                      description: The other policy.
                      maxLength: 253
                      type: string
                  type: object
                maxItems: 100
                type: array
              namespaceCount:
                description: How many such namespaces there are.
                type: integer
              namespaces:
                description: The first of the namespaces in which a rule of this policy
                  wins.
                items:
                  maxLength: 63
                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                  type: string
                maxItems: 100
                type: array
              observedGeneration:
                description: The generation that this status describes.
                type: integer
              scope:
                description: 'The scope in short: * for the platform, a selector in
                  brackets, else the tenant and perhaps the environment.'
                maxLength: 253
                type: string
              staleReferences:
                description: The first of the values that their option's catalog does
                  not hold.
                items:
                  properties:
                    option:
                      description: The option.
                      maxLength: 253
                      type: string
                    value:
                      description: The value that is missing.
                      maxLength: 253
                      type: string
                  type: object
                maxItems: 100
                type: array
              violations:
                description: What the last audit found against its rules.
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
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
