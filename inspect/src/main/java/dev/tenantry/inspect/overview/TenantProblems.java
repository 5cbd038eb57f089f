package dev.tenantry.inspect.overview;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Condition;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a Tenant's own status, its quota and its namespaces say is wrong. */
final class TenantProblems {

    private TenantProblems() {}

    static Stream<Problem> of(ResolvedTenant tenant) {
        String object = Problem.nameOf(tenant.stored());
        Optional<Problem> unready = Problem.unready(tenant.stored());
        boolean saidAlready = unready.filter(problem -> problem.reason().equals(Problem.NOT_ENFORCED))
                .isPresent();
        boolean isolated = tenant.readableSpec()
                .filter(spec -> spec.networkIsolation().mode() != NetworkIsolation.Mode.None)
                .isPresent();
        return Stream.of(
                        unready,
                        condition(tenant, TenantStatus.SEALED)
                                .filter(seal -> !seal.holds())
                                .map(seal -> Problem.error(object, seal.reason(), seal.message())),
                        condition(tenant, TenantStatus.EGRESS_RESTRICTED)
                                .filter(egress -> !egress.reason().equals("Restricted"))
                                .map(egress -> Problem.warning(object, egress.reason(), egress.message())),
                        condition(tenant, TenantStatus.PEERS_FOUND)
                                .map(peers -> Problem.warning(object, "PeerNotFound", peers.message())),
                        condition(tenant, TenantStatus.HOSTNAMES_UNIQUE)
                                .map(names ->
                                        Problem.warning(object, names.reason(), "hostnames are " + names.message())),
                        condition(tenant, TenantStatus.WITHIN_QUOTA)
                                .filter(within -> !within.holds())
                                .map(within -> Problem.error(object, within.reason(), within.message())),
                        // A full budget has its own problem.
                        condition(tenant, TenantStatus.NEAR_BUDGET)
                                .filter(any -> QuotaUse.ofBudget(tenant).noneMatch(QuotaUse::full))
                                .map(near -> Problem.warning(object, near.type(), near.message())),
                        condition(tenant, TenantStatus.FOREIGN_OWNER)
                                .map(owner -> Problem.warning(object, owner.type(), owner.message())),
                        tenant.reported()
                                .map(TenantStatus::violations)
                                .filter(found -> found.count() > 0)
                                .map(found -> Problem.warning(
                                        object,
                                        "Violations",
                                        "existing objects that would be refused or warned of: " + found.count())),
                        tenant.readableSpec()
                                .filter(TenantSpec::cordoned)
                                .map(spec -> Problem.warning(
                                        object, "Cordoned", "writes and exec are refused in all of its namespaces")),
                        condition(tenant, TenantStatus.NETWORK_POLICY_ENFORCED)
                                .filter(enforced -> isolated && !enforced.holds() && !saidAlready)
                                .map(enforced -> Problem.warning(object, Problem.NOT_ENFORCED, enforced.message())))
                .flatMap(Optional::stream);
    }

    /** A budget that is exceeded has its own condition. */
    static Stream<Problem> ofQuota(ResolvedTenant tenant, List<QuotaUse> quota) {
        boolean exceeded = condition(tenant, TenantStatus.WITHIN_QUOTA)
                .filter(within -> !within.holds())
                .isPresent();
        return quota.stream()
                .filter(use -> use.full() && !(exceeded && use.namespace() == null))
                .map(use -> Problem.warning(
                        use.namespace() == null ? Problem.nameOf(tenant.stored()) : "namespace/" + use.namespace(),
                        "QuotaFull",
                        "%s is at %s of %s, so nothing that adds to it is admitted"
                                .formatted(use.resource(), use.used(), use.hard())));
    }

    /** The namespace controller says what holds a deletion up. */
    static Optional<Problem> ofNamespace(Namespace namespace) {
        String blockers = Stream.ofNullable(namespace.getStatus())
                .flatMap(status -> status.getConditions().stream())
                .filter(condition -> condition.getType().endsWith("Remaining") && "True".equals(condition.getStatus()))
                .map(condition -> ". " + condition.getMessage())
                .collect(joining());
        return namespace.isMarkedForDeletion()
                ? Optional.of(Problem.warning(
                        Problem.nameOf(namespace),
                        "NamespaceTerminating",
                        "it has been terminating since "
                                + namespace.getMetadata().getDeletionTimestamp() + blockers))
                : Optional.empty();
    }

    static Optional<Condition> condition(ResolvedTenant tenant, String type) {
        return tenant.reported().flatMap(status -> Condition.find(status.conditions(), type));
    }
}
