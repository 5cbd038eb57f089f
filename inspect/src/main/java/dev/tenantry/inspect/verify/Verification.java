package dev.tenantry.inspect.verify;

import static java.util.Comparator.comparing;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What one run found.
 *
 * @param verified the tenants that were asked about
 * @param tenants all of the cluster's
 * @param findings the worst first
 */
public record Verification(
        String cluster,
        String time,
        Judgement verdict,
        Summary summary,
        List<String> verified,
        List<String> tenants,
        List<Finding> findings,
        List<String> notCovered) {
    private static final String NO_PACKET =
            "Network: no packet is sent. The result follows from NetworkPolicies, labels and the evidence of enforcement.";
    private static final String SOME_PACKETS =
            "Network: packets are sent only over TCP, and between a sample of namespaces and nodes. The rest is inferred.";

    private static final List<String> NOT_COVERED = List.of(
            "Access: the groups that a user is in, which only the identity provider knows.",
            "Access: namespaces that belong neither to a tenant nor to the system, and reading anything but Secrets.",
            NO_PACKET,
            "Network: AdminNetworkPolicy, a plugin's own policy kinds and service meshes, which can open or close more.",
            "Network: Pods on the host network, and traffic through nodes, load balancers or shared services.",
            "Network: traffic within one tenant.");

    /** {@code intended} are among those that passed. */
    public record Summary(long passed, long intended, long notProven, long failed) {
        @Override
        public String toString() {
            return "%d failed, %d not proven, %d passed%s"
                    .formatted(failed, notProven, passed, intended == 0 ? "" : " (" + intended + " by intent)");
        }
    }

    static Verification of(
            String cluster, Instant time, List<String> verified, List<String> tenants, List<Finding> found) {
        List<Finding> findings = found.stream()
                .sorted(comparing(Finding::standing)
                        .reversed()
                        .thenComparing(Finding::parties)
                        .thenComparing(Finding::area))
                .toList();
        ToLongFunction<Judgement> count = verdict ->
                findings.stream().filter(each -> each.verdict() == verdict).count();
        return new Verification(
                cluster,
                time.truncatedTo(ChronoUnit.SECONDS).toString(),
                findings.isEmpty() ? Judgement.NOT_PROVEN : findings.get(0).verdict(),
                new Summary(
                        count.applyAsLong(Judgement.PASSED),
                        findings.stream().filter(Finding::intended).count(),
                        count.applyAsLong(Judgement.NOT_PROVEN),
                        count.applyAsLong(Judgement.FAILED)),
                verified,
                tenants,
                findings,
                NOT_COVERED.stream()
                        .map(line -> line.equals(NO_PACKET) && findings.stream().anyMatch(Finding::sent)
                                ? SOME_PACKETS
                                : line)
                        .toList());
    }

    /** For a run through a gateway, whose address says nothing. */
    public Verification on(String other) {
        return new Verification(other, time, verdict, summary, verified, tenants, findings, notCovered);
    }

    public String headline() {
        return Standing.of(verdict).words + ": " + summary;
    }
}
