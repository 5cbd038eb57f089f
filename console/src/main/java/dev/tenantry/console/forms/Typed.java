package dev.tenantry.console.forms;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.console.web.Visit;
import dev.tenantry.inspect.manifest.BadInput;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads what people type into fields. Throws {@link BadInput} for what it cannot. */
final class Typed {
    private Typed() {}

    /** Separated by commas or lines. */
    static List<String> list(String text) {
        return Stream.of(text.split("[,\n]"))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** Such as {@code pods=20, requests.cpu: 4}. */
    static Map<String, String> pairs(String label, String text) {
        var pairs = new TreeMap<String, String>();
        for (String item : list(text)) {
            String[] parts = item.split("\\s*[=:]\\s*", 2);
            if (parts.length < 2 || parts[0].isEmpty()) {
                throw new BadInput(label + ": " + Json.write(item) + " is not of the form key=value");
            }
            if (pairs.put(parts[0], parts[1]) != null) {
                throw new BadInput(label + ": " + parts[0] + " is given twice");
            }
        }
        return pairs;
    }

    static String future(Visit visit) {
        try {
            Instant time = LocalDateTime.parse(visit.text("until")).toInstant(ZoneOffset.UTC);
            if (!time.isAfter(visit.now())) {
                throw new BadInput("Until: " + time + " has passed. Times here are in UTC");
            }
            return time.toString();
        } catch (DateTimeParseException e) {
            throw new BadInput("Until: give a date and a time, such as 2027-01-15T18:00");
        }
    }

    static List<Input> personFields(String label) {
        return List.of(
                Input.select("kind", label + "'s kind", List.of("User", "Group", "ServiceAccount")),
                Input.text("person", label + "'s name", "For a ServiceAccount: namespace/name."));
    }

    static ObjectNode person(Visit visit) {
        ObjectNode person = Json.MAPPER.createObjectNode().put("kind", visit.text("kind"));
        if (!visit.text("kind").equals("ServiceAccount")) {
            return person.put("name", visit.text("person"));
        }
        String[] parts =
                visit.text("person").replaceFirst("^system:serviceaccount:", "").split("[/:]", -1);
        if (parts.length != 2) {
            throw new BadInput("A ServiceAccount is named as namespace/name");
        }
        return person.put("namespace", parts[0]).put("name", parts[1]);
    }

    static ObjectNode object(Class<? extends HasMetadata> kind, String name) {
        ObjectNode object = Json.MAPPER
                .createObjectNode()
                .put("apiVersion", HasMetadata.getApiVersion(kind))
                .put("kind", HasMetadata.getKind(kind));
        object.putObject("metadata").put("name", name);
        return object;
    }

    /** Leaves out what is empty, so that the manifest says only what was chosen. */
    static void put(ObjectNode root, String pointer, Object value) {
        JsonNode json = Json.MAPPER.valueToTree(value);
        if (json.isContainerNode() ? !json.isEmpty() : !json.asText().isEmpty()) {
            JsonPointer place = JsonPointer.compile(pointer);
            root.withObject(place.head()).set(place.last().getMatchingProperty(), json);
        }
    }
}
