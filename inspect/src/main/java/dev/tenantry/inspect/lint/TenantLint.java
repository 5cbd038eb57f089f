package dev.tenantry.inspect.lint;

import dev.tenantry.api.DeclaredNamespace;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantClass;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.namespace.NamespaceRoom;
import dev.tenantry.model.network.AllowRuleCheck;
import dev.tenantry.model.network.LinkPlan;
import dev.tenantry.model.tenant.AccessPlanner;
import dev.tenantry.model.tenant.Department;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.SpecChecks;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks Tenants and classes, as the guards, the webhooks and the status do. */
final class TenantLint {
    private static final Set<String> USUAL_ROLES = Set.of("admin", "edit", "view", "cluster-admin");

    private final Definitions all;
    private final Installation installation;
    private final Map<String, String> declaredBy = new HashMap<>();

    TenantLint(Definitions all, Installation installation) {
        this.all = all;
        this.installation = installation;
        all.tenants().stream()
                .sorted(ResolvedTenant.OLDEST_FIRST)
                .forEach(tenant ->
                        declared(tenant).forEach(namespace -> declaredBy.putIfAbsent(namespace, tenant.name())));
    }

    void check(TenantClass shared, Notes notes) {
        SpecChecks.quantities(shared.getSpec()).forEach(notes::error);
        AllowRuleCheck.faults(shared.getSpec()).forEach(notes::error);
        SpecChecks.ofClass(shared.getSpec()).forEach(notes::warning);
        checkOffers(shared.getSpec(), notes);
    }

    void check(Tenant stored, Notes notes) {
        ResolvedTenant tenant = all.tenant(stored.name()).orElseThrow();
        Optional<String> missingClass = tenant.className()
                .filter(name -> all.get(TenantClass.class, name).isEmpty());
        Optional<String> missingParent =
                tenant.parent().filter(name -> all.tenant(name).isEmpty());
        missingClass.ifPresent(
                name -> notes.missing(TenantClass.class, name, tenant.state().message()));
        missingParent.ifPresent(name -> notes.missing(
                Tenant.class, name, Department.notFound(name, Optional.empty()).message()));
        // A parent without a spec has a finding of its own.
        boolean toldElsewhere = missingClass.isPresent()
                || (tenant.state().reason().equals(Department.NOT_FOUND)
                        && tenant.parent()
                                .flatMap(all::tenant)
                                .flatMap(ResolvedTenant::readableSpec)
                                .isEmpty());
        if (!tenant.state().isReady() && !toldElsewhere) {
            notes.error(tenant.state().message());
        }
        tenant.readableSpec().ifPresent(spec -> {
            SpecChecks.quantities(spec).forEach(notes::error);
            checkNamespaces(tenant, notes);
            NamespaceRoom.warning(tenant).ifPresent(notes::warning);
            AllowRuleCheck.faults(spec).forEach(notes::error);
            tenant.peers()
                    .filter(peer -> all.tenant(peer).isEmpty())
                    .forEach(peer -> notes.missing(
                            Tenant.class, peer, "spec.networkIsolation.peers: no Tenant is named \"" + peer + "\""));
            AllowRuleCheck.warnings(spec, AllowRuleCheck.reservedAmong(all::tenants))
                    .forEach(notes::warning);
            if (tenant.className().isEmpty()
                    || tenant.overrides().stream().anyMatch(field -> field.startsWith("subTenants"))) {
                checkOffers(spec, notes);
            }
            AccessPlanner.clusterRoles(spec)
                    .filter(role -> !USUAL_ROLES.contains(role))
                    .forEach(role -> notes.unchecked("whether the ClusterRole \"" + role + "\" exists"));
            spec.secrets().forEach(secret -> notes.unchecked("whether the Secrets to copy exist"));
        });
    }

    /** A team's files seldom hold the Tenants, so only a link in a declared namespace is held against them. */
    void check(NetworkLink link, Notes notes) {
        Optional.ofNullable(declaredBy.get(link.namespace()))
                .flatMap(all::tenant)
                .map(tenant -> LinkPlan.of(link, tenant.place(link.getMetadata().getNamespace(), Map.of()), all::tenant)
                        .outcome())
                .ifPresentOrElse(
                        outcome -> Optional.of(outcome)
                                .filter(Outcome::isFailure)
                                .map(Outcome::message)
                                .ifPresent(notes::warning),
                        () -> notes.unchecked("whether the tenants of a NetworkLink exist, and are peers"));
    }

    private void checkNamespaces(ResolvedTenant tenant, Notes notes) {
        declared(tenant).forEach(name -> {
            notes.unchecked("whether declared namespaces already exist outside their tenants");
            if (installation.systemNamespaces().contains(name)) {
                notes.error("spec.namespaces[" + name + "]: no tenant can have a system namespace");
            } else if (!tenant.name().equals(declaredBy.get(name))) {
                notes.error(
                        "spec.namespaces[" + name + "]: the Tenant \"" + declaredBy.get(name) + "\" declares it too");
            }
        });
    }

    private void checkOffers(TenantSpec spec, Notes notes) {
        Stream.ofNullable(spec.subTenants())
                .flatMap(terms -> terms.classes().stream())
                .filter(name ->
                        !name.contains("{{") && all.get(TenantClass.class, name).isEmpty())
                .forEach(name -> notes.missing(
                        TenantClass.class, name, "spec.subTenants.classes: no TenantClass is named \"" + name + "\""));
    }

    private static Stream<String> declared(ResolvedTenant tenant) {
        return tenant.readableSpec().stream()
                .flatMap(spec -> spec.namespaces().stream())
                .map(DeclaredNamespace::name);
    }
}
