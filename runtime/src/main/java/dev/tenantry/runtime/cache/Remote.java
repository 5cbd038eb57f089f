package dev.tenantry.runtime.cache;

import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.List;

/** The API server's side of a {@link Cache}. What it answers is cut down to the cache's digest as it is read. */
public record Remote<T extends HasMetadata>(RawClient raw, Class<T> kind, Digest digest) {

    /** Past the cache, which may lack the last writes. */
    public List<T> list(String namespace) {
        var found = new ArrayList<T>();
        raw.list(Query.all(ResourceType.of(kind)).in(namespace), object -> found.add(bind(digest.read(object))));
        return found;
    }

    /** The object as it is now, by another digest. */
    public T read(T object, Digest wanted) {
        return raw.send("GET", path(object), RawClient.JSON, null, found -> bind(wanted.read(found)));
    }

    /** The same, but it keeps all of an answer that may be sent back. */
    Remote<T> whole() {
        return new Remote<>(raw, kind, Digest.WITHOUT_OWNERS);
    }

    T create(T object) {
        String all = ResourceType.of(kind).path(object.getMetadata().getNamespace());
        return write("POST", all + "?", new RawClient.Body(RawClient.JSON, object));
    }

    T update(T object) {
        return write("PUT", path(object) + "?", new RawClient.Body(RawClient.JSON, object));
    }

    /** A server-side apply, which takes its fields from whoever has them. */
    T apply(T object) {
        return write("PATCH", path(object) + "?force=true&", new RawClient.Body(RawClient.APPLY_PATCH, object));
    }

    T patch(T object, String subresource, RawClient.Body body) {
        return write("PATCH", path(object) + subresource + "?", body);
    }

    private T write(String method, String pathAndQuery, RawClient.Body body) {
        return raw.send(
                method,
                pathAndQuery + "fieldManager=" + Owned.MANAGER,
                RawClient.JSON,
                body,
                written -> bind(digest.read(written)));
    }

    T bind(TokenBuffer object) {
        return raw.client().getKubernetesSerialization().convertValue(object, kind);
    }

    /** The name is one that the API server has stored, or that was planned. A RoleBinding's can be longer than an {@link ObjectKey}'s. */
    private String path(T object) {
        return ResourceType.of(kind)
                .path(object.getMetadata().getNamespace(), object.getMetadata().getName());
    }
}
