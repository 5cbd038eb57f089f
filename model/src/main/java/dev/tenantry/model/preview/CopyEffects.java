package dev.tenantry.model.preview;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.GlobalTenantResource;
import dev.tenantry.api.GlobalTenantResourceSpec;
import dev.tenantry.api.Keys;
import dev.tenantry.api.ReferenceGrant;
import dev.tenantry.api.ReplicationSpec;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantResource;
import dev.tenantry.common.Installation;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.replication.Entry;
import dev.tenantry.model.replication.Gate;
import dev.tenantry.model.replication.Identity;
import dev.tenantry.model.replication.Kinds;
import dev.tenantry.model.replication.Mark;
import dev.tenantry.model.replication.Replication;
import dev.tenantry.model.replication.SourceLookup;
import dev.tenantry.model.replication.Target;
import dev.tenantry.model.replication.TargetStanding;
import dev.tenantry.template.Template;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The copies that replications, and Tenants' secrets, would make, change or delete. Each target is rendered for both sides. */
final class CopyEffects {
    private final Proposal proposal;
    private final Identity identity;
    private final Consumer<String> notJudged;
    private final Rehearsal.World before;
    private final Rehearsal.World after;
    private final Map<String, Map<String, Map<String, String>>> labelsByResource = new HashMap<>();
    private final List<Effect> effects = new ArrayList<>();

    CopyEffects(
            Proposal proposal,
            List<NamespaceChange> namespaces,
            Installation installation,
            Consumer<String> notJudged) {
        this.proposal = proposal;
        this.notJudged = notJudged;
        identity = new Identity(installation.replicator(), Identity.Origin.DEFAULT);
        var read = new HashMap<SourceLookup, List<ObjectNode>>();
        var templates = new HashMap<String, Template>();
        BiFunction<Definitions, Function<NamespaceChange, Optional<NamespaceChange.Side>>, Rehearsal.World> world =
                (all, side) -> new Rehearsal.World(
                        proposal.cluster(),
                        all,
                        namespaces.stream()
                                .flatMap(change -> side.apply(change).stream())
                                .map(NamespaceChange.Side::namespace)
                                .collect(toMap(
                                        namespace -> namespace.getMetadata().getName(), namespace -> namespace)),
                        read,
                        templates,
                        notJudged);
        before = world.apply(proposal.before(), NamespaceChange::before);
        after = world.apply(proposal.after(), NamespaceChange::after);
    }

    Stream<Effect> all() {
        Map<String, Replication> earlier = replications(before);
        Map<String, Replication> later = replications(after);
        Set<String> changing = Stream.concat(
                        before.all().keys(Tenant.class).stream(), after.all().keys(Tenant.class).stream())
                .filter(proposal::changes)
                .collect(toSet());
        Map<String, List<String>> namespacesOf = after.namespaces().keySet().stream()
                .collect(groupingBy(name -> after.tenantOf(name).orElse("")));
        for (String id : Stream.concat(earlier.keySet().stream(), later.keySet().stream())
                .distinct()
                .toList()) {
            Optional<Replication> old = Optional.ofNullable(earlier.get(id));
            Optional<Replication> now = Optional.ofNullable(later.get(id));
            Replication either = now.or(() -> old).orElseThrow();
            boolean edited = !old.map(CopyEffects::content).equals(now.map(CopyEffects::content))
                    || (either.home().isPresent() && proposal.touches(ReferenceGrant.class));
            if (now.flatMap(CopyEffects::specOf)
                            .filter(ReplicationSpec::cordoned)
                            .isPresent()
                    || (now.isEmpty()
                            && specOf(either)
                                    .filter(spec -> !spec.pruningOnDelete())
                                    .isPresent())) {
                continue;
            }
            Stream<String> tenants = either.tenant() != null
                    ? Stream.of(either.tenant())
                    : Stream.concat(changing.stream(), after.all().keys(Tenant.class).stream())
                            .distinct();
            Stream.concat(
                            Stream.of(Target.CLUSTER).filter(any -> edited),
                            tenants.filter(tenant -> edited || changing.contains(tenant))
                                    .flatMap(tenant -> Stream.concat(
                                            Stream.of(Target.tenant(tenant)),
                                            namespacesOf.getOrDefault(tenant, List.of()).stream()
                                                    .map(Target::namespace))))
                    .forEach(target -> compare(either, old, now, target));
        }
        return effects.stream();
    }

