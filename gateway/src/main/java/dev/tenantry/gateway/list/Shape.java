package dev.tenantry.gateway.list;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.common.ResourceType;
import dev.tenantry.runtime.client.RawClient;
import io.vertx.core.buffer.Buffer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How objects are written for a client: whole, as metadata, or as the rows of a Table. Always in JSON, since a list in
 * protobuf starts with its length and so cannot be streamed. Clients decode by the answer's Content-Type.
 */
public record Shape(String apiVersion, String listKind, String itemKind, JsonNode columns) {
    public static final String ONLY_METADATA = RawClient.METADATA + "," + RawClient.JSON;

    private static final String META = "meta.k8s.io";
    private static final String TABLE = "Table";
    private static final String METADATA = "PartialObjectMetadata";

    /** The shape that the API server chose for this list, or for this one object. */
    public static Shape of(JsonNode answer, ResourceType type) {
        String apiVersion = answer.path("apiVersion").asText();
        String kind = answer.path("kind").asText();
        if (!apiVersion.startsWith(META + "/")) {
            return new Shape(
                    type.apiVersion(),
                    answer.has("items") && !kind.isEmpty() ? kind : type.kind() + "List",
                    type.kind(),
                    MissingNode.getInstance());
        }
        return kind.equals(TABLE)
                ? new Shape(apiVersion, TABLE, TABLE, answer.path("columnDefinitions"))
                : new Shape(apiVersion, METADATA + "List", METADATA, MissingNode.getInstance());
    }

    /** For an answer without objects, where the API server has chosen none. */
    public static Shape preferred(String accept, ResourceType type) {
        String first = accept.split(",", -1)[0];
        ObjectNode like = Json.MAPPER.createObjectNode();
        if (first.contains("as=")) {
            like.put("apiVersion", META + (first.contains("v=v1beta1") ? "/v1beta1" : "/v1"))
                    .put("kind", first.contains("as=Table") ? TABLE : METADATA)
                    .putArray("columnDefinitions");
        }
        return of(like, type);
    }

    /** What a client accepts, as a request for one object or a watch in JSON. */
    public static String acceptOne(@Nullable String accept) {
        return Stream.of(requireNonNullElse(accept, "").split(",", -1))
                .map(range -> Stream.of(range.split(";", -1))
                        .map(String::strip)
                        .filter(part -> part.matches("(as|g|v)=.*"))
                        .map(part -> ";" + part)
                        .collect(joining("", RawClient.JSON, "")))
                .map(range -> range.replace(METADATA + "List", METADATA))
                .distinct()
                .collect(joining(","));
    }

    public static String acceptList(@Nullable String accept) {
        return acceptOne(accept).replace(METADATA, METADATA + "List");
    }

    public boolean isTable() {
        return columns.isArray();
    }

    /** A list up to its first item. */
    String opening() {
        return isTable()
                ? unclosed(typed(listKind).set("columnDefinitions", columns)) + "\"rows\":["
                : unclosed(typed(listKind)) + "\"items\":[";
    }

    public JsonNode emptyList() {
        return Json.read(opening() + "],\"metadata\":{}}", JsonNode.class);
    }

    /** An item of a list, as the object of a watch event. */
    public Buffer alone(Buffer item, Head head) {
        if (isTable()) {
            return Buffer.buffer(opening())
                    .appendBuffer(item)
                    .appendString("],\"metadata\":{\"resourceVersion\":\"" + head.version() + "\"}}");
        }
        return head.hasKind()
                ? item
                : Buffer.buffer(unclosed(typed(itemKind))).appendBuffer(item.slice(1, item.length()));
    }

    /** An object of which nothing is known but this. */
    public Buffer bare(ObjectNode metadata) {
        ObjectNode object = typed(itemKind);
        object.set("metadata", isTable() ? metadata.deepCopy().retain("resourceVersion") : metadata);
        if (isTable()) {
            ObjectNode row = object.putArray("rows").addObject();
            row.putArray("cells").add(metadata.path("name").asText());
            row.set("object", typed(METADATA).set("metadata", metadata));
        }
        return Buffer.buffer(object.toString());
    }

    private ObjectNode typed(String kind) {
        return Json.MAPPER.createObjectNode().put("kind", kind).put("apiVersion", apiVersion);
    }

    private static String unclosed(JsonNode object) {
        String json = object.toString();
        return json.substring(0, json.length() - 1) + ",";
    }
}
