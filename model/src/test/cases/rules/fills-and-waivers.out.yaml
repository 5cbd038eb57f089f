solar-main:
  labels:
    priority-class.rules.tenantry.dev/fill: ''
    runtime-class.rules.tenantry.dev/fill: sixty-three-characters-ooooooooooooooooooooooooooooooooooooooo3
  annotations:
    external-ip.rules.tenantry.dev/deny: no TenantPolicy allows any external-ip here
    external-ip.rules.tenantry.dev/rule: '{"rule":{"option":"external-ip","mode":"allowList","enforcement":"Deny","comparison":"cidr","values":[],"patterns":[],"alwaysAllow":[]},"ownValues":0}'
    hostname.rules.tenantry.dev/deny: TenantPolicy "platform" pins hostname to "*.example.com"
    hostname.rules.tenantry.dev/pinned: 'true'
    hostname.rules.tenantry.dev/rule: '{"rule":{"option":"hostname","mode":"pin","enforcement":"Deny","comparison":"hostname","values":[],"patterns":[],"alwaysAllow":[],"policy":"platform"},"ownValues":1}'
    hostname.rules.tenantry.dev/values: '*.example.com'
    priority-class.rules.tenantry.dev/default: sixty-four-characters-ooooooooooooooooooooooooooooooooooooooooo4
    priority-class.rules.tenantry.dev/deny: TenantPolicy "platform" pins priority-class to "sixty-four-characters-ooooooooooooooooooooooooooooooooooooooooo4"
    priority-class.rules.tenantry.dev/pinned: 'true'
    priority-class.rules.tenantry.dev/rule: '{"rule":{"option":"priority-class","mode":"pin","enforcement":"Deny","comparison":"exact","values":[],"patterns":[],"alwaysAllow":[],"default":"sixty-four-characters-ooooooooooooooooooooooooooooooooooooooooo4","policy":"platform"},"ownValues":1}'
    priority-class.rules.tenantry.dev/values: sixty-four-characters-ooooooooooooooooooooooooooooooooooooooooo4
    runtime-class.rules.tenantry.dev/default: sixty-three-characters-ooooooooooooooooooooooooooooooooooooooo3
    runtime-class.rules.tenantry.dev/deny: TenantPolicy "platform" pins runtime-class to "sixty-three-characters-ooooooooooooooooooooooooooooooooooooooo3"
    runtime-class.rules.tenantry.dev/pinned: 'true'
    runtime-class.rules.tenantry.dev/rule: '{"rule":{"option":"runtime-class","mode":"pin","enforcement":"Deny","comparison":"exact","values":[],"patterns":[],"alwaysAllow":[],"default":"sixty-three-characters-ooooooooooooooooooooooooooooooooooooooo3","policy":"platform"},"ownValues":1}'
    runtime-class.rules.tenantry.dev/values: sixty-three-characters-ooooooooooooooooooooooooooooooooooooooo3
    service-type.rules.tenantry.dev/deny: TenantPolicy "platform" pins service-type to "ClusterIP"; Waiver "ports" allows
      "NodePort" until 2028-01-01T00:00:00Z
    service-type.rules.tenantry.dev/pinned: 'true'
    service-type.rules.tenantry.dev/rule: '{"rule":{"option":"service-type","mode":"pin","enforcement":"Deny","comparison":"exact","values":[],"patterns":[],"alwaysAllow":[],"policy":"platform","waivers":[{"name":"ports","values":["NodePort"],"expires":"2028-01-01T00:00:00Z"}]},"ownValues":1}'
    service-type.rules.tenantry.dev/values: ClusterIP
    service-type.rules.tenantry.dev/waived: 2028-01-01T00:00:00Z NodePort
