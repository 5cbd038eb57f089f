package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way into a namespace from others: a peer of an ingress rule, or the lack of any policy for some Pods. Policies
 * add up, so each opening stands by itself. A connection also needs its source's egress to allow it, on the same port.
 *
 * @param policy none for the Pods that no policy selects
 */
record Opening(
        Zone zone, @Nullable TrafficPolicy policy, NetworkIsolation.Peer peer, List<NetworkIsolation.Port> ports) {
    static final NetworkIsolation.Peer ANYONE = new NetworkIsolation.Peer(TrafficPolicy.EVERYTHING, null, null);

    record Route(Zone zone, Endpoint source, Endpoint target) {}

    static List<Opening> into(Zone zone) {
        var openings = new ArrayList<Opening>();
        if (zone.ingressPolicies().stream().noneMatch(policy -> policy.pods().equals(TrafficPolicy.EVERYTHING))) {
            openings.add(new Opening(zone, null, ANYONE, List.of()));
        }
        for (TrafficPolicy policy : zone.ingressPolicies()) {
            policy.ingress()
                    .orElseThrow()
                    .forEach(rule -> peersOf(rule).stream()
                            // A podSelector alone means Pods of the policy's own namespace.
                            .filter(peer -> peer.namespaceSelector() != null || peer.ipBlock() != null)
                            .forEach(peer -> openings.add(new Opening(zone, policy, peer, rule.ports()))));
        }
        return openings;
    }

    static List<NetworkIsolation.Peer> peersOf(NetworkIsolation.Rule rule) {
        return rule.from().isEmpty() ? List.of(ANYONE) : rule.from();
    }

    /** The namespaces that it may let in. */
    Selector namespaces() {
        return orEverything(peer.namespaceSelector());
    }

    /** A connection from another namespace through this opening, between Pods that exist if there is such a one. */
    Optional<Route> routeFrom(Zone source) {
        if (!namespaces().matches(source.labels())) {
            return Optional.empty();
        }
        List<TrafficPolicy> egress = source.egressPolicies();
        return source.podsMeeting(
                        orEverything(peer.podSelector()), egress.stream().map(TrafficPolicy::pods))
                .filter(pod -> peer.ipBlock() == null || holds(peer.ipBlock(), pod))
                .flatMap(pod -> targets(egress)
                        .filter(target -> letsOut(egress, pod, target))
                        .limit(1)
                        .map(target -> new Route(source, pod, target)))
                .findFirst();
    }

    private Stream<Endpoint> targets(List<TrafficPolicy> egress) {
        Stream<Selector> sought = egress.stream()
                .flatMap(each -> each.egress().orElseThrow().stream())
                .flatMap(rule -> rule.from().stream())
                .map(to -> orEverything(to.podSelector()));
        if (policy != null) {
            return zone.podsMeeting(policy.pods(), sought);
        }
        List<TrafficPolicy> isolating = zone.ingressPolicies();
        return zone.podsMeeting(
                        TrafficPolicy.EVERYTHING,
                        Stream.concat(
                                sought,
                                isolating.stream()
                                        .flatMap(each -> each.pods().requirements())
                                        .map(Opening::evading)))
                .filter(pod -> isolating.stream().noneMatch(each -> each.pods().matches(pod.labels())));
    }

    /** A Pod with no labels evades most selectors, but it takes the label to evade NotIn and DoesNotExist. */
    private static Selector evading(Selector.Requirement requirement) {
        var opposite = requirement.values().isEmpty() ? Selector.Operator.Exists : Selector.Operator.In;
        return new Selector(
                Map.of(), List.of(new Selector.Requirement(requirement.key(), opposite, requirement.values())));
    }

    private boolean letsOut(List<TrafficPolicy> egress, Endpoint source, Endpoint target) {
        List<TrafficPolicy> selecting = egress.stream()
                .filter(each -> each.pods().matches(source.labels()))
                .toList();
        return selecting.isEmpty()
                || selecting.stream()
                        .flatMap(each -> each.egress().orElseThrow().stream())
                        .anyMatch(rule -> sharesAPort(rule.ports())
                                && peersOf(rule).stream().anyMatch(to -> leadsTo(to, target)));
    }

    /** Plugins differ on whether an ipBlock covers Pods, so it is not relied on to keep one in. */
    private boolean leadsTo(NetworkIsolation.Peer to, Endpoint target) {
        return to.ipBlock() != null
                ? target.addresses().isEmpty() || holds(to.ipBlock(), target)
                : to.namespaceSelector() != null
                        && to.namespaceSelector().matches(zone.labels())
                        && orEverything(to.podSelector()).matches(target.labels());
    }

    /** A Pod that has no address yet is sure to be only in the range of all addresses. */
    static boolean holds(NetworkIsolation.IpBlock block, Endpoint pod) {
        return pod.addresses().isEmpty()
                ? block.cidr().endsWith("/0") && block.except().isEmpty()
                : pod.addresses().stream()
                        .anyMatch(address -> Addresses.within(address, block.cidr())
                                && block.except().stream().noneMatch(range -> Addresses.within(address, range)));
    }

    private boolean sharesAPort(List<NetworkIsolation.Port> others) {
        return ports.isEmpty()
                || others.isEmpty()
                || ports.stream().anyMatch(port -> others.stream().anyMatch(other -> overlap(port, other)));
    }

    /** A name may stand for any number. */
    private static boolean overlap(NetworkIsolation.Port one, NetworkIsolation.Port other) {
        Integer start = one.port() == null ? null : one.port().getIntVal();
        Integer otherStart = other.port() == null ? null : other.port().getIntVal();
        return one.protocol() == other.protocol()
                && (start == null
                        || otherStart == null
                        || (start <= requireNonNullElse(other.endPort(), otherStart)
                                && otherStart <= requireNonNullElse(one.endPort(), start)));
    }

    private static Selector orEverything(@Nullable Selector selector) {
        return requireNonNullElse(selector, TrafficPolicy.EVERYTHING);
    }
}
