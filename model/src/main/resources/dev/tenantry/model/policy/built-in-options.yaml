# `on` is resource.group. For `comparison`, `implied`, `unset` and `legacy`, see Comparison, Option and Site.

image:
  description: The registry or repository that an image comes from.
  comparison: image
  fields:
    - {on: pods, path: "spec.containers[*].image"}
    - {on: pods, path: "spec.initContainers[*].image"}
    - {on: pods, path: "spec.ephemeralContainers[*].image"}
    - {on: pods, path: "spec.volumes[*].image.reference"}

image-pull-policy:
  description: When a node pulls an image.
  implied: PULL_POLICY
  fields:
    - {on: pods, path: "spec.containers[*].imagePullPolicy", unset: FILLED}
    - {on: pods, path: "spec.initContainers[*].imagePullPolicy", unset: FILLED}
    - {on: pods, path: "spec.ephemeralContainers[*].imagePullPolicy", unset: FILLED}
    - {on: pods, path: "spec.volumes[*].image.pullPolicy", unset: FILLED}

priority-class:
  description: A Pod's PriorityClass.
  implied: DEFAULT_CLASS
  catalog: {group: scheduling.k8s.io, resource: priorityclasses}
  fields:
    - {on: pods, path: spec.priorityClassName, unset: FILLED}

runtime-class:
  description: A Pod's RuntimeClass.
  catalog: {group: node.k8s.io, resource: runtimeclasses}
  fields:
    - {on: pods, path: spec.runtimeClassName, unset: FILLED}

storage-class:
  description: A volume's StorageClass.
  implied: DEFAULT_CLASS
  catalog: {group: storage.k8s.io, resource: storageclasses}
  fields:
    - on: persistentvolumeclaims
      path: spec.storageClassName
      legacy: metadata.annotations["volume.beta.kubernetes.io/storage-class"]
      unset: FILLED
    # Left unset here, it is filled in the claim that the template becomes.
    - on: pods
      path: spec.volumes[*].ephemeral.volumeClaimTemplate.spec.storageClassName
      legacy: spec.volumes[*].ephemeral.volumeClaimTemplate.metadata.annotations["volume.beta.kubernetes.io/storage-class"]

volume-attributes-class:
  description: A volume's VolumeAttributesClass, which can change what its StorageClass gave it.
  catalog: {group: storage.k8s.io, resource: volumeattributesclasses}
  fields:
    - {on: persistentvolumeclaims, path: spec.volumeAttributesClassName, unset: FILLED}
    - {on: pods, path: "spec.volumes[*].ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName"}

# A toleration without a key tolerates every taint.
toleration:
  description: The keys of the taints that a Pod tolerates.
  fields:
    - {on: pods, path: "spec.tolerations[*].key", unset: REQUIRED}

ingress-class:
  description: An Ingress's IngressClass.
  implied: DEFAULT_CLASS
  catalog: {group: networking.k8s.io, resource: ingressclasses}
  fields:
    - on: ingresses.networking.k8s.io
      path: spec.ingressClassName
      legacy: metadata.annotations["kubernetes.io/ingress.class"]
      unset: FILLED

gateway-class:
  description: A Gateway's GatewayClass.
  catalog: {group: gateway.networking.k8s.io, resource: gatewayclasses}
  fields:
    - {on: gateways.gateway.networking.k8s.io, path: spec.gatewayClassName, unset: FILLED}

device-class:
  description: The DeviceClass that a ResourceClaim asks for.
  catalog: {group: resource.k8s.io, resource: deviceclasses}
  fields:
    - {on: resourceclaims.resource.k8s.io, path: "spec.devices.requests[*].exactly.deviceClassName", unset: FILLED}
    - {on: resourceclaims.resource.k8s.io, path: "spec.devices.requests[*].firstAvailable[*].deviceClassName", unset: FILLED}
    - {on: resourceclaims.resource.k8s.io, path: "spec.devices.requests[*].deviceClassName"}
    - {on: resourceclaimtemplates.resource.k8s.io, path: "spec.spec.devices.requests[*].exactly.deviceClassName", unset: FILLED}
    - {on: resourceclaimtemplates.resource.k8s.io, path: "spec.spec.devices.requests[*].firstAvailable[*].deviceClassName", unset: FILLED}
    - {on: resourceclaimtemplates.resource.k8s.io, path: "spec.spec.devices.requests[*].deviceClassName"}

# Never filled: an unset type arrives as ClusterIP, and changing that could expose a Service.
service-type:
  description: A Service's type.
  fields:
    - {on: services, path: spec.type}

external-ip:
  description: The ranges that a Service's external IPs may come from. With no rule, none.
  comparison: cidr
  fields:
    - {on: services, path: "spec.externalIPs[*]"}

hostname:
  description: The hostnames of Ingresses, Gateways and routes.
  comparison: hostname
  fields:
    - {on: ingresses.networking.k8s.io, path: "spec.rules[*].host", unset: UNBOUNDED}
    - {on: ingresses.networking.k8s.io, path: "spec.tls[*].hosts[*]"}
    - {on: gateways.gateway.networking.k8s.io, path: "spec.listeners[*].hostname"}
    - {on: listenersets.gateway.networking.k8s.io, path: "spec.listeners[*].hostname"}
    - {on: httproutes.gateway.networking.k8s.io, path: "spec.hostnames[*]"}
    - {on: grpcroutes.gateway.networking.k8s.io, path: "spec.hostnames[*]"}
    - {on: tlsroutes.gateway.networking.k8s.io, path: "spec.hostnames[*]"}
