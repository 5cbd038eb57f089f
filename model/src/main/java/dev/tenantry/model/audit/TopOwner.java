package dev.tenantry.model.audit;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Form;
import java.util.Comparator;

/** What a person would change to mend an object. The {@code namespace} is empty for a cluster-scoped one. */
public record TopOwner(String namespace, String kind, String name, String apiVersion) implements Comparable<TopOwner> {
    private static final Comparator<TopOwner> ORDER = comparing(TopOwner::namespace)
            .thenComparing(TopOwner::kind)
            .thenComparing(TopOwner::name)
            .thenComparing(TopOwner::apiVersion);

    /** Of an object, or of a reference to one. */
    static TopOwner of(String namespace, JsonNode typed, JsonNode named) {
        return new TopOwner(
                namespace,
                cut(typed.path("kind")).intern(),
                cut(named.path("name")),
                cut(typed.path("apiVersion")).intern());
    }

    /** Nothing bounds the fields of an ownerReference. */
    private static String cut(JsonNode field) {
        String text = field.asText();
        return text.substring(0, Math.min(text.length(), Form.OBJECT_NAME.maxLength()));
    }

    @Override
    public int compareTo(TopOwner other) {
        return ORDER.compare(this, other);
    }
}
