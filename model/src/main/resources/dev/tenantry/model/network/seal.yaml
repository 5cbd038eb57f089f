# NetworkPolicies add up, so in a sealed namespace each rule of one must lie within something that the operator's allow.
# Seal writes those as lines of five parts: direction | any, pods or block | namespace labels or range | Pod labels | ports

split: $lines.split('\n').map(line, line.split('|'))

# Whether $selector picks only what has all of the labels $wanted. Only matchLabels and In demand a label.
demands: >-
  ($wanted == '' || $wanted.split(',').map(pair, pair.split('=')).all(label,
    $selector.?matchLabels[?label[0]] == optional.of(label[1])
    || $selector.?matchExpressions.orValue([]).exists(e,
      e.key == label[0] && e.operator == 'In' && e.values.all(value, value == label[1]))))

portsWithin: >-
  (way[4] == '' || size(rule.?ports.orValue([])) > 0 && rule.ports.all(port, way[4].split(',').exists(open,
    open == port.?protocol.orValue('TCP') + '/'
    || open == port.?protocol.orValue('TCP') + '/' + string(port.?port.orValue(dyn('')))
      + (has(port.endPort) ? '-' + string(port.endPort) : ''))))

# The fields, of ingress and egress, that allow more. A rule without peers has one that is everyone.
widening: >-
  [['Ingress', 'ingress', 'from'], ['Egress', 'egress', 'to']].filter(side,
    side[0] in object.spec.?policyTypes.orValue([]) && dyn(object.spec)[?side[1]].orValue([]).exists(rule,
      (size(rule[?side[2]].orValue([])) == 0 ? dyn([{}]) : rule[side[2]]).exists(peer,
        !(has(peer.podSelector) && !has(peer.namespaceSelector))
        && !$ways.exists(way, way[0] == side[0]
          && (way[1] == 'any'
            || way[1] == 'block' && has(peer.ipBlock) && peer.ipBlock.cidr == way[2]
            || way[1] == 'pods' && has(peer.namespaceSelector) && $namespacesWithin && $podsWithin)
          && $portsWithin)))
  ).map(side, side[1])
