package dev.tenantry.inspect.overview;

import dev.tenantry.api.Form;
import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantResource;
import dev.tenantry.common.ResourceType;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists in pages, and keeps of each object only what a report needs. Tenants decide how large their objects are. */
final class LeanLists {
    private static final int MOST_SUBJECTS = 200;

    private static final Digest LABELLED = Digest.EVERYTHING
            .onlyKeys(
                    "metadata",
                    Set.of(
                            "name",
                            "namespace",
                            "uid",
                            "generation",
                            "creationTimestamp",
                            "deletionTimestamp",
                            "labels",
                            "annotations")::contains)
            .onlyKeys("metadata.labels", key -> key.contains(Keys.GROUP + "/"))
            .onlyKeys(
                    "metadata.annotations",
                    key -> key.contains(Keys.GROUP + "/") && !key.equals(Keys.RECONCILE_REQUESTED));

    private static final Map<Class<?>, Digest> BY_KIND = Map.of(
            TenantResource.class,
                    LABELLED.onlyKeys("", key -> !key.equals("spec")).onlyKeys("status", key -> !key.equals("items")),
            RoleBinding.class,
                    LABELLED.onlyFirst("subjects", MOST_SUBJECTS).cutting("name", Form.OBJECT_NAME.maxLength()));

    private LeanLists() {}

    /** Without a {@code namespace}, in all. Empty if the caller may not list them, or the kind is not served. */
    static <T extends HasMetadata> Optional<List<T>> list(
            KubernetesClient client, Class<T> kind, @Nullable String namespace, String selector) {
        return list(
                client,
                kind,
                Query.all(ResourceType.of(kind)).in(namespace).labelled(selector),
                BY_KIND.getOrDefault(kind, LABELLED));
    }

    /** With all labels, which selectors go by. */
    static <T extends HasMetadata> Optional<List<T>> whole(KubernetesClient client, Class<T> kind) {
        return list(client, kind, Query.all(ResourceType.of(kind)), Digest.WITHOUT_OWNERS);
    }

    private static <T> Optional<List<T>> list(KubernetesClient client, Class<T> kind, Query query, Digest digest) {
        return Reads.ifAllowed(() -> {
            var found = new ArrayList<T>();
            new RawClient(client).list(query, object -> found.add(digest.read(object, kind)));
            return found;
        });
    }

    static <T extends HasMetadata> Optional<List<T>> all(KubernetesClient client, Class<T> kind) {
        return list(client, kind, null, "");
    }
}
