package dev.tenantry.model.quota;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabric8.kubernetes.api.model.Quantity;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a Pod is charged, by the scheduler's arithmetic. */
final class PodUsage {
    private PodUsage() {}

    static Map<String, BigDecimal> of(JsonNode pod) {
        var usage = new TreeMap<String, BigDecimal>();
        if (Set.of("Succeeded", "Failed").contains(pod.at("/status/phase").asText())) {
            return usage;
        }
        Map<String, BigDecimal> overhead = amounts(pod.at("/spec/overhead"));
        Amounts.sum(total(pod, "requests"), overhead).forEach((name, amount) -> {
            usage.put(name, amount);
            usage.put("requests." + name, amount);
        });
        total(pod, "limits")
                .forEach((name, amount) -> usage.put(
                        "limits." + name, amount.signum() == 0 ? amount : amount.add(Amounts.get(overhead, name))));
        usage.put("pods", BigDecimal.ONE);
        return usage;
    }

    /** Sidecars run beside everything that starts after them. Other init containers run one at a time. */
    static Map<String, BigDecimal> total(JsonNode pod, String kind) {
        Map<String, BigDecimal> running = Map.of();
        Map<String, BigDecimal> peak = Map.of();
        for (JsonNode container : pod.at("/spec/initContainers")) {
            Map<String, BigDecimal> together =
                    Amounts.sum(running, ofContainer(container, pod.at("/status/initContainerStatuses"), kind));
            peak = Amounts.max(peak, together);
            if (container.path("restartPolicy").asText().equals("Always")) {
                running = together;
            }
        }
        for (JsonNode container : pod.at("/spec/containers")) {
            running = Amounts.sum(running, ofContainer(container, pod.at("/status/containerStatuses"), kind));
        }
        var total = new TreeMap<>(Amounts.max(running, peak));
        total.putAll(amounts(pod.at("/spec/resources").path(kind)));
        return total;
    }

    /** While a resize is under way, the larger of the old and the new size counts. */
    private static Map<String, BigDecimal> ofContainer(JsonNode container, JsonNode statuses, String kind) {
        return statuses.valueStream()
                .filter(status -> status.path("name").equals(container.path("name")))
                .map(status -> amounts(status.path("resources").path(kind)))
                .reduce(amounts(container.path("resources").path(kind)), Amounts::max);
    }

    static Map<String, BigDecimal> amounts(JsonNode quantities) {
        return Amounts.of(quantities
                .propertyStream()
                .collect(toMap(
                        Map.Entry::getKey,
                        entry -> new Quantity(entry.getValue().asText()))));
    }
}
