package dev.tenantry.inspect.manifest;

import java.util.Map;
import java.util.TreeMap;

/** An object of any kind, and the file or cluster that it came from. */
public record Manifest(String source, Value root) {
    public String apiVersion() {
        return root.get("apiVersion").asText();
    }

    public String kind() {
        return root.get("kind").asText();
    }

    public String name() {
        return metadata("name").asText();
    }

    public String namespace() {
        return metadata("namespace").asText();
    }

    public Value metadata(String key) {
        return root.get("metadata").get(key);
    }

    public Map<String, String> labels() {
        var labels = new TreeMap<String, String>();
        if (metadata("labels") instanceof Value.Mapping mapping) {
            mapping.entries().forEach((key, value) -> labels.put(key, value.asText()));
        }
        return labels;
    }
}
