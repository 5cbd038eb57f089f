package dev.tenantry.kube;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Status;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;

/** Makes clients that know Tenantry's kinds. */
public final class Clients {
    private Clients() {}

    /** A client that skips {@code managedFields} as it reads: they are most of a small object's bytes. */
    public static KubernetesClient lean(Config config) {
        config.setUserAgent(Patches.MANAGER); // Also the field manager of creates and updates.
        var mapper = new ObjectMapper().addMixIn(ObjectMeta.class, WithoutManagedFields.class);
        // Kinds are registered as they are watched, not all up front. Status is how a watch says that it must relist.
        var serialization = new KubernetesSerialization(mapper, false);
        serialization.registerKubernetesResource("v1", "Status", Status.class);
        return new KubernetesClientBuilder()
                .withConfig(config)
                .withKubernetesSerialization(serialization)
                .build();
    }

    /** The API server's own words for a failure, without the client's account of the request. */
    public static String describe(Throwable failure) {
        if (failure instanceof KubernetesClientException refusal
                && refusal.getStatus() != null
                && refusal.getStatus().getMessage() != null) {
            return refusal.getStatus().getMessage();
        }
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
    }

    @JsonIgnoreProperties("managedFields")
    private interface WithoutManagedFields {}
}
