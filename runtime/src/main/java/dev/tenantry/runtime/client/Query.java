package dev.tenantry.runtime.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenantry.common.ResourceType;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** Objects of one kind: those in a namespace, or with none in all, that two selectors match. */
public record Query(ResourceType type, @Nullable String namespace, String labels, String fields, boolean onlyMetadata) {

    public static Query all(ResourceType type) {
        return new Query(type, null, "", "", false);
    }

    public Query in(@Nullable String other) {
        return new Query(type, other, labels, fields, onlyMetadata);
    }

    public Query labelled(String selector) {
        return new Query(type, namespace, selector, fields, onlyMetadata);
    }

    public Query named(String name) {
        return new Query(type, namespace, labels, "metadata.name=" + name, onlyMetadata);
    }

    /** No Secret's data comes with the answer. */
    public Query metadata() {
        return new Query(type, namespace, labels, fields, true);
    }

    public String path() {
        return type.path(namespace) + "?labelSelector=" + URLEncoder.encode(labels, UTF_8) + "&fieldSelector="
                + URLEncoder.encode(fields, UTF_8);
    }
}
