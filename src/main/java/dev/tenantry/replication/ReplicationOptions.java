package dev.tenantry.replication;

import dev.tenantry.api.ServiceAccountRef;
import io.fabric8.kubernetes.client.KubernetesClient;
import org.jspecify.annotations.Nullable;

/**
 * The operator's settings for replication.
 *
 * @param impersonating the client that impersonated requests go through
 * @param globalAccount whom a GlobalTenantResource acts as if it names nobody, instead of the chart's replicator
 * @param localAccount the same for a TenantResource, in its own namespace, instead of the owners' identity
 */
public record ReplicationOptions(
        KubernetesClient impersonating,
        int workers,
        @Nullable ServiceAccountRef globalAccount,
        @Nullable String localAccount) {}
