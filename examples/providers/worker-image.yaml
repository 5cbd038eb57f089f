# Every provider's clusters name their image in the same field. Whose it is follows from the ProviderConfig that a
# cluster refers to, so a TenantPolicy with targetProviders can curate it for one of them.
apiVersion: tenantry.dev/v1alpha1
kind: OptionType
metadata: {name: worker-image}
spec:
  description: The image that a cluster's workers boot from.
  comparison: image
  fields:
    - group: butler.butlerlabs.dev
      resource: tenantclusters
      path: spec.workers.machineTemplate.os.imageRef
      providerFrom:
        path: spec.providerConfigRef.name
        providers: [nutanix, harvester]
        lookup:
          group: butler.butlerlabs.dev
          resource: providerconfigs
          namespacePath: spec.providerConfigRef.namespace
          path: spec.provider
