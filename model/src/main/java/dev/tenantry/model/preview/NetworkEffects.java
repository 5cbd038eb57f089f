package dev.tenantry.model.preview;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Selector;
import dev.tenantry.common.Few;
import dev.tenantry.common.Owned;
import dev.tenantry.common.ResourceType;
import dev.tenantry.model.audit.ObjectWalk;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The ways into and out of namespaces that would close. */
final class NetworkEffects {
    private static final String ANY = "";

    private final Proposal proposal;
    private final Consumer<String> notJudged;

    /** {@code peer} is a namespace or a range of addresses. Each part is {@link #ANY} if it has no bound. */
    private record Way(boolean inward, String pods, String peer, String peerPods, String ports) {
        Stream<Way> andWider() {
            return Stream.of(pods, ANY)
                    .flatMap(own -> Stream.of(ports, ANY)
                            .flatMap(on -> Stream.of(
                                    new Way(inward, own, peer, peerPods, on),
                                    new Way(inward, own, peer, ANY, on),
                                    new Way(inward, own, ANY, ANY, on))));
        }
    }

    NetworkEffects(Proposal proposal, Consumer<String> notJudged) {
        this.proposal = proposal;
        this.notJudged = notJudged;
    }

    Stream<Effect> of(List<NamespaceChange> namespaces) {
        List<NamespaceChange> staying =
                namespaces.stream().filter(NamespaceChange::stays).toList();
        var before = new Ways(staying.stream()
                .map(change -> change.before().orElseThrow().namespace())
                .toList());
        var after = new Ways(staying.stream()
                .map(change -> change.after().orElseThrow().namespace())
                .toList());
        boolean relabelled = staying.stream().anyMatch(NamespaceChange::isRelabelled);
        BiFunction<NamespaceChange, List<NetworkPolicy>, List<Way>> closed = (change, own) -> {
            Set<Way> open = after.of(
                    change.name(),
                    Stream.concat(change.after().orElseThrow().policies().stream(), own.stream())
                            .toList());
            return before
                    .of(
                            change.name(),
                            Stream.concat(change.before().orElseThrow().policies().stream(), own.stream())
                                    .toList())
                    .stream()
                    .filter(way -> way.andWider().noneMatch(open::contains))
                    .toList();
        };
        List<NamespaceChange> suspects = staying.stream()
                .filter(change -> relabelled
                        || !change.before()
                                .orElseThrow()
                                .policies()
                                .equals(change.after().orElseThrow().policies()))
                .filter(change -> relabelled || !closed.apply(change, List.of()).isEmpty())
                .toList();

        // Policies add up, so a namespace's own may keep a way open.
        var own = new HashMap<String, List<NetworkPolicy>>();
        ObjectWalk.list(
                proposal.cluster(),
                ResourceType.of(NetworkPolicy.class),
                Optional.of(suspects.stream().map(NamespaceChange::name).collect(toSet())),
                object -> Optional.of(Json.MAPPER.convertValue(object, NetworkPolicy.class))
                        .filter(policy -> !Owned.isMarked(policy))
                        .ifPresent(policy -> own.computeIfAbsent(
                                        policy.getMetadata().getNamespace(), any -> new ArrayList<>())
                                .add(policy)),
                notJudged);
        return suspects.stream()
                .flatMap(change -> closed.apply(change, own.getOrDefault(change.name(), List.of())).stream()
                        .collect(groupingBy(
                                way -> new Way(way.inward(), way.pods(), ANY, way.peerPods(), way.ports()),
                                mapping(Way::peer, toCollection(TreeSet::new))))
                        .entrySet()
                        .stream()
                        .map(group -> change.effect(
                                Effect.Impact.breaks,
                                Effect.Topic.network,
                                group.getKey().pods().equals(ANY)
                                        ? "all Pods"
                                        : "Pods with " + group.getKey().pods(),
                                describe(group.getKey(), group.getValue()))));
    }

    private static String describe(Way way, Set<String> peers) {
        return (way.inward() ? "would no longer be reached from " : "would no longer reach ")
                + (way.peerPods().equals(ANY) ? "" : "Pods with " + way.peerPods() + " in ")
                + (peers.contains(ANY) ? "anywhere that is not allowed by name" : Few.of(peers))
                + (way.ports().equals(ANY) ? "" : " on " + way.ports());
    }

    /** Spells policies out for the namespaces of one side. */
    private static final class Ways {
        private final List<Namespace> namespaces;
        private final Map<JsonNode, List<String>> selected = new HashMap<>();

        Ways(List<Namespace> namespaces) {
            this.namespaces = namespaces;
        }

        Set<Way> of(String namespace, List<NetworkPolicy> policies) {
            List<JsonNode> specs = policies.stream()
                    .<JsonNode>map(policy -> Json.MAPPER.valueToTree(policy.getSpec()))
                    .toList();
            return Stream.of(true, false)
                    .flatMap(inward -> {
                        String type = inward ? "Ingress" : "Egress";
                        List<JsonNode> bearing = specs.stream()
                                .filter(spec -> spec.path("policyTypes")
                                        .valueStream()
                                        .anyMatch(each -> each.asText().equals(type)))
                                .toList();
                        return bearing.stream()
                                        .noneMatch(spec ->
                                                query(spec.path("podSelector")).equals(ANY))
                                ? Stream.of(new Way(inward, ANY, ANY, ANY, ANY))
                                : bearing.stream()
                                        .flatMap(spec -> spec.path(type.toLowerCase(Locale.ROOT))
                                                .valueStream()
                                                .flatMap(rule ->
                                                        of(namespace, inward, query(spec.path("podSelector")), rule)));
                    })
                    .collect(toSet());
        }

        private Stream<Way> of(String namespace, boolean inward, String pods, JsonNode rule) {
            List<String> ports = rule.path("ports").isEmpty()
                    ? List.of(ANY)
                    : rule.path("ports")
                            .valueStream()
                            .map(port -> port.path("protocol").asText("TCP") + " "
                                    + port.path("port").asText("ports")
                                    + (port.has("endPort") ? "-" + port.path("endPort") : ""))
                            .toList();
            JsonNode peers = rule.path(inward ? "from" : "to");
            return ports.stream()
                    .flatMap(port -> peers.isEmpty()
                            ? Stream.of(new Way(inward, pods, ANY, ANY, port))
                            : peers.valueStream()
                                    .flatMap(peer -> places(namespace, peer).stream()
                                            .map(place -> new Way(
                                                    inward, pods, place, query(peer.path("podSelector")), port))));
        }

        private List<String> places(String namespace, JsonNode peer) {
            if (peer.has("ipBlock")) {
                return List.of(peer.at("/ipBlock/cidr").asText()
                        + peer.at("/ipBlock/except")
                                .valueStream()
                                .map(range -> " but " + range.asText())
                                .collect(joining()));
            }
            return !peer.has("namespaceSelector")
                    ? List.of(namespace)
                    : selected.computeIfAbsent(peer.path("namespaceSelector"), given -> {
                        Selector selector = Json.MAPPER.convertValue(given, Selector.class);
                        return namespaces.stream()
                                .map(Namespace::getMetadata)
                                .filter(metadata -> selector.matches(metadata.getLabels()))
                                .map(ObjectMeta::getName)
                                .toList();
                    });
        }

        private static String query(JsonNode selector) {
            return selector.isEmpty()
                    ? ANY
                    : Json.MAPPER.convertValue(selector, Selector.class).toQuery();
        }
    }
}
