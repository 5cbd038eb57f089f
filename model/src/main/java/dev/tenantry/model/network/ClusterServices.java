package dev.tenantry.model.network;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.Keys;
import dev.tenantry.model.policy.AddressRange;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.IntOrString;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.ServicePort;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import io.fabric8.kubernetes.api.model.networking.v1.IPBlock;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyEgressRule;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyPeer;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyPort;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The egress rules that lead to the API server and to DNS. Plugins differ on whether they judge a packet before a Service's
 * address is replaced or after, so there are rules for both.
 */
public record ClusterServices(List<NetworkPolicyEgressRule> apiServer, List<NetworkPolicyEgressRule> dns) {
    public static final ClusterServices UNKNOWN = new ClusterServices(List.of(), List.of());

    private static final int DNS_PORT = 53;
    private static final List<NetworkPolicyPort> DNS_PORTS = List.of(port("UDP", DNS_PORT), port("TCP", DNS_PORT));

    /** A restarting API server takes its address out for a while, so without any the {@code earlier} ones stay. */
    public static List<NetworkPolicyEgressRule> toApiServer(
            List<Service> services, List<EndpointSlice> slices, List<NetworkPolicyEgressRule> earlier) {
        return !earlier.isEmpty()
                        && slices.stream()
                                .allMatch(slice ->
                                        orNone(slice.getEndpoints()).findAny().isEmpty())
                ? earlier
                : services.stream()
                        .flatMap(service -> to(service, service.getSpec().getPorts(), slices))
                        .toList();
    }

    /** {@code caches} are those of NodeLocal DNSCache, and {@code addresses} any others that answer. */
    public static List<NetworkPolicyEgressRule> toDns(
            List<Service> services, List<EndpointSlice> slices, List<DaemonSet> caches, List<String> addresses) {
        Stream<String> onNodes = caches.stream()
                .flatMap(cache -> cache.getSpec().getTemplate().getSpec().getContainers().stream())
                .flatMap(container -> Stream.concat(container.getCommand().stream(), container.getArgs().stream()))
                // Of its arguments only -localip holds addresses.
                .flatMap(word -> Stream.of(word.split("[=,\\s]")));
        return Stream.of(
                        services.stream()
                                .flatMap(service -> to(
                                        service,
                                        service.getSpec().getPorts().stream()
                                                .filter(port -> port.getPort() == DNS_PORT)
                                                .toList(),
                                        slices)),
                        rule(
                                caches.stream()
                                        .map(cache -> pods(
                                                cache,
                                                cache.getSpec().getSelector().getMatchLabels())),
                                DNS_PORTS),
                        rule(blocks(Stream.concat(onNodes, addresses.stream())), DNS_PORTS))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** Pods are selected by label where they can be: their addresses come and go, and pass to other Pods. */
    private static Stream<NetworkPolicyEgressRule> to(
            Service service, List<ServicePort> ports, List<EndpointSlice> slices) {
        List<EndpointSlice> own = slices.stream()
                .filter(slice -> service.getMetadata()
                        .getName()
                        .equals(slice.getMetadata().getLabels().get("kubernetes.io/service-name")))
                .toList();
        List<NetworkPolicyPort> behind = ports.stream()
                .map(port -> port(
                        port.getProtocol(),
                        own.stream()
                                .flatMap(slice -> orNone(slice.getPorts()))
                                .filter(found -> requireNonNullElse(found.getName(), "")
                                        .equals(requireNonNullElse(port.getName(), "")))
                                .map(found -> found.getPort())
                                .findFirst()
                                .orElseGet(() ->
                                        requireNonNullElse(port.getTargetPort().getIntVal(), port.getPort()))))
                .toList();
        Map<String, String> selector = requireNonNullElse(service.getSpec().getSelector(), Map.of());
        return Stream.concat(
                rule(
                        blocks(service.getSpec().getClusterIPs().stream()),
                        ports.stream()
                                .map(port -> port(port.getProtocol(), port.getPort()))
                                .toList()),
                rule(
                        selector.isEmpty()
                                ? blocks(own.stream()
                                        .flatMap(slice -> orNone(slice.getEndpoints()))
                                        .flatMap(endpoint -> endpoint.getAddresses().stream()))
                                : Stream.of(pods(service, selector)),
                        behind));
    }

    /** A rule without peers or without ports would allow all. */
    private static Stream<NetworkPolicyEgressRule> rule(
            Stream<NetworkPolicyPeer> peers, List<NetworkPolicyPort> ports) {
        return Stream.of(new NetworkPolicyEgressRule(ports, peers.toList()))
                .filter(rule -> !rule.getTo().isEmpty() && !ports.isEmpty());
    }

    private static Stream<NetworkPolicyPeer> blocks(Stream<String> addresses) {
        return addresses
                .filter(address ->
                        !address.contains("/") && AddressRange.parse(address).isPresent())
                .distinct()
                .sorted()
                .map(address -> new NetworkPolicyPeer(
                        new IPBlock(address + (address.contains(":") ? "/128" : "/32"), List.of()), null, null));
    }

    private static NetworkPolicyPeer pods(HasMetadata beside, Map<String, String> labels) {
        return new NetworkPolicyPeer(
                null,
                new LabelSelector(
                        List.of(),
                        Map.of(Keys.NAMESPACE_NAME, beside.getMetadata().getNamespace())),
                new LabelSelector(List.of(), labels));
    }

    private static NetworkPolicyPort port(String protocol, int number) {
        return new NetworkPolicyPort(null, new IntOrString(number), protocol);
    }

    /** The slice of a Service without Pods has nulls for its lists. */
    private static <T> Stream<T> orNone(@Nullable List<T> list) {
        return Stream.ofNullable(list).flatMap(List::stream);
    }
}
