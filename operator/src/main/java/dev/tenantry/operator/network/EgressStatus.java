package dev.tenantry.operator.network;

import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Few;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.network.Destinations;
import dev.tenantry.model.network.IsolationPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.Observations;
import dev.tenantry.operator.provisioning.Provisioning;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Applier;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import java.util.List;
import java.util.stream.Stream;

/** Keeps restricted egress current as addresses and peers change, and reports on both. */
final class EgressStatus implements TenantPart {
    private static final String RESTRICTED = "restricted";

    private final Provisioning provisioning;
    private final Tenants tenants;
    private final Enforcement enforcement;
    private final Applier<NetworkPolicy> policies;

    EgressStatus(Wiring wiring, Enforcement enforcement) {
        this.enforcement = enforcement;
        provisioning = wiring.provisioning();
        tenants = wiring.tenants();
        policies = wiring.platform().applier(NetworkPolicy.class, NetworkPolicy::getSpec);
        var restricted =
                tenants.all().index(RESTRICTED, tenant -> Stream.of(RESTRICTED).filter(any -> restricts(tenant)));
        var byPeer = tenants.all().index("peer", ResolvedTenant::peers);
        provisioning.addresses().onChange(() -> restricted.get(RESTRICTED).forEach(this::wakeNamespaces));
        tenants.all()
                .onChange(
                        ResolvedTenant::name,
                        peer -> byPeer.get(peer.name()).forEach(tenant -> {
                            wakeNamespaces(tenant);
                            provisioning.reportOn(tenant.name());
                        }));
    }

    @Override
    public void observe(ResolvedTenant tenant, Observations status) {
        List<String> unknown =
                tenant.peers().filter(peer -> tenants.get(peer).isEmpty()).toList();
        if (!unknown.isEmpty()) {
            status.add(status.conditions()
                    .condition(
                            TenantStatus.PEERS_FOUND,
                            false,
                            "TenantNotFound",
                            "these peers do not exist, so nothing is open to them: " + Few.of(unknown)));
        }
        if (restricts(tenant)) {
            Outcome outcome = outcome(tenant, status);
            status.add(status.conditions()
                    .condition(
                            TenantStatus.EGRESS_RESTRICTED,
                            outcome.state() != Outcome.State.WAITING,
                            outcome.reason(),
                            outcome.message()));
        }
    }

    /** It waits only while egress is not restricted yet. The other faults close more than is meant. */
    private Outcome outcome(ResolvedTenant tenant, Observations status) {
        Destinations destinations = provisioning.destinations();
        List<Namespace> behind = tenants.namespacesOf(tenant.name()).stream()
                .filter(namespace -> !namespace.isMarkedForDeletion()
                        && !IsolationPlanner.egress(tenant.place(namespace), destinations).stream()
                                .allMatch(policies::isCurrent))
                .toList();
        if (!behind.isEmpty()) {
            // A change of addresses rewrites every policy, and is no reason to rewrite every status twice.
            if (behind.stream().allMatch(namespace -> provisioning.isCatchingUp(tenant, namespace))) {
                status.markIncomplete();
            }
            return Outcome.waiting("PoliciesNotInPlace", "not every namespace has its present NetworkPolicy yet");
        }
        if (destinations.services().dns().isEmpty()) {
            return Outcome.ready(
                    "DnsNotFound",
                    "the cluster's DNS was not found, so it is not reached; say where it is in the chart's network.dns");
        }
        // The first rule is for the Service's own address, which most plugins never see.
        if (destinations.services().apiServer().size() < 2) {
            return Outcome.ready(
                    "ApiServerNotFound",
                    "the EndpointSlice default/kubernetes has no address, so the API server is not reached; add it to egress.allow");
        }
        return enforcement
                .missesNodes()
                .map(why -> Outcome.ready("NodesNotMatched", why))
                .orElse(Outcome.ready("Restricted", "each namespace with restricted egress has its NetworkPolicy"));
    }

    private void wakeNamespaces(ResolvedTenant tenant) {
        tenants.namespacesOf(tenant.name()).forEach(provisioning.namespaceController()::wake);
    }

    private static boolean restricts(ResolvedTenant tenant) {
        return tenant.specProblem().isEmpty()
                && tenant.inEachEnvironment(tenant.name()).stream()
                        .anyMatch(place -> place.egress().restricts());
    }
}
