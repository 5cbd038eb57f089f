package dev.tenantry.model.quota;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.tenantry.api.Limits;
import dev.tenantry.api.TenantNamespace;
import io.fabric8.kubernetes.api.model.LimitRangeItem;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Why a LimitRange, or a quota that wants resources stated, would refuse a new object. */
public record LimitChecks(List<LimitRangeItem> limits, Set<String> quotaKeys) {
    public static final LimitChecks NONE = new LimitChecks(List.of(), Set.of());

    private static final Set<String> MUST_BE_STATED =
            Set.of("cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory");

    public static LimitChecks of(TenantNamespace namespace) {
        return new LimitChecks(
                QuotaPlanner.limitRanges(namespace).stream()
                        .flatMap(range -> range.getSpec().getLimits().stream())
                        .toList(),
                Stream.concat(namespace.quota().keySet().stream(), Budget.of(namespace.spec()).keySet().stream())
                        .filter(MUST_BE_STATED::contains)
                        .collect(toSet()));
    }

    public List<String> faults(String resource, JsonNode object) {
        var faults = new ArrayList<String>();
        if (resource.equals(Charges.CLAIMS)) {
            Map<String, BigDecimal> requests = PodUsage.amounts(object.at("/spec/resources/requests"));
            of(Limits.Type.PersistentVolumeClaim)
                    .forEach(limit -> check("the claim", requests, requests, limit, faults));
        } else if (resource.equals(Charges.PODS) && !equals(NONE)) {
            JsonNode pod = object.deepCopy();
            fillDefaults(pod);
            containersOf(pod)
                    .forEach(container ->
                            checkContainer(container, pod.at("/spec/resources").isEmpty(), faults));
            of(Limits.Type.Pod)
                    .forEach(limit -> check(
                            "the Pod", PodUsage.total(pod, "requests"), PodUsage.total(pod, "limits"), limit, faults));
        }
        return faults;
    }

    /** Changes the Pod as the API server would. */
    public void fillDefaults(JsonNode pod) {
        containersOf(pod).forEach(container -> {
            ObjectNode wanted = container.withObject("/resources/requests");
            ObjectNode most = container.withObject("/resources/limits");
            most.properties().forEach(limit -> wanted.putIfAbsent(limit.getKey(), limit.getValue()));
            of(Limits.Type.Container).forEach(limit -> {
                limit.getDefault().forEach((key, amount) -> most.putIfAbsent(key, TextNode.valueOf(amount.toString())));
                limit.getDefaultRequest()
                        .forEach((key, amount) -> wanted.putIfAbsent(key, TextNode.valueOf(amount.toString())));
            });
            container.withObjectProperty("resources").removeIf(JsonNode::isEmpty);
        });
    }

    private static Stream<JsonNode> containersOf(JsonNode pod) {
        return Stream.of("/spec/initContainers", "/spec/containers")
                .flatMap(list -> pod.at(list).valueStream());
    }

    private void checkContainer(JsonNode container, boolean mustState, List<String> faults) {
        JsonNode wanted = container.at("/resources/requests");
        JsonNode most = container.at("/resources/limits");
        String what = "container " + container.path("name");
        Map<String, BigDecimal> requests = PodUsage.amounts(wanted);
        Map<String, BigDecimal> ceilings = PodUsage.amounts(most);
        of(Limits.Type.Container).forEach(limit -> check(what, requests, ceilings, limit, faults));
        Amounts.excess(Amounts.only(requests, ceilings.keySet()), ceilings)
                .keySet()
                .forEach(key -> faults.add(what + " requests more " + key + " than its default limit"));
        quotaKeys.stream()
                .sorted()
                .filter(key ->
                        mustState && !(key.startsWith("limits.") ? most : wanted).has(key.replaceFirst(".*[.]", "")))
                .forEach(key -> faults.add(what + " must state " + key + ", which a quota limits"));
    }

    private static void check(
            String what,
            Map<String, BigDecimal> requests,
            Map<String, BigDecimal> ceilings,
            LimitRangeItem limit,
            List<String> faults) {
        Amounts.excess(Amounts.of(limit.getMin()), requests)
                .keySet()
                .forEach(key -> faults.add(what + " requests less " + key + " than the limitRange's min"));
        Amounts.of(limit.getMax()).forEach((key, max) -> {
            if (!ceilings.containsKey(key) || Amounts.get(ceilings, key).compareTo(max) > 0) {
                faults.add(what + " may take more " + key + " than the limitRange's max");
            }
        });
        Amounts.of(limit.getMaxLimitRequestRatio()).forEach((key, ratio) -> {
            if (Amounts.get(ceilings, key).signum() == 0
                    || Amounts.get(ceilings, key)
                                    .compareTo(Amounts.get(requests, key).multiply(ratio))
                            > 0) {
                faults.add(what + " is beyond the limitRange's maxLimitRequestRatio for " + key);
            }
        });
    }

    private Stream<LimitRangeItem> of(Limits.Type type) {
        return limits.stream().filter(limit -> limit.getType().equals(type.name()));
    }
}
