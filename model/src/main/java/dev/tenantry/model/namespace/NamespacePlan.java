package dev.tenantry.model.namespace;

import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Installation;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.network.Destinations;
import dev.tenantry.model.network.IsolationPlanner;
import dev.tenantry.model.network.Seal;
import dev.tenantry.model.quota.Budget;
import dev.tenantry.model.quota.QuotaPlanner;
import dev.tenantry.model.tenant.AccessPlanner;
import dev.tenantry.model.tenant.MetadataPlanner;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.LimitRange;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All that one namespace should have. Its quota is left open where that is a slice of the tenant's budget. */
public record NamespacePlan(
        Metadata metadata,
        Optional<List<ResourceQuota>> quotas,
        List<LimitRange> limitRanges,
        List<NetworkPolicy> networkPolicies,
        List<ServiceAccount> serviceAccounts,
        List<RoleBinding> bindings) {

    /** The plan of a namespace that belongs to no tenant. */
    public static final NamespacePlan NOTHING =
            new NamespacePlan(Metadata.empty(), Optional.of(List.of()), List.of(), List.of(), List.of(), List.of());

    /** {@code maker} is the member that made the namespace, if one did. */
    public static NamespacePlan of(
            TenantNamespace namespace,
            Metadata rules,
            Optional<String> maker,
            Installation installation,
            Destinations destinations) {
        return new NamespacePlan(
                MetadataPlanner.plan(namespace)
                        .and(IsolationPlanner.rules(namespace))
                        .and(Seal.rules(namespace, installation.preset(), destinations))
                        .and(rules),
                !Budget.of(namespace.spec()).isEmpty() ? Optional.empty() : Optional.of(QuotaPlanner.quotas(namespace)),
                QuotaPlanner.limitRanges(namespace),
                IsolationPlanner.policies(namespace, installation.preset(), destinations),
                AccessPlanner.serviceAccounts(namespace),
                AccessPlanner.bindings(
                        namespace,
                        maker,
                        installation.ownersIdentity(namespace.tenant().name())));
    }

    /** What goes into the namespace. */
    public Stream<HasMetadata> objects() {
        return Stream.of(quotas().orElse(List.of()), limitRanges(), networkPolicies(), serviceAccounts(), bindings())
                .flatMap(List::stream);
    }
}
