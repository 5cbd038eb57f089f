package dev.tenantry.cli;

import dev.tenantry.inspect.overview.ReadableFleet;
import io.fabric8.kubernetes.client.KubernetesClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** Which tenants a command is about. */
final class TenantArgument {
    @Parameters(arity = "0..1", paramLabel = "TENANT", description = "Default: all that you may read.")
    private @Nullable String name;

    ReadableFleet read(KubernetesClient client) {
        ReadableFleet fleet = ReadableFleet.read(client, name == null ? null : ClusterFlags.checked("tenant", name));
        if (fleet.tenants().isEmpty() && !fleet.whole()) {
            throw new IllegalStateException("missing permission: you may not list Tenants, and none names you; or "
                    + NoTenant.SETTING + " is off");
        }
        return fleet;
    }
}
