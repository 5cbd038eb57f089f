package dev.tenantry.inspect.verify;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says what the connections of a probe show. A refusal counts only where the sender and the listener are both known to work.
 *
 * @param arrived without the shots whose sender did not report
 * @param senderNodes where each party's sender ran
 * @param listening those whose listener was still running at the end
 */
record ProbeResults(Map<Shot, Boolean> arrived, Map<Party, String> senderNodes, Set<Party> listening) {

    List<Finding> findings() {
        return arrived.keySet().stream().flatMap(shot -> judge(shot).stream()).toList();
    }

    private Optional<Finding> judge(Shot shot) {
        boolean through = Boolean.TRUE.equals(arrived.get(shot));
        var about = new Finding.About(
                Area.network,
                shot.purpose().check,
                List.of(shot.from().tenant()),
                Stream.ofNullable(shot.tenant())
                        .filter(to -> !to.equals(shot.from().tenant()))
                        .toList());
        String sent = "a connection from " + shot.from().zone().name() + " to " + shot.target()
                + (shot.to() == null ? "" : crossesNodes(shot) ? ", across nodes," : ", on one node,");
        return switch (shot.purpose()) {
            case CONTROL ->
                through
                        ? Optional.empty()
                        : Optional.of(about.notProven(
                                sent + " did not arrive although it should, so refusals there show nothing",
                                "Check the namespace's own NetworkPolicies, and the network between Pods."));
            case FORBIDDEN ->
                Optional.of(
                        through
                                ? about.failed(
                                        sent + " arrived, although the policies forbid it",
                                        "NetworkPolicy is not enforced on " + nodesOf(shot)
                                                + ". Check the network plugin and the kernel's settings there.")
                                : doubtAbout(shot)
                                        .map(doubt -> about.notProven(
                                                sent + " did not arrive, but " + doubt, "Mend that, and probe again."))
                                        .orElseGet(() -> about.passed(
                                                sent + " was refused, while both sides took one that is allowed")));
            case DNS, API_SERVER ->
                Optional.of(
                        through
                                ? about.passed(sent + " arrived")
                                : about.notProven(
                                        sent + " did not arrive",
                                        "See the Tenant's condition EgressRestricted, and add the address to egress.allow if it is missing."));
            case LINK ->
                Optional.of(
                        through
                                ? about.intended(sent + " arrived")
                                : about.notProven(
                                        sent + " did not arrive", "Check that the Pod listens on that port."));
        };
    }

    private Optional<String> doubtAbout(Shot refused) {
        Party to = requireNonNull(refused.to());
        if (!works(refused.from())) {
            return Optional.of("the sender reached nothing else either");
        }
        if (!works(to) || !listening.contains(to)) {
            return Optional.of("nothing shows that the listener was alive");
        }
        return Optional.of("no connection is known to pass between nodes at all")
                .filter(any -> crossesNodes(refused) && arrivals().noneMatch(this::crossesNodes));
    }

    private boolean works(Party party) {
        return arrivals()
                .anyMatch(shot ->
                        shot.purpose() == Shot.Purpose.CONTROL && shot.from().equals(party));
    }

    private Stream<Shot> arrivals() {
        return arrived.entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey);
    }

    private boolean crossesNodes(Shot shot) {
        return shot.to() != null && !shot.to().node().equals(senderNodes.get(shot.from()));
    }

    private String nodesOf(Shot shot) {
        return "Node " + requireNonNull(shot.to()).node()
                + (crossesNodes(shot) ? " or Node " + senderNodes.get(shot.from()) : "");
    }
}
