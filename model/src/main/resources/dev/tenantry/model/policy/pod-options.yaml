# The built-in options on Pods, where speed counts. The API server evaluates every message as well as every
# validation, so they share one of each, behind a shortcut that most compliant Pods take.
variables:
  - name: images
    expression: variables.rules[?'image.$domain/values'].orValue('').split('\n', 18)
  - name: pullPolicies
    expression: variables.rules[?'image-pull-policy.$domain/values'].orValue('').split('\n')

  # It may be false for a compliant Pod, but never true for another.
  - name: plainlyCompliant
    expression: >-
      oldObject == null
      && (!has(object.spec.volumes) || object.spec.volumes.all(v, !has(dyn(v).image) && !has(v.ephemeral)))
      && (!('priority-class.$domain/$trigger' in variables.rules)
        || (has(object.spec.priorityClassName)
          ? object.spec.priorityClassName in
            variables.rules[?'priority-class.$domain/values'].orValue('').split('\n')
          : !('priority-class.$domain/pinned' in variables.rules)))
      && (!('runtime-class.$domain/$trigger' in variables.rules)
        || (has(object.spec.runtimeClassName)
          ? object.spec.runtimeClassName in
            variables.rules[?'runtime-class.$domain/values'].orValue('').split('\n')
          : !('runtime-class.$domain/pinned' in variables.rules)))
      && (!('toleration.$domain/$trigger' in variables.rules)
        || [variables.rules[?'toleration.$domain/values'].orValue('').split('\n')].all(keys,
          object.spec.?tolerations.orValue([]).all(t, has(t.key) && t.key in keys)))
      && (has(object.spec.initContainers) ? object.spec.containers + object.spec.initContainers : object.spec.containers)
        .all(c,
          (!('image-pull-policy.$domain/$trigger' in variables.rules) || c.imagePullPolicy in variables.pullPolicies)
          && (!('image.$domain/$trigger' in variables.rules)
            || size(variables.images) < 18 && c.image.matches($wellFormedImage)
              && variables.images.exists(prefix, c.image.startsWith(prefix + '/') && prefix != '')))

  # Past these limits, looking the images up could exceed what CEL may spend on one expression.
  - name: withinLimits
    expression: >-
      oldObject != null || !('image.$domain/$trigger' in variables.rules)
      || [object.spec.containers + object.spec.?initContainers.orValue([])].all(all,
        size(all) <= 80 && all.map(c, size(c.image)).sum() <= 16384)
  - name: optionsPass
    expression: variables.withinLimits && $allPass
  - name: optionsFault
    expression: >-
      !variables.withinLimits
      ? 'under an image rule, a Pod has at most 80 containers, whose images have at most 16,384 characters together'
      : $firstFault
validations:
  - expression: variables.plainlyCompliant || variables.optionsPass
    messageExpression: "variables.plainlyCompliant || variables.optionsPass ? '' : variables.optionsFault"
    message: a TenantPolicy does not allow this Pod