    private void compare(Replication either, Optional<Replication> old, Optional<Replication> now, Target target) {
        if (now.filter(replication -> after.standing(replication, target) instanceof TargetStanding.Held)
                .isPresent()) {
            return;
        }
        Optional<Rehearsal> earlier = old.map(replication -> new Rehearsal(before, replication, target));
        Optional<Rehearsal> later = now.map(replication -> new Rehearsal(after, replication, target));
        Map<ObjectKey, Gate.Checked> had = earlier.map(Rehearsal::objects).orElse(Map.of());
        Map<ObjectKey, Gate.Checked> gets = later.map(Rehearsal::objects).orElse(Map.of());
        String by = Replication.describe(either.owner());
        later.ifPresent(pass -> {
            pass.failures().stream()
                    .filter(failure -> earlier.stream()
                            .flatMap(each -> each.failures().stream())
                            .noneMatch(failure::equals))
                    .forEach(failure -> say(
                            Effect.Impact.breaks,
                            target.asNamespace().orElse(null),
                            by,
                            "would fail for " + target + ", in " + failure.item() + ": "
                                    + failure.outcome().message()));
            gets.values().stream()
                    .filter(object -> !had.containsKey(object.key)
                            || !requireNonNull(had.get(object.key)).content.equals(object.content))
                    .forEach(object -> {
                        Optional<Map<String, String>> live = labelsOf(object.key);
                        boolean inTheWay = live.filter(labels -> !labels.containsKey(Keys.MANAGED_BY)
                                        && !either.settings().adopt())
                                .isPresent();
                        say(
                                inTheWay ? Effect.Impact.warns : Effect.Impact.changes,
                                object.key.namespace(),
                                pass.describe(object),
                                inTheWay
                                        ? "exists, and would be in the way of " + by
                                        : (live.isPresent() ? "would be changed by " : "would be made by ") + by);
                    });
        });
        had.values().stream()
                .filter(object -> !gets.containsKey(object.key)
                        && isOnlyOf(either, object.key)
                        && !isRetained(target, object.key))
                .forEach(object -> {
                    boolean held =
                            later.filter(pass -> pass.leftovers().mustStay(object.key, markOf(object), why -> {}))
                                            .isPresent()
                                    || (later.isPresent()
                                            && Kinds.mayHoldData(object.key.type())
                                            && after.all().tenants().stream().noneMatch(either::selects));
                    say(
                            held ? Effect.Impact.warns : Effect.Impact.breaks,
                            object.key.namespace(),
                            earlier.orElseThrow().describe(object),
                            held
                                    ? "would no longer be given by " + by + ", but stay, as that looks like a slip"
                                    : "would be deleted by " + by);
                });
    }

    /** What it has only adopted, or shares with another replication, stays. */
    private boolean isOnlyOf(Replication replication, ObjectKey key) {
        return labelsOf(key)
                .filter(labels -> "created".equals(labels.get(Mark.PREFIX + replication.id()))
                        && labels.keySet().stream()
                                        .filter(label -> label.startsWith(Mark.PREFIX))
                                        .count()
                                == 1)
                .isPresent();
    }

    private boolean isRetained(Target target, ObjectKey key) {
        return target.scope() == GlobalTenantResourceSpec.Scope.Tenant
                && after.all().tenant(target.name()).isEmpty()
                && Optional.ofNullable(key.namespace()).flatMap(after::tenantOf).equals(Optional.of(target.name()));
    }

    private Optional<Map<String, String>> labelsOf(ObjectKey key) {
        return Optional.ofNullable(labelsByResource
                .computeIfAbsent(key.type().resource(), resource -> {
                    var labels = new HashMap<String, Map<String, String>>();
                    if (!proposal.cluster()
                            .listMetadata(
                                    key.type(),
                                    null,
                                    metadata -> labels.put(
                                            ObjectKey.keyOf(metadata),
                                            metadata.getLabels().containsKey(Keys.MANAGED_BY)
                                                    ? metadata.getLabels()
                                                    : Map.of()))) {
                        notJudged.accept("which copies exist among " + resource + ", which may not be listed");
                    }
                    return labels;
                })
                .get(key.local()));
    }

    private void say(Effect.Impact impact, @Nullable String namespace, String object, String message) {
        effects.add(new Effect(
                impact,
                Effect.Topic.copy,
                Optional.ofNullable(namespace).flatMap(after::tenantOf).orElse(""),
                requireNonNullElse(namespace, ""),
                object,
                message));
    }

    /** By ID. */
    private Map<String, Replication> replications(Rehearsal.World world) {
        return Stream.of(
                        world.all().all(GlobalTenantResource.class).stream()
                                .filter(each -> each.specProblem().isEmpty())
                                .map(each -> Replication.of(
                                        each,
                                        each.getSpec().serviceAccount() == null
                                                ? identity
                                                : new Identity(
                                                        each.getSpec().serviceAccount(), Identity.Origin.NAMED))),
                        world.all().all(TenantResource.class).stream()
                                .filter(each -> each.specProblem().isEmpty())
                                .flatMap(each -> world.tenantOf(each.namespace()).stream()
                                        .map(tenant -> Replication.of(each, tenant, identity))),
                        // A Tenant without a spec keeps what it has.
                        world.all().tenants().stream()
                                .map(tenant -> tenant.specProblem().isEmpty()
                                        ? tenant
                                        : before.all().tenant(tenant.name()).orElse(tenant))
                                .filter(tenant -> tenant.specProblem().isEmpty())
                                .map(tenant -> Replication.secretsOf(tenant, identity, Duration.ZERO)))
                .flatMap(Function.identity())
                .collect(toMap(Replication::id, replication -> replication));
    }

    private static Optional<ReplicationSpec> specOf(Replication replication) {
        return replication
                .owner()
                .readableSpec()
                .filter(ReplicationSpec.class::isInstance)
                .map(ReplicationSpec.class::cast);
    }

    private static List<?> content(Replication replication) {
        return List.of(replication.blocks(), specOf(replication));
    }

    /** As far as pruning reads it. */
    private static Mark markOf(Gate.Checked object) {
        return new Mark(
                "",
                "",
                "",
                "",
                true,
                false,
                object.parts.stream().map(Entry::source).toList(),
                List.of(),
                List.of(),
                object.parts.stream().map(Entry::id).toList(),
                Map.of());
    }
}
