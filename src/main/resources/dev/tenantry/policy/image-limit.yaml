# Past these limits, looking the images up could exceed what CEL may spend on one expression.
validations:
  - expression: >-
      size(object.spec.containers) < 8 && !has(object.spec.initContainers)
      || oldObject != null || !('image.rules.tenantry.dev/deny' in variables.rules)
      || [object.spec.containers + object.spec.?initContainers.orValue([])].all(all,
        size(all) <= 80 && all.map(c, size(c.image)).sum() <= 16384)
    message: under an image rule, a Pod has at most 80 containers, whose images have at most 16,384 characters together
