package dev.tenantry.kube;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tenantry.api.Json;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Patches that are sent as written, where the client would first read the object or compute a difference. */
public final class Patches {
    public static final String MANAGER = "tenantry";

    /** A JSON Patch operation. */
    public record Op(
            String op,
            String path,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            Object value) {
        public static Op set(String pointer, Object value) {
            return new Op("add", pointer, value);
        }

        public static Op remove(String pointer) {
            return new Op("remove", pointer, null);
        }

        /** Null stands for an absent field. */
        public static Op test(String pointer, @Nullable Object value) {
            return new Op("test", pointer, value);
        }
    }

    private Patches() {}

    public static <T extends HasMetadata> T json(KubernetesClient client, T object, List<Op> patch) {
        return client.resource(object).patch(context(PatchType.JSON), Json.write(patch));
    }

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
        var patch = List.of(Op.test("/metadata/uid", object.getMetadata().getUid()), Op.set("/status", status));
        return client.resource(object).subresource("status").patch(context(PatchType.JSON), Json.write(patch));
    }

    private static PatchContext context(PatchType type) {
        return new PatchContext.Builder()
                .withPatchType(type)
                .withFieldManager(MANAGER)
                .build();
    }
}
