package dev.tenantry.inspect.overview;

import dev.tenantry.common.Installation;
import io.fabric8.kubernetes.api.model.coordination.v1.Lease;
import io.fabric8.kubernetes.api.model.coordination.v1.LeaseSpec;
import io.fabric8.kubernetes.api.model.rbac.ClusterRoleBinding;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** A status outlives the operator that wrote it, so those who may read its Lease are told when it is gone. */
public final class OperatorHealth {
    private static final String BINDING = "tenantry:operator";

    /** Long enough for a change of leader, and for a clock that is a little off. */
    private static final Duration SILENCE = Duration.ofMinutes(1);

    private OperatorHealth() {}

    /** Those who may not ask where it is installed look in {@code likelyNamespace}. */
    public static Optional<Problem> check(KubernetesClient client, String likelyNamespace, Instant now) {
        Optional<Optional<ClusterRoleBinding>> binding = Reads.ifAllowed(() -> Optional.ofNullable(
                client.rbac().clusterRoleBindings().withName(BINDING).get()));
        if (binding.filter(Optional::isEmpty).isPresent()) {
            return Optional.of(down(
                    "clusterrolebinding/" + BINDING,
                    "Tenantry's kinds are there, but its chart is not installed",
                    "Install the chart, or finish the uninstall: tenantry cleanup"));
        }
        String namespace = binding.flatMap(found -> found)
                .map(found -> found.getSubjects().get(0).getNamespace())
                .orElse(likelyNamespace);
        return Reads.ifAllowed(() -> Optional.ofNullable(client.leases()
                        .inNamespace(namespace)
                        .withName(Installation.LEASE)
                        .get()))
                .filter(lease -> lease.isPresent() || binding.isPresent())
                .flatMap(lease -> judge(
                        namespace,
                        lease.map(Lease::getSpec).map(LeaseSpec::getRenewTime).map(ZonedDateTime::toInstant),
                        now));
    }

    static Optional<Problem> judge(String namespace, Optional<Instant> renewed, Instant now) {
        if (renewed.filter(time -> time.plus(SILENCE).isAfter(now)).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(down(
                "lease/" + Installation.LEASE + " -n " + namespace,
                renewed.map(time -> "no operator has run since " + time.truncatedTo(ChronoUnit.SECONDS))
                                .orElse("no operator has run yet")
                        + "; rules already in place hold, but changes wait and statuses may be out of date",
                "Look at its Pods: kubectl get pods -n " + namespace));
    }

    private static Problem down(String object, String message, String advice) {
        return new Problem(Problem.Severity.error, object, "OperatorDown", message, advice);
    }
}
