package dev.tenantry.tenant;

import dev.tenantry.api.Tenant;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.apiextensions.v1.CustomResourceDefinition;
import io.fabric8.kubernetes.client.KubernetesClient;

/** Deleting the CRD deletes every Tenant, but nobody meant each one's deletion policy by it. */
public final class TenantCrd {
    private TenantCrd() {}

    /** Asks the API server, as a cache could hear of the Tenants' deletion first. */
    public static boolean isGoing(KubernetesClient client) {
        CustomResourceDefinition crd = client.resources(CustomResourceDefinition.class)
                .withName(HasMetadata.getFullResourceName(Tenant.class))
                .get();
        return crd == null || crd.isMarkedForDeletion();
    }
}
