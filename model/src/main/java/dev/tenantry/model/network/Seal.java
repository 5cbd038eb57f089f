package dev.tenantry.model.network;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.common.Memo;
import dev.tenantry.common.Preset;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.admission.CelExpression;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.admission.Snippets;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyPeer;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicyPort;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Keeps a sealed namespace's own NetworkPolicies within the operator's. One expression judges new policies and stored ones. */
public final class Seal {
    /** The label of a sealed namespace, and the annotation with what its policies may allow. */
    public static final String KEY = Rules.PREFIX + "sealed";

    private final Snippets snippets;
    private final Memo<Snippets, CelExpression> compiled = new Memo<>(
            pieces -> new CelExpression("[" + pieces.with("lines", "lines").get("split") + "].map(ways, "
                    + pieces.with("ways", "ways").get("widening") + ")[0]"));

    public Seal(Cel cel) {
        Snippets pieces = Snippets.load(cel, Seal.class, "seal.yaml");
        snippets = pieces.define("portsWithin")
                .with(
                        "namespacesWithin",
                        pieces.with("selector", "peer.namespaceSelector")
                                .with("wanted", "way[2]")
                                .get("demands"))
                .with(
                        "podsWithin",
                        pieces.with("selector", "peer.?podSelector.orValue({})")
                                .with("wanted", "way[3]")
                                .get("demands"));
    }

    public static Metadata rules(TenantNamespace namespace, Preset preset, Destinations destinations) {
        Metadata rules = Metadata.empty();
        if (namespace.isSealed()) {
            rules.labels().put(KEY, "true");
            Rules.putLines(
                    rules.annotations(),
                    KEY,
                    Stream.concat(
                                    ways(
                                            "Ingress",
                                            namespace,
                                            IsolationPlanner.ingress(namespace, preset)
                                                    .map(policy -> policy.getSpec().getIngress().stream()
                                                            .flatMap(rule -> ways(rule.getFrom(), rule.getPorts())))),
                                    ways(
                                            "Egress",
                                            namespace,
                                            IsolationPlanner.egress(namespace, destinations.lasting())
                                                    .map(policy -> policy.getSpec().getEgress().stream()
                                                            .flatMap(rule -> ways(rule.getTo(), rule.getPorts())))))
                            .distinct()
                            .toList());
        }
        return rules;
    }

    public Guard guard() {
        return Guard.load(
                "sealed",
                snippets.with("lines", "namespaceObject.metadata.annotations[" + Cel.literal(KEY) + "]")
                        .with("ways", "variables.ways")
                        .define("split")
                        .define("widening")
                        .cel(),
                Seal.class,
                "sealed.yaml");
    }

    /** Whether the guard would refuse this policy in a namespace with these annotations. One that is too large to judge it would. */
    public boolean isWidenedBy(JsonNode policy, Map<String, String> annotations) {
        String lines = annotations.get(KEY);
        try {
            return lines != null
                    && !compiled.get(snippets)
                            .evaluate(Map.of("object", CelExpression.valueOf(policy), "lines", lines))
                            .equals(List.of());
        } catch (CelExpression.Failed e) {
            return true;
        }
    }

    /** Without a policy of the operator's, a direction is open. */
    private static Stream<String> ways(String direction, TenantNamespace namespace, Optional<Stream<String>> planned) {
        return planned.map(ways ->
                        Stream.concat(Stream.of("pods|" + Keys.NAMESPACE_NAME + "=" + namespace.name() + "||"), ways))
                .orElse(Stream.of("any|||"))
                .map(way -> direction + "|" + way);
    }

    /** A peer that a line cannot express is left out, so that nothing passes for being within it. */
    private static Stream<String> ways(List<NetworkPolicyPeer> peers, List<NetworkPolicyPort> ports) {
        String on = ports.stream()
                .map(port -> port.getProtocol() + "/"
                        + (port.getPort() == null ? "" : port.getPort().getValue())
                        + (port.getEndPort() == null ? "" : "-" + port.getEndPort()))
                .collect(joining(","));
        if (peers.isEmpty()) {
            return Stream.of("any|||" + on);
        }
        return peers.stream()
                .flatMap(peer -> peer.getIpBlock() != null
                        ? Stream.of(peer.getIpBlock())
                                .filter(block -> block.getExcept().isEmpty())
                                .map(block -> "block|" + block.getCidr() + "||" + on)
                        : Stream.ofNullable(peer.getNamespaceSelector())
                                .flatMap(Seal::labels)
                                .flatMap(namespaces -> labels(
                                                requireNonNullElse(peer.getPodSelector(), new LabelSelector()))
                                        .map(pods -> "pods|" + namespaces + "|" + pods + "|" + on)));
    }

    private static Stream<String> labels(LabelSelector selector) {
        return Stream.of(selector)
                .filter(any -> selector.getMatchExpressions().isEmpty())
                .map(plain -> new TreeMap<>(plain.getMatchLabels())
                        .entrySet().stream()
                                .map(label -> label.getKey() + "=" + label.getValue())
                                .collect(joining(",")));
    }
}
