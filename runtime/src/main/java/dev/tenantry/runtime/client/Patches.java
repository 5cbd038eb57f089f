package dev.tenantry.runtime.client;

import dev.tenantry.api.Json;
import dev.tenantry.common.Owned;
import dev.tenantry.common.PatchOp;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.util.List;

/** Patches that are sent as written, where the client would first read the object or compute a difference. */
public final class Patches {
    private Patches() {}

    public static <T extends HasMetadata> T json(KubernetesClient client, T object, List<PatchOp> patch) {
        return client.resource(object).patch(context(PatchType.JSON), Json.write(patch));
    }

    public static <T extends HasMetadata> T merge(KubernetesClient client, T object, Object patch) {
        return client.resource(object).patch(context(PatchType.JSON_MERGE), Json.write(patch));
    }

    private static PatchContext context(PatchType type) {
        return new PatchContext.Builder()
                .withPatchType(type)
                .withFieldManager(Owned.MANAGER)
                .build();
    }
}
