package dev.tenantry.inspect.verify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.Selector;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A stored NetworkPolicy. Its rules have the shape of a Tenant's own, with an egress rule's {@code to} as {@code from}. */
record TrafficPolicy(
        String namespace,
        String name,
        Selector pods,
        Optional<List<NetworkIsolation.Rule>> ingress,
        Optional<List<NetworkIsolation.Rule>> egress) {
    static final Selector EVERYTHING = new Selector(Map.of(), List.of());

    static TrafficPolicy of(JsonNode policy) {
        JsonNode spec = policy.path("spec");
        return new TrafficPolicy(
                policy.at("/metadata/namespace").asText(),
                policy.at("/metadata/name").asText(),
                spec.hasNonNull("podSelector")
                        ? Json.MAPPER.convertValue(spec.get("podSelector"), Selector.class)
                        : EVERYTHING,
                rules(spec, "Ingress", "from"),
                rules(spec, "Egress", "to"));
    }

    String object() {
        return "NetworkPolicy " + namespace + "/" + name;
    }

    /** Rules count only in a direction that policyTypes lists, which the API server has filled in. */
    private static Optional<List<NetworkIsolation.Rule>> rules(JsonNode spec, String direction, String peers) {
        if (spec.path("policyTypes")
                .valueStream()
                .noneMatch(type -> type.asText().equals(direction))) {
            return Optional.empty();
        }
        return Optional.of(spec.path(direction.toLowerCase(Locale.ROOT))
                .valueStream()
                .map(rule -> {
                    ObjectNode shaped = Json.MAPPER.createObjectNode();
                    shaped.set("from", rule.get(peers));
                    shaped.set("ports", rule.get("ports"));
                    return Json.MAPPER.convertValue(shaped, NetworkIsolation.Rule.class);
                })
                .toList());
    }
}
