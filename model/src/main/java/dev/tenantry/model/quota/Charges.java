package dev.tenantry.model.quota;

import static java.math.BigDecimal.ZERO;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.common.ResourceType;
import dev.tenantry.common.Review;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What Kubernetes charges to a quota, and for which resource. It only tells the assist how much room to make: the API
 * server does its own sums.
 */
public final class Charges {
    public static final String PODS = "pods";
    public static final String CLAIMS = "persistentvolumeclaims";
    public static final String SERVICES = "services";
    private static final String DEVICE_CLAIMS = "resourceclaims.resource.k8s.io";
    private static final String COUNT = "count/";
    private static final String STORAGE_CLASS = ".storageclass.storage.k8s.io/";
    private static final String DEVICES = ".deviceclass.resource.k8s.io/devices";
    /** From Kubernetes 1.35 a class's devices are also an extended resource, which both Pods and claims are charged. */
    private static final String DEVICES_AS_REQUESTS = "requests.deviceclass.resource.kubernetes.io/";

    private static final Set<String> COUNTED_BY_NAME =
            Set.of("configmaps", "secrets", "replicationcontrollers", "resourcequotas", CLAIMS, SERVICES);
    /** What a request for all devices of a class is charged. */
    private static final int ALL_DEVICES = 32;

    private Charges() {}

    /** The resources that a key limits, each as {@code plural} or {@code plural.group}. */
    public static Stream<String> resourcesOf(String key) {
        return key.startsWith(DEVICES_AS_REQUESTS) ? Stream.of(PODS, DEVICE_CLAIMS) : Stream.of(resourceOf(key));
    }

    private static String resourceOf(String key) {
        if (key.startsWith(COUNT)) {
            return key.substring(COUNT.length());
        }
        if (COUNTED_BY_NAME.contains(key)) {
            return key;
        }
        if (key.equals("requests.storage") || key.contains(STORAGE_CLASS)) {
            return CLAIMS;
        }
        if (key.endsWith(DEVICES)) {
            return DEVICE_CLAIMS;
        }
        return key.startsWith("services.") ? SERVICES : PODS;
    }

    /** What the request adds. */
    public static Map<String, BigDecimal> of(Review review) {
        String resource = ResourceType.resource(
                review.resource().group(), review.resource().resource());
        return Amounts.excess(
                usage(resource, review.object()),
                review.operation().equals("UPDATE") ? usage(resource, review.oldObject()) : Map.of());
    }

    public static Map<String, BigDecimal> usage(String resource, JsonNode object) {
        var usage = new TreeMap<String, BigDecimal>(
                switch (resource) {
                    case PODS -> PodUsage.of(object);
                    case CLAIMS -> ofClaim(object);
                    case SERVICES -> ofService(object.path("spec"));
                    case DEVICE_CLAIMS ->
                        object.at("/spec/devices/requests")
                                .valueStream()
                                .map(Charges::ofDeviceRequest)
                                .reduce(Map.of(), Amounts::sum);
                    default -> Map.of();
                });
        usage.put(COUNT + resource, BigDecimal.ONE);
        if (COUNTED_BY_NAME.contains(resource)) {
            usage.put(resource, BigDecimal.ONE);
        }
        return usage;
    }

    private static Map<String, BigDecimal> ofClaim(JsonNode claim) {
        BigDecimal bytes = Amounts.get(
                        Amounts.max(
                                PodUsage.amounts(claim.at("/spec/resources/requests")),
                                PodUsage.amounts(claim.at("/status/allocatedResources"))),
                        "storage")
                .setScale(0, RoundingMode.UP);
        String storageClass = claim.at("/metadata/annotations")
                .path("volume.beta.kubernetes.io/storage-class")
                .asText(claim.at("/spec/storageClassName").asText());
        return Map.of(
                "requests.storage",
                bytes,
                storageClass + STORAGE_CLASS + "requests.storage",
                bytes,
                storageClass + STORAGE_CLASS + CLAIMS,
                BigDecimal.ONE);
    }

    private static Map<String, BigDecimal> ofService(JsonNode spec) {
        boolean balanced = spec.path("type").asText().equals("LoadBalancer");
        boolean allPorts = spec.path("type").asText().equals("NodePort")
                || (balanced && spec.path("allocateLoadBalancerNodePorts").asBoolean(true));
        long nodePorts = spec.path("ports")
                .valueStream()
                .filter(port -> allPorts || port.has("nodePort"))
                .count();
        return Map.of(
                "services.nodeports",
                BigDecimal.valueOf(nodePorts),
                "services.loadbalancers",
                balanced ? BigDecimal.ONE : ZERO);
    }

    /** Of alternatives, the dearest in each class counts. Before the API was stable, a request had no {@code exactly}. */
    private static Map<String, BigDecimal> ofDeviceRequest(JsonNode request) {
        return Stream.concat(
                        Stream.of(request, request.path("exactly")),
                        request.path("firstAvailable").valueStream())
                .filter(choice -> choice.has("deviceClassName"))
                .map(choice -> {
                    String deviceClass = choice.path("deviceClassName").asText();
                    var count = BigDecimal.valueOf(
                            choice.path("allocationMode").asText().equals("All")
                                    ? ALL_DEVICES
                                    : choice.path("count").asLong(1));
                    return Map.of(deviceClass + DEVICES, count, DEVICES_AS_REQUESTS + deviceClass, count);
                })
                .reduce(Map.of(), Amounts::max);
    }
}
