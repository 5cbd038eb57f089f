package dev.tenantry.gateway.list;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.runtime.client.Digest;
import io.vertx.core.buffer.Buffer;
import java.util.Set;

/** The little that the gateway reads of an object, of a Table's row, or of a Table with one row. */
public record Head(String name, String uid, long version, boolean hasKind) {
    private static final Set<String> METADATA = Set.of("name", "uid", "resourceVersion");
    private static final Set<String> OUTER = Set.of("type", "kind", "metadata", "object", "rows");

    /** It serves an item, and a watch event too. */
    public static final Digest DIGEST = Digest.EVERYTHING
            .onlyKeys("", OUTER::contains)
            .onlyKeys("object", OUTER::contains)
            .onlyKeys("metadata", METADATA::contains)
            .onlyKeys("object.metadata", METADATA::contains);

    public static Head ofItem(Buffer item) {
        return of(DIGEST.read(item.getBytes()));
    }

    public static Head of(JsonNode object) {
        JsonNode metadata = metadataOf(object);
        // A Table that is a bookmark has no row.
        long version = Math.max(
                metadata.path("resourceVersion").asLong(),
                object.at("/metadata/resourceVersion").asLong());
        return new Head(metadata.path("name").asText(), metadata.path("uid").asText(), version, object.has("kind"));
    }

    static JsonNode metadataOf(JsonNode object) {
        if (object.path("metadata").has("name")) {
            return object.path("metadata");
        }
        return (object.has("rows") ? object.path("rows").path(0) : object).at("/object/metadata");
    }
}
