# Refuses a Tenant whose LimitRange or ResourceQuota the API server would not take. These are no rules of the CRD
# because before 1.34 the API server prices a quantity at the size of a whole request, and refuses the CRD as too costly.
matchConstraints:
  resourceRules:
    - {apiGroups: [tenantry.dev], apiVersions: ["*"], resources: [tenants, tenantclasses], operations: [CREATE, UPDATE], scope: Cluster}
matchConditions:
  - name: spec-changes
    expression: has(object.spec) && (oldObject == null || object.?spec != oldObject.?spec)
variables:
  - name: layers
    expression: >-
      [{'path': dyn('spec'), 'settings': object.spec}] + object.spec.?environments.orValue([])
        .map(each, {'path': dyn('spec.environments[' + each.name + ']'), 'settings': dyn(each)})
  - name: ordered
    expression: >-
      [['min', 'max'], ['min', 'default'], ['min', 'defaultRequest'],
        ['default', 'max'], ['defaultRequest', 'max'], ['defaultRequest', 'default']]
  - name: counts
    expression: >-
      ['pods', 'secrets', 'configmaps', 'services', 'services.nodeports', 'services.loadbalancers',
        'persistentvolumeclaims', 'replicationcontrollers', 'resourcequotas']
  - name: disorder
    expression: >-
      variables.layers.map(layer, [0, 1, 2].map(i, layer.settings.?limitRange.?limits[?i].hasValue(),
        [layer.settings.limitRange.limits[i]].map(limit, variables.ordered.map(pair,
          pair[0] in limit && pair[1] in limit && limit[pair[0]].exists(k, k in limit[pair[1]]
            && quantity(string(limit[pair[0]][k])).isGreaterThan(quantity(string(limit[pair[1]][k])))),
          string(layer.path) + '.limitRange.limits[' + string(i) + '].' + pair[0]
            + ': must not be greater than ' + pair[1] + '. '
        ).join()).join()).join()).join()
  - name: fractions
    expression: >-
      variables.layers.map(layer, ['quota', 'namespaceQuota'].map(field,
        layer.settings[?field].?hard.orValue({}).map(k,
          (k.contains('/') && !k.endsWith('/requests.storage') || k in variables.counts)
            && !quantity(string(layer.settings[field].hard[k])).isInteger(),
          string(layer.path) + '.' + field + '.hard.' + string(k) + ': must be a whole number. '
      ).join()).join()).join()
validations:
  - expression: variables.disorder == ''
    messageExpression: variables.disorder
    message: the bounds and defaults of a limitRange are out of order

  - expression: variables.fractions == ''
    messageExpression: variables.fractions
    message: a count of objects in a quota must be a whole number
