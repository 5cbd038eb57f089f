# What GuardrailPlanner puts around every policy. None of it uses authorizer or namespaceObject, which Gatekeeper lacks.

# The namespace that a request is in, or about.
namespace: >-
  (request.resource.resource == 'namespaces' && request.resource.group == ''
    ? request.?name.orValue('') : request.?namespace.orValue(''))

# Each policy also refuses the creation of one OptionType, whose name tells its version and engine.
# The operator tries that as a dry run.
isProbeKind: >-
  (request.resource.resource == 'optiontypes' && request.resource.group == 'tenantry.dev' && request.operation == 'CREATE')

isExempt: >-
  $isOperator
  || request.resource.resource == 'guardrails' && request.resource.group == 'tenantry.dev'
  || $isControlPlane && (!($bindsControlPlane) || $namespace == $operatorNamespace)
  || request.userInfo.username.matches($exemptUsers)
  || $groups.exists(g, g.matches($exemptGroups))
  || $namespace != '' && $namespace.matches($exemptNamespaces)

applies: >-
  $isProbeKind ? request.?name.orValue('') == $probe : ($precondition) && !($isExempt)

# The API server's clock shows in a new object. An older one keeps the Waivers of its day until the operator ends them.
isWaived: >-
  $until[?$namespace].orValue('') > string(dyn(object == null ? oldObject : object).?metadata.?creationTimestamp.orValue(''))

# Whether the old object would fail a check if it were new.
failedAlready: >-
  request.operation == 'UPDATE' && ![dyn(oldObject)].all(object, [dyn(null)].all(oldObject, $check))

# An admin's own rule on Pods is about their content, whoever creates them.
createsAPod: >-
  request.operation == 'CREATE' && request.resource.resource == 'pods' && request.resource.group == ''
  && request.?subResource.orValue('') == ''

# For the library. `pattern` is a parameter in which * stands for any text.
glob: >-
  '^' + pattern.replace('.', '[.]').replace('*', '.*') + '$'

inSystemNamespace: >-
  variables.params.systemNamespaces.exists(pattern, $namespace.matches($glob))

# The spec of a Pod, or of the Pods that a workload makes.
podSpec: >-
  (request.resource.resource == 'pods' ? dyn(object).spec
    : request.resource.resource == 'cronjobs' ? dyn(object).spec.jobTemplate.spec.template.spec : dyn(object).spec.template.spec)
