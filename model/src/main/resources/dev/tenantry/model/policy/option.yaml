# The CEL that options are compiled from. FieldCel fills in the $names, and joins the pieces along a field's path.
# CEL has no `let` here, so `[x].all(name, ...)` and `[x].map(name, ...)[0]` give x a name.

# Whether the string $value is among a rule's $values, or matches its $pattern. One for each Comparison.

EXACT: >-
  $value.replace('\\', '\\\\').replace('\n', '\\n') in $values || $matches

HOSTNAME: >-
  [$value.lowerAscii()].all(host, host in $values
    || [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].exists(n,
      n < size(host.split('.')) && '*.' + host.split('.', n + 1)[n] in $values))
  || $matches

# The image's own prefixes are looked up in the list, so the cost hardly grows with the list. The second line
# settles most images as they are written; the rest are first spelled out as a container runtime would.
IMAGE: >-
  [$value.split('/')].all(raw,
    size(raw) > 2 && raw[0] + '/' + raw[1] in $values || size(raw) > 1 && raw[0] in $values
    || [size(raw) > 1 && raw[0].matches('[.:A-Z]|^localhost$')].all(qualified,
      [qualified && raw[0].lowerAscii() != 'index.docker.io' ? raw[0].lowerAscii() : 'docker.io'].all(registry,
        [qualified ? $value.substring(size(raw[0]) + 1) : $value].all(path,
          [registry + (registry == 'docker.io' && !path.contains('/') ? '/library/' : '/') + path].all(image,
            [image.find('^[^/]+/[^:@]*')].all(name,
              name in $values || image in $values
              || [1, 2, 3, 4, 5, 6, 7, 8].exists(n, n < size(name.split('/'))
                && name.substring(0, size(name) - size(name.split('/', n + 1)[n]) - 1) in $values))
            || $pattern in variables.rules && image.matches(variables.rules[$pattern]))))))

# A line is "range first last", with keys as in AddressRange. Ranges nest, so one lies within another that holds
# its address and has no more bits.
CIDR: >-
  [$value.split('/')].all(parts, [
    parts[0].contains('.')
      ? '4' + parts[0].split('.').map(octet, '000'.substring(size(octet)) + octet).join('')
      : [parts[0].lowerAscii().split('::').map(half,
          half.split(':').filter(group, group != '').map(group, '0000'.substring(size(group)) + group).join(''))
        ].map(halves, '6' + halves[0] + '00000000000000000000000000000000'.substring(size(halves.join('')))
          + (size(halves) > 1 ? halves[1] : ''))[0]
  ].all(key, $values.exists(line, [line.split(' ')].all(range, range[1] <= key && key <= range[2]
    && (size(parts) == 1 || int(parts[1]) >= int(range[0].split('/')[?1].orValue(key.startsWith('4') ? '32' : '128')))))))
  || $matches

# Whether it can be looked up at all.
readableEXACT: "true"
readableHOSTNAME: "true"
readableIMAGE: $value.matches($wellFormedImage)
readableCIDR: $value.matches($wellFormedAddress)

# It is among the allowed, or there is a deny list and it is not on that. One lookup serves both, as they are long.
allowed: >-
  $readable && ($bars in variables.rules ? [true, false] : [false]).exists(barred,
    [barred ? $barredValues : $values].all(lines, $listed) != barred)

matches: $pattern in variables.rules && $value.matches(variables.rules[$pattern])

lines: >-
  $key in variables.rules ? variables.rules[$key].split('\n') : []

# The API server's clock shows in a new object. An older one keeps the Waivers of its day until the operator ends them.
linesAndWaived: >-
  ($lines) + ($waived in variables.rules ? variables.rules[$waived].split('\n')
    .map(line, line.substring(0, 20) > string(dyn(object.metadata).creationTimestamp), line.substring(21)) : [])

# What Kubernetes would have put into the pull policy of $image.
impliedPullPolicy: >-
  ($image.matches($alwaysPulled) ? 'Always' : 'IfNotPresent')

# Whether a field is acceptable. `v` is its value, or null.
fieldPasses: >-
  [$field].all(v, (v == null ? $mayBeUnset : $allowed) || $excused)

# An update may keep a value as often as the old object had it in that field.
notNew: >-
  $isUpdate && $countInObject <= $countInOld

# The end of the message, or '' if there is nothing to say.
fieldFault: >-
  $passes ? '' : $path + ' is ' + [$field].map(v,
    v == null ? $notSet : strings.quote(string(v).find('^(?s).{0,400}')))[0]

listFault: >-
  [$list.map($element, $fault)].map(faults, faults.join('') == '' ? '' :
    $path + '[' + string(faults.map(f, f != '').indexOf(true)) + ']' + faults.filter(f, f != '')[0])[0]

message: >-
  $passes ? '' : $wording + '; ' + $faults.filter(f, f != '')[0]

# The pieces of the mutating policies, for FillCompiler.

rules: $rules

# What an older object already left open stays open.
pointerToFill: >-
  (($isUnset ? !($existed && $wasUnset) : !($existed) && $isImplied) && $field != variables.rules[$key] ? $pointer + '\n' : '')

patches: >-
  ($applies && $key in variables.rules ? $pointers : '').split('\n')
    .map(pointer, pointer != '', JSONPatch{op: 'add', path: pointer, value: variables.rules[$key]})

# These two came from the class that is being replaced. The API server works them out again after a change.
priorityPatches: >-
  [$patches].map(patches, patches + ['priority', 'preemptionPolicy']
    .map(field, size(patches) > 0 && field in dyn(object.spec), JSONPatch{op: 'remove', path: '/spec/' + field}))[0]
