package dev.tenantry.inspect.verify;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Selector;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Pod as NetworkPolicy sees it. One with no name does not exist, but its tenant could start it at any time. */
record Endpoint(String namespace, @Nullable String name, Map<String, String> labels, List<String> addresses) {
    /** Nothing for a Pod that has ended, or that is on the host's network, where NetworkPolicy is undefined. */
    static Optional<Endpoint> of(JsonNode pod) {
        if (pod.at("/spec/hostNetwork").asBoolean()
                || Set.of("Succeeded", "Failed")
                        .contains(pod.at("/status/phase").asText())) {
            return Optional.empty();
        }
        return Optional.of(new Endpoint(
                pod.at("/metadata/namespace").asText(),
                pod.at("/metadata/name").asText(),
                pod.at("/metadata/labels")
                        .propertyStream()
                        .collect(toMap(
                                Map.Entry::getKey, label -> label.getValue().asText())),
                pod.at("/status/podIPs").findValuesAsText("ip")));
    }

    /** A Pod with the fewest labels that meet both selectors, if any can. */
    static Endpoint meeting(String namespace, Selector one, Selector other) {
        List<Selector.Requirement> all =
                Stream.concat(one.requirements(), other.requirements()).toList();
        var labels = new TreeMap<String, String>();
        all.stream().filter(Selector.Requirement::needsTheLabel).forEach(needed -> {
            var onKey = new Selector(
                    Map.of(),
                    all.stream().filter(each -> each.key().equals(needed.key())).toList());
            Stream.concat(onKey.requirements().flatMap(each -> each.values().stream()), Stream.of(Actor.MADE_UP))
                    .filter(value -> onKey.matches(Map.of(needed.key(), value)))
                    .findFirst()
                    .ifPresent(value -> labels.put(needed.key(), value));
        });
        return new Endpoint(namespace, null, labels, List.of());
    }

    @Override
    public String toString() {
        if (name != null) {
            return "Pod " + namespace + "/" + name;
        }
        return "a new Pod"
                + (labels.isEmpty()
                        ? ""
                        : labels.entrySet().stream().map(Object::toString).collect(joining(",", " labelled ", "")))
                + " in " + namespace;
    }
}
