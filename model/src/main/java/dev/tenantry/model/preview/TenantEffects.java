package dev.tenantry.model.preview;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.DeclaredNamespace;
import dev.tenantry.api.ServiceAccountRef;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Installation;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.model.tenant.Subjects;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What would become of tenants, their namespaces, and who has access there. */
record TenantEffects(Proposal proposal, Installation installation) {
    Stream<Effect> of(List<NamespaceChange> namespaces) {
        Map<String, String> holders =
                namespaces.stream().collect(toMap(NamespaceChange::name, NamespaceChange::tenant));
        return Stream.concat(
                proposal.after().tenants().stream().flatMap(tenant -> ofTenant(tenant, holders)),
                namespaces.stream().flatMap(change -> Stream.concat(ofNamespace(change).stream(), ofAccess(change))));
    }

    private Stream<Effect> ofTenant(ResolvedTenant tenant, Map<String, String> holders) {
        Optional<ResolvedTenant> earlier = proposal.before().tenant(tenant.name());
        Stream<String> stopped = Stream.of(tenant.state())
                .filter(state -> !state.isReady()
                        && earlier.filter(old -> old.state().equals(state)).isEmpty())
                .map(state -> "would report " + state.reason() + ": " + state.message());
        Stream<String> conflicts = tenant.readableSpec().stream()
                .flatMap(spec -> spec.namespaces().stream())
                .map(DeclaredNamespace::name)
                .filter(name -> !holders.getOrDefault(name, tenant.name()).equals(tenant.name())
                        && earlier.flatMap(ResolvedTenant::readableSpec)
                                .flatMap(spec -> spec.declared(name))
                                .isEmpty())
                .map(name -> "would report NamespaceConflict: namespace " + name + " exists outside it");
        return Stream.concat(stopped, conflicts)
                .map(message -> new Effect(
                        Effect.Impact.breaks,
                        Effect.Topic.object,
                        tenant.name(),
                        "",
                        "Tenant " + tenant.name(),
                        message));
    }

    private static Optional<Effect> ofNamespace(NamespaceChange change) {
        BiFunction<Effect.Impact, String, Optional<Effect>> say = (impact, message) ->
                Optional.of(change.effect(impact, Effect.Topic.namespace, "Namespace " + change.name(), message));
        if (!change.stays()) {
            return change.after().isPresent()
                    ? say.apply(Effect.Impact.changes, "would be created")
                    : say.apply(Effect.Impact.breaks, "would be deleted, with all that is in it");
        }
        NamespaceChange.Side before = change.before().orElseThrow();
        NamespaceChange.Side after = change.after().orElseThrow();
        if (after.place().filter(TenantNamespace::inUnknownEnvironment).isPresent()
                && before.place().filter(TenantNamespace::inUnknownEnvironment).isEmpty()) {
            return say.apply(
                    Effect.Impact.breaks,
                    "would be in an environment that its tenant no longer has, and keep its old rules");
        }
        if (before.isCordoned() == after.isCordoned()) {
            return Optional.empty();
        }
        return after.isCordoned()
                ? say.apply(Effect.Impact.breaks, "would be cordoned")
                : say.apply(Effect.Impact.changes, "would no longer be cordoned");
    }

    private Stream<Effect> ofAccess(NamespaceChange change) {
        if (change.after().isEmpty()) {
            return Stream.empty();
        }
        Set<List<String>> before = rights(change.before(), change.tenant());
        Set<List<String>> after = rights(change.after(), change.tenant());
        return Stream.concat(
                before.stream()
                        .filter(right -> !after.contains(right))
                        .map(right -> change.effect(
                                Effect.Impact.breaks,
                                Effect.Topic.access,
                                right.get(0),
                                "would lose the role " + right.get(1))),
                after.stream()
                        .filter(right -> !before.contains(right))
                        .map(right -> change.effect(
                                Effect.Impact.changes,
                                Effect.Topic.access,
                                right.get(0),
                                "would gain the role " + right.get(1))));
    }

    /** Each is a subject and a role. */
    private Set<List<String>> rights(Optional<NamespaceChange.Side> side, String tenant) {
        ServiceAccountRef own = installation.ownersIdentity(tenant);
        return side.stream()
                .flatMap(found -> found.bindings().stream())
                .flatMap(binding -> binding.getSubjects().stream()
                        .filter(subject -> !subject.equals(Subjects.serviceAccount(own.namespace(), own.name())))
                        .map(subject -> List.of(
                                Subjects.describe(subject), binding.getRoleRef().getName())))
                .collect(toSet());
    }
}
