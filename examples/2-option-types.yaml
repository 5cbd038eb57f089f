# Options of your own, here for a cluster-provisioning kind with fields for each provider.
# They can be applied before that kind's CRD is.
apiVersion: tenantry.dev/v1alpha1
kind: OptionType
metadata:
  name: machine-image
spec:
  description: The image that a cluster's nodes boot from.
  fields:
    - provider: nutanix
      group: butler.butlerlabs.dev
      resource: tenantclusters
      path: spec.infrastructureOverride.nutanix.imageUUID
    - provider: harvester
      group: butler.butlerlabs.dev
      resource: tenantclusters
      path: spec.infrastructureOverride.harvester.imageName
---
apiVersion: tenantry.dev/v1alpha1
kind: OptionType
metadata:
  name: network
spec:
  description: The network that a cluster's nodes join.
  fields:
    - provider: nutanix
      group: butler.butlerlabs.dev
      resource: tenantclusters
      path: spec.infrastructureOverride.nutanix.subnetUUID
    - provider: harvester
      group: butler.butlerlabs.dev
      resource: tenantclusters
      path: spec.infrastructureOverride.harvester.networkName
---
apiVersion: tenantry.dev/v1alpha1
kind: OptionType
metadata:
  name: cluster
spec:
  description: The Nutanix cluster that the machines run on.
  fields:
    - provider: nutanix
      group: butler.butlerlabs.dev
      resource: tenantclusters
      path: spec.infrastructureOverride.nutanix.clusterUUID
---
apiVersion: tenantry.dev/v1alpha1
kind: OptionType
metadata:
  name: storage-container
spec:
  description: The Nutanix storage container that holds the machines' disks.
  fields:
    - provider: nutanix
      group: butler.butlerlabs.dev
      resource: tenantclusters
      path: spec.infrastructureOverride.nutanix.storageContainerUUID
