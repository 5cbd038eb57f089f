package dev.tenantry.inspect.manifest;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.template.format.YamlWriter;
import dev.tenantry.template.value.Allowance;
import java.util.List;

/** Writes manifests as kubectl reads them. */
public enum ManifestText {
    yaml,
    json;

    public String of(List<ObjectNode> manifests) {
        if (this == json) {
            ObjectNode list =
                    Json.MAPPER.createObjectNode().put("apiVersion", "v1").put("kind", "List");
            list.putArray("items").addAll(manifests);
            return list.toPrettyString() + "\n";
        }
        return manifests.stream()
                .map(manifest -> YamlWriter.write(Json.MAPPER.convertValue(manifest, Object.class), new Allowance()))
                .map(document -> "---\n" + document + (document.endsWith("\n") ? "" : "\n"))
                .collect(joining());
    }
}
