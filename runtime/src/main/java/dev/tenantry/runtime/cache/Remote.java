package dev.tenantry.runtime.cache;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The API server's side of a {@link Cache}. What it answers is cut down to the cache's digest as it is read. */
public record Remote<T extends HasMetadata>(RawClient raw, Class<T> kind, Digest digest) {
    private static final String AS_OPERATOR = "?fieldManager=" + Owned.MANAGER;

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
        return write("POST", all, new RawClient.Body(RawClient.JSON, object));
    }

    T update(T object) {
        return write("PUT", path(object), new RawClient.Body(RawClient.JSON, object));
    }

    /** A server-side apply, which takes its fields from whoever has them. */
    T apply(T object) {
        return send(
                "PATCH", path(object) + AS_OPERATOR + "&force=true", new RawClient.Body(RawClient.APPLY_PATCH, object));
    }

    T patch(T object, String subresource, RawClient.Body body) {
        return write("PATCH", path(object) + subresource, body);
    }

    /** Takes its finalizers away too. It does no harm if the object is gone already. */
    void delete(T object) {
        var options = new RawClient.Body(RawClient.JSON, Map.of("propagationPolicy", "Background"));
        try {
            raw.send("DELETE", path(object), RawClient.JSON, options, JsonParser::skipChildren);
            if (!object.getFinalizers().isEmpty()) {
                patch(
                        object,
                        "",
                        new RawClient.Body(RawClient.MERGE_PATCH, Map.of("metadata", Map.of("finalizers", List.of()))));
            }
        } catch (KubernetesClientException e) {
            if (e.getCode() != HTTP_NOT_FOUND) {
                throw e;
            }
        }
    }

    private T write(String method, String path, RawClient.Body body) {
        return send(method, path + AS_OPERATOR, body);
    }

    private T send(String method, String uri, RawClient.Body body) {
        return raw.send(method, uri, RawClient.JSON, body, written -> bind(digest.read(written)));
    }

    T bind(TokenBuffer object) {
        return raw.client().getKubernetesSerialization().convertValue(object, kind);
    }

    /** It escapes the name, which fabric8 does not. A RoleBinding's can hold a question mark. */
    private String path(T object) {
        return ResourceType.of(kind)
                .path(object.getMetadata().getNamespace(), object.getMetadata().getName());
    }
}
