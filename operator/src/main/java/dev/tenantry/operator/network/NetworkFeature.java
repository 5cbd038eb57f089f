package dev.tenantry.operator.network;

import dev.tenantry.api.Condition;
import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkIsolation;
import dev.tenantry.api.TenantStatus;
import dev.tenantry.common.Preset;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.model.network.Evidence;
import dev.tenantry.model.network.IsolationPlanner;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.Observations;
import dev.tenantry.operator.provisioning.TenantPart;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Applier;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import java.util.List;
import java.util.Optional;

/** Says in each Tenant's status whether its NetworkPolicies are in place and enforced. */
public final class NetworkFeature implements TenantPart {
    private final Tenants tenants;
    private final Preset preset;
    private final Enforcement enforcement;
    private final Applier<NetworkPolicy> policies;

    private NetworkFeature(Wiring wiring) {
        tenants = wiring.tenants();
        preset = wiring.platform().installation().preset();
        enforcement = new Enforcement(
                wiring.platform(),
                wiring.settings().networkAttestation,
                wiring.provisioning().tenantController()::wakeAll);
        policies = wiring.platform().applier(NetworkPolicy.class, NetworkPolicy::getSpec);
        policies.cache().onChange(policy -> Keys.tenantOf(policy).ifPresent(wiring.provisioning()::reportOn));
    }

    public static void declare(Wiring wiring) {
        var feature = new NetworkFeature(wiring);
        wiring.provisioning().addToTenants(feature);
        wiring.provisioning().addToTenants(new EgressStatus(wiring, feature.enforcement));
        Seals.declare(wiring);
        Links.declare(wiring);
        wiring.admit(List.of(Guard.load("warn-services", wiring.cel(), NetworkFeature.class, "services.yaml")
                .onlyWarning()));
    }

    @Override
    public void observe(ResolvedTenant tenant, Observations status) {
        Optional<Evidence> known = enforcement.current();
        Evidence evidence = known.orElse(Evidence.PENDING);
        Condition enforced = evidence.condition(tenant, isIsolated(tenant), status.conditions());
        status.add(enforced);
        status.network(enforced.holds(), evidence.reason());
        status.require(evidence.outcomeFor(tenant));
        if (known.isEmpty()) {
            status.markIncomplete();
        } else if (!tenant.reported()
                .map(TenantStatus::networkPolicyEnforcementReason)
                .equals(Optional.of(evidence.reason()))) {
            status.markUrgent();
            status.announce(enforced, !enforced.holds());
        }
    }

    private boolean isIsolated(ResolvedTenant tenant) {
        return tenant.readableSpec()
                        .filter(spec -> spec.networkIsolation().mode() != NetworkIsolation.Mode.None)
                        .isPresent()
                && tenants.namespacesOf(tenant.name()).stream()
                        .filter(namespace -> !namespace.isMarkedForDeletion())
                        .flatMap(namespace -> IsolationPlanner.ingress(tenant.place(namespace), preset).stream())
                        .allMatch(policies::isCurrent);
    }
}
