package dev.tenantry.kube;

import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.apiextensions.v1.CustomResourceDefinition;
import io.fabric8.kubernetes.client.KubernetesClient;

/** Deleting a CRD deletes all its objects, but nobody meant by it what deleting each one would do. */
public final class Crds {
    private Crds() {}

    /** Asks the API server, as a cache could hear of the objects' deletion first. */
    public static boolean isGoing(KubernetesClient client, Class<? extends HasMetadata> kind) {
        CustomResourceDefinition crd = client.resources(CustomResourceDefinition.class)
                .withName(HasMetadata.getFullResourceName(kind))
                .get();
        return crd == null || crd.isMarkedForDeletion();
    }
}
