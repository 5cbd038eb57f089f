package dev.tenantry.model.preview;

import dev.tenantry.api.Keys;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.TenantSpec;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.Installation;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.namespace.NamespaceMarks;
import dev.tenantry.model.namespace.NamespacePlan;
import dev.tenantry.model.tenant.BirthMarks;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.NamespaceBuilder;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.rbac.RoleBinding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One namespace before and after. A side is absent if the namespace would not exist then. */
record NamespaceChange(String name, String tenant, Optional<Side> before, Optional<Side> after) {
    /** {@code place} is absent unless a tenant with a spec is in charge. */
    record Side(
            Namespace namespace,
            Optional<TenantNamespace> place,
            List<RoleBinding> bindings,
            List<NetworkPolicy> policies) {
        static Side asItIs(Namespace live, Optional<TenantNamespace> place) {
            return new Side(live, place, List.of(), List.of());
        }

        static Side planned(Namespace live, TenantNamespace place, Definitions all, Installation installation) {
            NamespacePlan plan = all.plan(place, BirthMarks.makerOf(live), installation);
            return new Side(
                    NamespaceMarks.applied(live, plan.metadata()),
                    Optional.of(place),
                    plan.bindings(),
                    plan.networkPolicies());
        }

        boolean isCordoned() {
            return namespace.getMetadata().getLabels().containsKey(Rules.CORDONED);
        }

        Side cordoned(List<RoleBinding> kept) {
            return new Side(
                    new NamespaceBuilder(namespace)
                            .editMetadata()
                            .addToLabels(Rules.CORDONED, "true")
                            .endMetadata()
                            .build(),
                    place,
                    kept,
                    policies);
        }
    }

    /** All that exist or would be made. Those that the change cannot reach are not planned. */
    static List<NamespaceChange> of(Proposal proposal, Installation installation) {
        boolean anyMayChange = proposal.touches(TenantPolicy.class, OptionType.class, Waiver.class);
        List<NamespaceChange> reached = of(proposal, installation, anyMayChange);
        // Any namespace's NetworkPolicy may select on the label.
        return !anyMayChange && reached.stream().anyMatch(NamespaceChange::isRelabelled)
                ? of(proposal, installation, true)
                : reached;
    }

    boolean isRelabelled() {
        return stays() && !labels(before).equals(labels(after));
    }

    private static Map<String, String> labels(Optional<Side> side) {
        var labels = new HashMap<>(side.orElseThrow().namespace().getMetadata().getLabels());
        labels.keySet().removeIf(Rules::isRule);
        return labels;
    }

    private static List<NamespaceChange> of(Proposal proposal, Installation installation, boolean anyMayChange) {
        var changing = new HashMap<String, Boolean>();
        var changes = new TreeMap<String, NamespaceChange>();
        for (Namespace live : proposal.namespaces()) {
            String tenant = Keys.tenantOf(live).orElse("");
            Optional<TenantNamespace> place = proposal.before().place(live);
            boolean planned =
                    !tenant.isEmpty() && (anyMayChange || changing.computeIfAbsent(tenant, proposal::changes));
            Side before = place.filter(found -> planned && !found.inUnknownEnvironment())
                    .map(found -> Side.planned(live, found, proposal.before(), installation))
                    .orElseGet(() -> Side.asItIs(live, place));
            String name = live.getMetadata().getName();
            changes.put(
                    name,
                    new NamespaceChange(
                            name,
                            tenant,
                            Optional.of(before),
                            planned ? after(live, tenant, before, proposal, installation) : Optional.of(before)));
        }
        proposal.after().tenants().stream()
                .filter(tenant -> proposal.changes(tenant.name()))
                .forEach(tenant -> tenant.readableSpec().stream()
                        .flatMap(spec -> spec.namespaces().stream())
                        .forEach(declared -> changes.computeIfAbsent(
                                declared.name(),
                                name -> new NamespaceChange(
                                        name,
                                        tenant.name(),
                                        Optional.empty(),
                                        Optional.of(Side.planned(
                                                NamespaceMarks.blank(name),
                                                tenant.place(name, Map.of()),
                                                proposal.after(),
                                                installation))))));
        return List.copyOf(changes.values());
    }

    /** As the namespace's reconcile would leave it. */
    private static Optional<Side> after(
            Namespace live, String name, Side before, Proposal proposal, Installation installation) {
        Optional<ResolvedTenant> tenant = proposal.after().tenant(name);
        if (tenant.isEmpty()) {
            return before.place().isEmpty()
                    ? Optional.of(before)
                    : Optional.of(before.cordoned(List.of()))
                            .filter(any ->
                                    before.place().get().spec().deletionPolicy() != TenantSpec.DeletionPolicy.Delete);
        }
        return Optional.of(proposal.after()
                .place(live)
                .map(place -> {
                    Side planned = Side.planned(live, place, proposal.after(), installation);
                    return place.inUnknownEnvironment()
                            ? new Side(before.namespace(), Optional.of(place), planned.bindings(), before.policies())
                            : planned;
                })
                .orElseGet(() -> tenant.get().isCordoned() ? before.cordoned(before.bindings()) : before));
    }

    boolean stays() {
        return before.isPresent() && after.isPresent();
    }

    Effect effect(Effect.Impact impact, Effect.Topic topic, String object, String message) {
        return new Effect(impact, topic, tenant, name, object, message);
    }
}
