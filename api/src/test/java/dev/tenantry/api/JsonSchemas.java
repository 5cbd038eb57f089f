package dev.tenantry.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabric8.kubernetes.api.model.apiextensions.v1.CustomResourceDefinition;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A CRD's schema as editors and kubeconform want it. It keeps Kubernetes' own keywords, which {@code tenantry lint} reads. */
final class JsonSchemas {
    static final Path FOLDER = Path.of("schemas", Keys.GROUP);

    private JsonSchemas() {}

    static Path fileOf(CustomResourceDefinition crd) {
        return FOLDER.resolve(
                crd.getSpec().getNames().getKind().toLowerCase(Locale.ROOT) + "_" + Keys.VERSION + ".json");
    }

    static String of(CustomResourceDefinition crd) {
        ObjectNode root = Json.MAPPER.valueToTree(
                crd.getSpec().getVersions().get(0).getSchema().getOpenAPIV3Schema());
        ObjectNode fields = root.withObjectProperty("properties");
        fields.putObject("apiVersion").put("type", "string").putArray("enum").add(Keys.GROUP + "/" + Keys.VERSION);
        fields.putObject("kind")
                .put("type", "string")
                .putArray("enum")
                .add(crd.getSpec().getNames().getKind());
        fields.set("metadata", metadata());
        // The API server ignores it in a manifest.
        fields.putObject("status").put("type", "object").put("x-kubernetes-preserve-unknown-fields", true);
        root.withArrayProperty("required").add("apiVersion").add("kind").add("metadata");
        close(root);
        return root.put("$schema", "http://json-schema.org/draft-07/schema#").toPrettyString() + "\n";
    }

    private static ObjectNode metadata() {
        ObjectNode metadata = Json.MAPPER.createObjectNode().put("type", "object");
        metadata.putArray("required").add("name");
        ObjectNode fields = metadata.putObject("properties");
        fields.set("name", text(Form.DNS_SUBDOMAIN));
        fields.set("namespace", text(Form.DNS_LABEL));
        for (String map : List.of("labels", "annotations")) {
            ObjectNode entries = fields.putObject(map).put("type", "object");
            entries.set("propertyNames", text(Form.METADATA_KEY));
            entries.set(
                    "additionalProperties",
                    map.equals("labels")
                            ? text(Form.LABEL_VALUE)
                            : Json.MAPPER.createObjectNode().put("type", "string"));
        }
        Stream.of(
                        "generateName",
                        "uid",
                        "resourceVersion",
                        "generation",
                        "creationTimestamp",
                        "deletionTimestamp",
                        "deletionGracePeriodSeconds",
                        "finalizers",
                        "ownerReferences",
                        "managedFields",
                        "selfLink")
                .forEach(fields::putObject);
        return metadata;
    }

    private static ObjectNode text(Form form) {
        return Json.MAPPER
                .createObjectNode()
                .put("type", "string")
                .put("maxLength", form.maxLength())
                .put("pattern", form.pattern().orElseThrow());
    }

    /** So that a mistyped field is an error. */
    private static void close(JsonNode schema) {
        schema.path("properties").forEach(JsonSchemas::close);
        Stream.of("items", "additionalProperties")
                .map(schema::path)
                .filter(JsonNode::isObject)
                .forEach(JsonSchemas::close);
        if (schema.path("type").asText().equals("object")
                && !schema.has("additionalProperties")
                && !schema.has("x-kubernetes-preserve-unknown-fields")) {
            ((ObjectNode) schema).put("additionalProperties", false);
        }
    }
}
