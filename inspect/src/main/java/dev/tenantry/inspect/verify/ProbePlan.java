package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNullElse;

import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the connections to try. There are a few for each tenant, and not one for each pair. */
record ProbePlan(Snapshot cluster, List<Party> parties, Map<String, String> podLabels) {
    private static final int MOST_LINKS = 3;

    List<Shot> shotsFrom(Party from) {
        var shots = new ArrayList<>(List.of(Shot.at(Shot.Purpose.CONTROL, from, from)));
        List<Shot> linked = links(from).limit(MOST_LINKS).toList();
        shots.addAll(linked);
        if (from.zone().egressPolicies().stream()
                .anyMatch(policy -> policy.name().equals(SealCheck.EGRESS))) {
            shots.add(new Shot(Shot.Purpose.DNS, from, null, null, "DNS", "dns", 53));
            shots.add(new Shot(Shot.Purpose.API_SERVER, from, null, null, "the API server", "api", 0));
        }
        int own = parties.indexOf(from);
        List<Party> forbidden = IntStream.range(1, parties.size())
                .mapToObj(step -> parties.get((own + step) % parties.size()))
                .filter(to -> !from.mayReach(
                        to.zone(),
                        new Endpoint(to.zone().name(), null, podLabels, List.of(to.address())),
                        Party.PORT,
                        podLabels))
                .toList();
        // The outsider tries every tenant. A tenant tries the next, the outsider, and another port of those that it is
        // linked to.
        Stream.concat(
                        forbidden.stream().filter(to -> !isOutsider(to)).limit(isOutsider(from) ? parties.size() : 1),
                        forbidden.stream()
                                .filter(to -> isOutsider(to)
                                        || linked.stream()
                                                .anyMatch(link -> to.tenant().equals(link.tenant()))))
                .distinct()
                .forEach(to -> shots.add(Shot.at(Shot.Purpose.FORBIDDEN, from, to)));
        return shots;
    }

    /** To the Pods that are there. One of the probe's with their labels would get their traffic. */
    private Stream<Shot> links(Party from) {
        return cluster.links().stream()
                .filter(link -> link.getSpec().from().stream()
                        .anyMatch(caller -> caller.tenant().equals(from.tenant())))
                .flatMap(link -> {
                    Selector selector = requireNonNullElse(link.getSpec().podSelector(), TrafficPolicy.EVERYTHING);
                    return cluster.zoneOf(link.getMetadata().getNamespace()).stream()
                            .flatMap(zone -> zone.pods().stream()
                                    .filter(pod -> selector.matches(pod.labels())
                                            && !pod.addresses().isEmpty())
                                    .flatMap(pod -> link.getSpec().ports().stream()
                                            .filter(port -> port.protocol() == NetworkIsolation.Protocol.TCP)
                                            .flatMap(port -> Stream.ofNullable(port.port()))
                                            .flatMap(port -> Stream.ofNullable(port.getIntVal()))
                                            .filter(port -> from.mayReach(zone, pod, port, podLabels))
                                            .map(port -> new Shot(
                                                    Shot.Purpose.LINK,
                                                    from,
                                                    null,
                                                    zone.tenant(),
                                                    pod + " on port " + port + " through the NetworkLink "
                                                            + link.name(),
                                                    pod.addresses().get(0),
                                                    port))))
                            .limit(1);
                });
    }

    private static boolean isOutsider(Party party) {
        return party.tenant().equals(Finding.SYSTEM);
    }
}
