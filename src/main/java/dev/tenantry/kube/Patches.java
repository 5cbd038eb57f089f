package dev.tenantry.kube;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import dev.tenantry.api.Json;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.util.List;
import java.util.Map;

/** Patches that are sent as written, where the client would first read the object or compute a difference. */
public final class Patches {
    public static final String MANAGER = "tenantry";

    private Patches() {}

    public static <T extends HasMetadata> T merge(KubernetesClient client, T object, Object patch) {
        return client.resource(object).patch(context(PatchType.JSON_MERGE), Json.write(patch));
    }

    public static void mergeIfPresent(KubernetesClient client, HasMetadata object, Object patch) {
        try {
            merge(client, object, patch);
        } catch (KubernetesClientException e) {
            if (e.getCode() != HTTP_NOT_FOUND) {
                throw e;
            }
        }
    }

    /** Replaces the whole status, unless the name now belongs to another object. */
    static <T extends HasMetadata> T replaceStatus(KubernetesClient client, T object, Object status) {
        var patch = List.of(
                Map.of(
                        "op",
                        "test",
                        "path",
                        "/metadata/uid",
                        "value",
                        object.getMetadata().getUid()),
                Map.of("op", "add", "path", "/status", "value", status));
        return client.resource(object).subresource("status").patch(context(PatchType.JSON), Json.write(patch));
    }

    private static PatchContext context(PatchType type) {
        return new PatchContext.Builder()
                .withPatchType(type)
                .withFieldManager(MANAGER)
                .build();
    }
}
