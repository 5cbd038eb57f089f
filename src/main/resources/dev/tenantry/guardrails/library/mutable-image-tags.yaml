aboutContent: true
parameters:
  tags: [latest]
  requireDigest: false
  systemNamespaces: ["kube-*", "openshift-*"]
rules:
  - {apiGroups: [""], resources: [pods, pods/ephemeralcontainers], operations: [CREATE, UPDATE]}
validations:
  # The pair is the Pod's containers after the request and before it.
  - expression: >-
      $inSystemNamespace || [[object, oldObject].map(pod, pod == null ? [] :
          dyn(pod).spec.containers + dyn(pod).spec.?initContainers.orValue([]) + dyn(pod).spec.?ephemeralContainers.orValue([]))
      ].all(pair, pair[0].all(c, c.image.contains('@')
        || !variables.params.requireDigest && [c.image.find(':[^:/]+$')].all(tag,
          tag != '' && !variables.params.tags.exists(pattern, tag.substring(1).matches($glob)))
        || pair[1].exists(old, old.name == c.name && old.image == c.image)))
    messageExpression: >-
      variables.params.requireDigest ? 'an image needs a digest' :
      'an image needs a digest, or a tag other than ' + variables.params.tags.map(tag, string(tag)).join(', ')
