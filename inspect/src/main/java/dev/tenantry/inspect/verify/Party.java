package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.NetworkIsolation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A namespace that takes part in a probe, with the Pod that listens there. */
record Party(Zone zone, String address, String node) {
    static final int PORT = 18_080;

    String tenant() {
        return zone.tenant();
    }

    /** Whether no policy stands in the way of a probe's TCP connection from here. The listener's address stands in for the sender's. */
    boolean mayReach(Zone target, Endpoint pod, int port, Map<String, String> ownLabels) {
        var self = new Endpoint(zone.name(), null, ownLabels, List.of(address));
        return allows(zone, self, TrafficPolicy::egress, target, pod, port)
                && allows(target, pod, TrafficPolicy::ingress, zone, self, port);
    }

    private static boolean allows(
            Zone zone,
            Endpoint pod,
            Function<TrafficPolicy, Optional<List<NetworkIsolation.Rule>>> direction,
            Zone otherZone,
            Endpoint other,
            int port) {
        List<List<NetworkIsolation.Rule>> selecting = zone.policies().stream()
                .filter(policy -> policy.pods().matches(pod.labels()))
                .flatMap(policy -> direction.apply(policy).stream())
                .toList();
        return selecting.isEmpty()
                || selecting.stream()
                        .flatMap(List::stream)
                        .anyMatch(rule ->
                                (rule.ports().isEmpty() || rule.ports().stream().anyMatch(open -> holds(open, port)))
                                        && Opening.peersOf(rule).stream()
                                                .anyMatch(peer -> isPeer(peer, zone, otherZone, other)));
    }

    private static boolean isPeer(NetworkIsolation.Peer peer, Zone zone, Zone otherZone, Endpoint other) {
        if (peer.ipBlock() != null) {
            return Opening.holds(peer.ipBlock(), other);
        }
        return (peer.namespaceSelector() == null
                        ? zone.name().equals(otherZone.name())
                        : peer.namespaceSelector().matches(otherZone.labels()))
                && (peer.podSelector() == null || peer.podSelector().matches(other.labels()));
    }

    private static boolean holds(NetworkIsolation.Port open, int port) {
        if (open.port() == null) {
            return open.protocol() == NetworkIsolation.Protocol.TCP;
        }
        Integer first = open.port().getIntVal();
        return open.protocol() == NetworkIsolation.Protocol.TCP
                && first != null
                && first <= port
                && port <= requireNonNullElse(open.endPort(), first);
    }
}
