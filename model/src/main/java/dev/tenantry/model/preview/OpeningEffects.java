package dev.tenantry.model.preview;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Keys;
import dev.tenantry.api.NetworkLink;
import dev.tenantry.api.NetworkLinkSpec;
import dev.tenantry.common.Installation;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.audit.ObjectWalk;
import dev.tenantry.model.definitions.Definitions;
import dev.tenantry.model.network.LinkPlan;
import dev.tenantry.model.network.Seal;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The links that would open or close, and the NetworkPolicies that would keep a namespace from being sealed. */
record OpeningEffects(Proposal proposal, Installation installation, Consumer<String> notJudged) {

    Stream<Effect> of(List<NamespaceChange> namespaces) {
        Map<String, NamespaceChange> byName =
                namespaces.stream().collect(toMap(NamespaceChange::name, change -> change));
        return Stream.concat(
                Stream.of(proposal.before(), proposal.after())
                        .flatMap(all -> all.keys(NetworkLink.class).stream())
                        .distinct()
                        .flatMap(key -> Stream.ofNullable(byName.get(key.substring(0, key.indexOf('/'))))
                                .flatMap(change -> ofLink(key, change))),
                ofSeals(byName));
    }

    private Stream<Effect> ofLink(String key, NamespaceChange change) {
        List<String> before = ways(proposal.before(), key, change.before());
        List<String> after = ways(proposal.after(), key, change.after());
        BiFunction<Effect.Impact, String, Effect> effect = (impact, message) -> change.effect(
                impact, Effect.Topic.network, "NetworkLink " + key.substring(key.indexOf('/') + 1), message);
        return Stream.concat(
                before.stream()
                        .filter(way -> !after.contains(way))
                        .map(way -> effect.apply(Effect.Impact.breaks, "would close the way " + way)),
                after.stream()
                        .filter(way -> !before.contains(way))
                        .map(way -> effect.apply(Effect.Impact.changes, "would open, as intended, the way " + way)));
    }

    /** One for each caller and port, so that a link which only grows closes nothing. */
    private static List<String> ways(Definitions all, String key, Optional<NamespaceChange.Side> side) {
        return all
                .get(NetworkLink.class, key)
                .filter(link -> link.specProblem().isEmpty()
                        && !link.getMetadata().getAnnotations().containsKey(Keys.PAUSED_BY_MOVE))
                .stream()
                .flatMap(link -> {
                    NetworkLinkSpec spec = link.getSpec();
                    List<NetworkLinkSpec> byPort = spec.ports().isEmpty()
                            ? List.of(spec)
                            : spec.ports().stream()
                                    .map(port -> new NetworkLinkSpec(spec.from(), spec.podSelector(), List.of(port)))
                                    .toList();
                    return side.flatMap(NamespaceChange.Side::place).stream()
                            .flatMap(place -> LinkPlan.of(link, place, all::tenant).open().stream())
                            .flatMap(from -> from.environments().isEmpty()
                                    ? Stream.of(from)
                                    : from.environments().stream()
                                            .map(one -> new NetworkLinkSpec.From(from.tenant(), List.of(one))))
                            .flatMap(from -> byPort.stream()
                                    .map(one -> "from " + from.inWords() + " to " + one.targetInWords()));
                })
                .toList();
    }

    private Stream<Effect> ofSeals(Map<String, NamespaceChange> namespaces) {
        Set<String> changed = namespaces.values().stream()
                .filter(change -> change.stays()
                        && !Objects.equals(
                                annotations(change.before()).get(Seal.KEY),
                                annotations(change.after()).get(Seal.KEY)))
                .map(NamespaceChange::name)
                .collect(toSet());
        var seal = new Seal(Cel.of(installation));
        var effects = new ArrayList<Effect>();
        ObjectWalk.list(
                proposal.cluster(),
                ResourceType.of(NetworkPolicy.class),
                Optional.of(changed),
                policy -> {
                    NamespaceChange change =
                            namespaces.get(policy.at("/metadata/namespace").asText());
                    if (change != null
                            && changed.contains(change.name())
                            && !policy.at("/metadata/labels")
                                    .path(Keys.MANAGED_BY)
                                    .asText()
                                    .equals(Owned.BY_OPERATOR)
                            && seal.isWidenedBy(policy, annotations(change.after()))
                            && !seal.isWidenedBy(policy, annotations(change.before()))) {
                        effects.add(change.effect(
                                Effect.Impact.warns,
                                Effect.Topic.network,
                                "NetworkPolicy " + policy.at("/metadata/name").asText(),
                                "may allow more than the seal would; then the tenant is not sealed until it is gone"));
                    }
                },
                notJudged);
        return effects.stream();
    }

    private static Map<String, String> annotations(Optional<NamespaceChange.Side> side) {
        return side.orElseThrow().namespace().getMetadata().getAnnotations();
    }
}
