package dev.tenantry.model.policy;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Form;
import dev.tenantry.api.ProviderFrom;
import dev.tenantry.common.ClusterReader;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.ResourceType;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The provider of each object that a lookup can find, by {@code namespace/name} or name. An admission policy can read no
 * other object, so this is compiled into it.
 */
public record Referents(SortedMap<String, String> providers, boolean namespaced) {
    public static final Referents NONE = new Referents(new TreeMap<>(), false);

    /** Tenants may be able to make these objects, and a policy has only so much room. */
    public static final int MOST = 200;

    private record Found(String created, String key, String provider) {}

    /** The oldest count. Empty if the kind may not be listed. */
    public static Optional<Referents> read(ClusterReader cluster, ProviderFrom.Lookup lookup) {
        Optional<ResourceType> type = cluster.byPlural(lookup.group(), lookup.resource());
        var oldest = new TreeSet<>(comparing(Found::created).thenComparing(Found::key));
        JsonPointer provider = FieldPath.parse(lookup.path()).pointer();
        boolean allowed = type.isEmpty()
                || cluster.list(type.get(), null, object -> {
                    JsonNode metadata = object.path("metadata");
                    if (object.at(provider).asText().length() <= Form.PROVIDER.maxLength()) {
                        oldest.add(new Found(
                                metadata.path("creationTimestamp").asText(),
                                ObjectKey.keyOf(
                                        metadata.path("namespace").textValue(),
                                        metadata.path("name").asText()),
                                object.at(provider).asText()));
                    }
                    if (oldest.size() > MOST) {
                        oldest.pollLast();
                    }
                });
        return Optional.of(new Referents(
                        new TreeMap<>(oldest.stream().collect(toMap(Found::key, Found::provider))),
                        type.filter(ResourceType::namespaced).isPresent()))
                .filter(any -> allowed);
    }
}
