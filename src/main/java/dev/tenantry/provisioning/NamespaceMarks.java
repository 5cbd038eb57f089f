package dev.tenantry.provisioning;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.admission.Metadata;
import dev.tenantry.admission.Rules;
import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.tenant.MetadataPlanner;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Works out a Namespace's labels and annotations. The keys that the operator set are listed on the namespace itself,
 * where they survive a restore, as field ownership does not. The same lists tell the API server what to guard.
 */
final class NamespaceMarks {
    private static final String LABEL_KEYS = Rules.PREFIX + "labels";
    private static final String ANNOTATION_KEYS = Rules.PREFIX + "annotations";

    private NamespaceMarks() {}

    static Metadata of(Namespace namespace) {
        ObjectMeta metadata = namespace.getMetadata();
        return Metadata.empty().and(new Metadata(metadata.getLabels(), metadata.getAnnotations()));
    }

    /** What is left when everything that the operator set is taken away. */
    static Metadata others(Namespace namespace) {
        Metadata left = of(namespace);
        Map<String, String> annotations = namespace.getMetadata().getAnnotations();
        Rules.lines(annotations, LABEL_KEYS).forEach(left.labels()::remove);
        Rules.lines(annotations, ANNOTATION_KEYS).forEach(left.annotations()::remove);
        left.labels().keySet().removeIf(NamespaceMarks::isRule);
        left.annotations().keySet().removeIf(NamespaceMarks::isRule);
        return left;
    }

    /** The planned metadata with its own record, which does not yet let Pods in. */
    static Metadata closed(Metadata planned) {
        var record = Metadata.empty();
        record.annotations().put(Rules.FORMAT, Rules.CURRENT_FORMAT);
        Rules.putLines(record.annotations(), LABEL_KEYS, listed(planned.labels()));
        Rules.putLines(record.annotations(), ANNOTATION_KEYS, listed(planned.annotations()));
        return planned.and(record);
    }

    static Metadata open(Namespace namespace, Metadata planned) {
        Metadata all = others(namespace).and(closed(planned));
        all.annotations().put(Rules.PROVISIONED, Rules.placement(all.labels()));
        return all;
    }

    static Metadata cordoned(Namespace namespace, boolean cordoned) {
        Metadata all = of(namespace);
        all.labels().compute(MetadataPlanner.CORDONED, (key, old) -> cordoned ? "true" : null);
        return all;
    }

    /** A merge patch that fails if the namespace has changed meanwhile, say by being moved or released. */
    static Optional<JsonNode> patch(Namespace namespace, Metadata wanted) {
        Metadata live = of(namespace);
        if (live.equals(wanted)) {
            return Optional.empty();
        }
        ObjectNode patch = Json.MAPPER.createObjectNode();
        ObjectNode metadata = patch.putObject("metadata")
                .put("resourceVersion", namespace.getMetadata().getResourceVersion());
        difference(live.labels(), wanted.labels(), metadata.putObject("labels"));
        difference(live.annotations(), wanted.annotations(), metadata.putObject("annotations"));
        return Optional.of(patch);
    }

    private static void difference(Map<String, String> live, Map<String, String> wanted, ObjectNode patch) {
        Stream.concat(live.keySet().stream(), wanted.keySet().stream())
                .filter(key -> !Objects.equals(live.get(key), wanted.get(key)))
                .forEach(key -> patch.put(key, wanted.get(key)));
    }

    private static List<String> listed(Map<String, String> planned) {
        return planned.keySet().stream()
                .filter(key -> !isRule(key) && !key.equals(Keys.TENANT))
                .sorted()
                .toList();
    }

    private static boolean isRule(String key) {
        return key.startsWith(Rules.PREFIX);
    }
}
