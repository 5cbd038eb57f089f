kind: Tenant
metadata: {name: solar}
spec: {namespaces: [{name: solar-main}]}
---
kind: OptionType
metadata: {name: machine-image}
spec:
  fields:
    - {group: example.com, resource: machines, path: spec.image, providerFrom: {path: spec.provider, providers: [nutanix, harvester]}}
---
kind: TenantPolicy
metadata: {name: on-nutanix}
spec:
  scope: {platformWide: {}}
  targetProviders: [nutanix]
  enforcement: Deny
  options:
    machine-image: {mode: allowList, values: [rocky]}
---
kind: TenantPolicy
metadata: {name: platform}
spec:
  scope: {platformWide: {}}
  enforcement: Deny
  options:
    storage-class: {mode: pin, values: [fast]}
    ingress-class: {mode: pin, values: [nginx]}
    runtime-class: {mode: default, default: runc}
    image: {mode: denyList, values: [docker.io/library/redis]}
---
group: example.com
resource: machines
metadata: {name: of-that-provider}
spec: {provider: nutanix, image: ubuntu}
---
group: example.com
resource: machines
metadata: {name: of-another-provider}
spec: {provider: harvester, image: ubuntu}
---
group: example.com
resource: machines
metadata: {name: that-does-not-tell}
spec: {image: ubuntu}
---
resource: persistentvolumeclaims
metadata: {name: right-class-by-annotation, annotations: {volume.beta.kubernetes.io/storage-class: fast}}
spec: {}
---
group: networking.k8s.io
resource: ingresses
metadata: {name: wrong-class-by-annotation, annotations: {kubernetes.io/ingress.class: traefik}}
spec: {}
---
resource: pods
metadata: {name: beside-a-default}
spec: {runtimeClassName: gvisor, containers: [{image: nginx}]}
---
resource: pods
metadata: {name: unreadable-image}
spec: {containers: [{image: "No Image"}]}
