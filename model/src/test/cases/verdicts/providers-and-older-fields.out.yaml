of-that-provider:
- 'refused: TenantPolicy "on-nutanix" limits machine-image to "rocky"; spec.image is "ubuntu"'
---
of-another-provider: []
---
that-does-not-tell:
- 'refused: TenantPolicy "on-nutanix" limits machine-image to "rocky"; spec.image is "ubuntu"'
---
right-class-by-annotation: []
---
wrong-class-by-annotation:
- 'refused: TenantPolicy "platform" pins ingress-class to "nginx"; metadata.annotations["kubernetes.io/ingress.class"] is
  "traefik"'
---
beside-a-default: []
---
unreadable-image:
- 'refused: TenantPolicy "platform" forbids image "docker.io/library/redis"; spec.containers[0].image is "No Image"'
