package dev.tenantry.model.namespace;

import com.fasterxml.jackson.core.JsonPointer;
import dev.tenantry.api.Keys;
import dev.tenantry.common.PatchOp;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.admission.Rules;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Works out a Namespace's labels and annotations. The keys that the operator set are listed on the namespace itself,
 * where they survive a restore, as field ownership does not. The same lists tell the API server what to guard.
 */
public final class NamespaceMarks {
    private static final String LABEL_KEYS = Rules.PREFIX + "labels";
    private static final String ANNOTATION_KEYS = Rules.PREFIX + "annotations";

    private NamespaceMarks() {}

    static Metadata of(Namespace namespace) {
        ObjectMeta metadata = namespace.getMetadata();
        return Metadata.empty().and(new Metadata(metadata.getLabels(), metadata.getAnnotations()));
    }

    /** What is left when everything that the operator set is taken away. */
    public static Metadata others(Namespace namespace) {
        Metadata left = of(namespace);
        Map<String, String> annotations = namespace.getMetadata().getAnnotations();
        Rules.lines(annotations, LABEL_KEYS).forEach(left.labels()::remove);
        Rules.lines(annotations, ANNOTATION_KEYS).forEach(left.annotations()::remove);
        left.labels().keySet().removeIf(Rules::isRule);
        left.annotations().keySet().removeIf(Rules::isRule);
        return left;
    }

    /** The planned metadata with its own record, which does not yet let Pods in. */
    public static Metadata closed(Metadata planned) {
        var record = Metadata.empty();
        record.annotations().put(Rules.FORMAT, Rules.CURRENT_FORMAT);
        Rules.putLines(record.annotations(), LABEL_KEYS, listed(planned.labels()));
        Rules.putLines(record.annotations(), ANNOTATION_KEYS, listed(planned.annotations()));
        return planned.and(record);
    }

    public static Metadata open(Namespace namespace, Metadata planned) {
        Metadata all = others(namespace).and(closed(planned));
        all.annotations().put(Rules.PROVISIONED, Rules.placement(all.labels()));
        return all;
    }

    /** A copy of the namespace, as it will be once it is open. */
    public static Namespace applied(Namespace namespace, Metadata planned) {
        Metadata marks = open(namespace, planned);
        Namespace applied = blank(namespace.getMetadata().getName());
        applied.getMetadata().setLabels(marks.labels());
        applied.getMetadata().setAnnotations(marks.annotations());
        return applied;
    }

    /** As the API server stores one that has only a name. */
    public static Namespace blank(String name) {
        var namespace = new Namespace();
        namespace.setMetadata(new ObjectMeta());
        namespace.getMetadata().setName(name);
        namespace.getMetadata().getLabels().put(Keys.NAMESPACE_NAME, name);
        return namespace;
    }

    public static Metadata cordoned(Namespace namespace, boolean cordoned) {
        Metadata all = of(namespace);
        all.labels().compute(Rules.CORDONED, (key, old) -> cordoned ? "true" : null);
        return all;
    }

    /**
     * A JSON patch that fails if the namespace has been moved, released or made again meanwhile. It does not test the
     * resourceVersion, or an owner could hold it off by relabelling in a loop.
     */
    public static List<PatchOp> patch(Namespace namespace, Metadata wanted) {
        Metadata live = of(namespace);
        if (live.equals(wanted)) {
            return List.of();
        }
        var patch = new ArrayList<PatchOp>();
        patch.add(PatchOp.test("/metadata/uid", namespace.getMetadata().getUid()));
        Stream.of(Keys.TENANT, Keys.ENVIRONMENT)
                .forEach(key -> patch.add(
                        PatchOp.test(pointer("labels", key), live.labels().get(key))));
        if (live.annotations().isEmpty()) {
            patch.add(PatchOp.test("/metadata/annotations", null));
            patch.add(PatchOp.set("/metadata/annotations", Map.of()));
        }
        patch.addAll(difference("labels", live.labels(), wanted.labels()));
        patch.addAll(difference("annotations", live.annotations(), wanted.annotations()));
        return patch;
    }

    private static List<PatchOp> difference(String map, Map<String, String> live, Map<String, String> wanted) {
        return Stream.concat(live.keySet().stream(), wanted.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(live.get(key), wanted.get(key)))
                .map(key -> wanted.containsKey(key)
                        ? PatchOp.set(pointer(map, key), wanted.get(key))
                        : PatchOp.remove(pointer(map, key)))
                .toList();
    }

    private static String pointer(String map, String key) {
        return JsonPointer.compile("/metadata/" + map).appendProperty(key).toString();
    }

    private static List<String> listed(Map<String, String> planned) {
        return planned.keySet().stream()
                .filter(key -> !Rules.isRule(key) && !key.equals(Keys.TENANT))
                .sorted()
                .toList();
    }
}
