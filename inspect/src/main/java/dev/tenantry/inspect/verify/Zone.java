package dev.tenantry.inspect.verify;

import dev.tenantry.api.Keys;
import dev.tenantry.api.Selector;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A namespace as NetworkPolicy sees it. */
record Zone(String tenant, String name, Map<String, String> labels, List<TrafficPolicy> policies, List<Endpoint> pods) {
    /** Stands for the next tenant, so that an open namespace is found before there is anyone to walk in. */
    static final Zone NEWCOMER = new Zone(
            Finding.NEWCOMER,
            "a new tenant's namespace",
            Map.of(Keys.TENANT, Actor.MADE_UP, Keys.NAMESPACE_NAME, Actor.MADE_UP),
            List.of(),
            List.of());

    List<TrafficPolicy> ingressPolicies() {
        return policies.stream().filter(policy -> policy.ingress().isPresent()).toList();
    }

    List<TrafficPolicy> egressPolicies() {
        return policies.stream().filter(policy -> policy.egress().isPresent()).toList();
    }

    /** The Pods that meet a selector: those that are there, then new ones that also meet one of the {@code others}. */
    Stream<Endpoint> podsMeeting(Selector selector, Stream<Selector> others) {
        return Stream.concat(
                        pods.stream(),
                        Stream.concat(Stream.of(TrafficPolicy.EVERYTHING), others)
                                .map(other -> Endpoint.meeting(name, selector, other)))
                .filter(pod -> selector.matches(pod.labels()));
    }
}
