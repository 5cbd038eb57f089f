# Called only for a write that brings a name, so that an object which keeps its names can change while the operator is down.
name: $name
failurePolicy: $failurePolicy
sideEffects: NoneOnDryRun
timeoutSeconds: 10
namespaceSelector:
  matchLabels: {rules.tenantry.dev/unique-hostnames: $label}
matchConditions:
  - name: brings-a-name
    expression: >-
      [[object, oldObject].map(o, o == null ? dyn([]) :
        request.resource.resource == 'ingresses'
          ? dyn(o.?spec.?rules.orValue([]).map(rule, has(rule.host), [rule.host]))
            + o.?spec.?tls.orValue([]).map(tls, tls.?hosts.orValue([]))
          : dyn(o.?spec.?listeners.orValue([]).map(listener, has(listener.hostname), [listener.hostname]))
            + [o.?spec.?hostnames.orValue([])])
      ].exists(names, names[0] != names[1]
        && names[0].exists(some, some.exists(name, !names[1].exists(earlier, name in earlier))))
      && $caller
