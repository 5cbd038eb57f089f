package dev.tenantry.inspect.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.api.Json;
import dev.tenantry.api.Selector;
import dev.tenantry.common.Failures;
import dev.tenantry.model.tenant.ResolvedTenant;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sends real packets. Each tenant gets a Pod that listens and one that connects, and so does a namespace outside all tenants.
 *
 * @param patience how long Pods may take to start
 */
public record PacketProbe(String image, Duration patience) {
    /** So many tenants have Pods at once. */
    private static final int ROUND = 20;

    /** How many of a tenant's namespaces are tried, if admission refuses the Pod. */
    private static final int TRIES = 3;

    private static final Duration SENDING = Duration.ofSeconds(40);
    private static final String REMEDY =
            "Make room for two small Pods there, or name an allowed mirror of busybox with --probe-image.";

    List<Finding> run(
            KubernetesClient client, Snapshot cluster, List<ResolvedTenant> tenants, Consumer<String> progress) {
        var findings = new ArrayList<Finding>();
        try (var pods = new ProbePods(client, image, progress)) {
            var outside = new ArrayList<Zone>();
            List<String> nodes = pods.nodes();
            var untried = new ArrayList<>(nodes);
            try {
                outside.add(cluster.zoneOf(Finding.SYSTEM, pods.makeNamespace(patience)));
            } catch (KubernetesClientException e) {
                findings.add(Finding.About.by(Finding.SYSTEM, Area.network, Shot.Purpose.CONTROL.check)
                        .notProven(
                                "no probe was sent from or to outside the tenants: " + Failures.describe(e),
                                "Probe as someone who may create namespaces and Pods."));
            }
            for (int first = 0; first < tenants.size(); first += ROUND) {
                progress.accept("sending packets, tenants: %d of %d".formatted(first, tenants.size()));
                var round = new Round(cluster, pods, findings, untried);
                round.run(
                        Stream.concat(
                                        Stream.of(outside),
                                        tenants.stream()
                                                .skip(first)
                                                .limit(ROUND)
                                                .map(tenant -> zonesOf(tenant, cluster)))
                                .filter(zones -> !zones.isEmpty())
                                .toList(),
                        patience);
                pods.removePods();
            }
            if (!untried.isEmpty() && untried.size() < nodes.size()) {
                findings.add(Finding.About.by(Finding.SYSTEM, Area.network, "nodes")
                        .intended("no probe listened on %d of %d nodes, so enforcement there is only inferred: %s"
                                .formatted(untried.size(), nodes.size(), Words.some(untried, 5))));
            }
        }
        return findings.stream().distinct().toList();
    }

    /** The most closed first. */
    private static List<Zone> zonesOf(ResolvedTenant tenant, Snapshot cluster) {
        return cluster.tenancy().activeIn(tenant.name()).stream()
                .sorted(comparing((Namespace namespace) ->
                                !Tenancy.planned(tenant, namespace).isSealed())
                        .thenComparing(namespace ->
                                !Tenancy.planned(tenant, namespace).egress().restricts()))
                .limit(TRIES)
                .map(namespace -> cluster.zoneOf(tenant.name(), namespace))
                .toList();
    }

    /** {@code untried} are the nodes that have had no listener yet. */
    private record Round(Snapshot cluster, ProbePods pods, List<Finding> findings, List<String> untried) {

        /** Each entry has the namespaces that one party could use. */
        void run(List<List<Zone>> candidates, Duration patience) {
            Map<Party, Pod> listeners = listen(candidates, patience);
            var plan = new ProbePlan(cluster, List.copyOf(listeners.keySet()), pods.labels());
            var shots = new LinkedHashMap<Party, List<Shot>>();
            var senders = new LinkedHashMap<Party, Pod>();
            for (Party party : plan.parties()) {
                List<Shot> own = plan.shotsFrom(party);
                shots.put(party, own);
                start(
                                List.of(party.zone()),
                                Stream.concat(
                                                Stream.of("sh", "-c", script(), "probe"),
                                                own.stream().map(Shot::argument))
                                        .toList(),
                                Selector.Operator.NotIn,
                                own.stream()
                                        .flatMap(shot -> Stream.ofNullable(shot.to()))
                                        .map(Party::node)
                                        .toList())
                        .ifPresent(started -> senders.put(party, started.getValue()));
            }
            plan.parties().stream()
                    .filter(party -> party.zone().policies().stream()
                                    .anyMatch(policy -> policy.name().equals(NetworkCheck.ISOLATION))
                            && shots.values().stream()
                                    .flatMap(List::stream)
                                    .noneMatch(shot ->
                                            shot.purpose() == Shot.Purpose.FORBIDDEN && party.equals(shot.to())))
                    .forEach(party ->
                            findings.add(Finding.About.by(party.tenant(), Area.network, Shot.Purpose.CONTROL.check)
                                    .notProven(
                                            "no Pod of the probe is forbidden to reach "
                                                    + party.zone().name() + ", so none was sent there",
                                            "See which policy lets them in.")));
            Map<String, Pod> ended =
                    pods.await(senders.values(), pod -> hasEnded(pod) || isStuck(pod), patience.plus(SENDING));
            var arrived = new LinkedHashMap<Shot, Boolean>();
            var nodes = new HashMap<Party, String>();
            senders.forEach((party, made) -> {
                Pod sender = ended.getOrDefault(ProbePods.nameOf(made), made);
                List<Shot> own = requireNonNull(shots.get(party));
                List<String> lines = Json.MAPPER
                        .valueToTree(sender)
                        .at("/status/containerStatuses/0/state/terminated/message")
                        .asText()
                        .lines()
                        .toList();
                if (lines.size() == own.size()) {
                    nodes.put(party, sender.getSpec().getNodeName());
                    IntStream.range(0, own.size()).forEach(i -> arrived.put(own.get(i), lines.contains(i + "=1")));
                } else {
                    blocked(party.zone(), "its Pod did not report: " + stateOf(sender));
                }
            });
            findings.addAll(new ProbeResults(
                            arrived,
                            nodes,
                            listeners.keySet().stream()
                                    .filter(party -> isRunning(
                                            ended.get(ProbePods.nameOf(requireNonNull(listeners.get(party))))))
                                    .collect(toSet()))
                    .findings());
        }

        private Map<Party, Pod> listen(List<List<Zone>> candidates, Duration patience) {
            List<Map.Entry<Zone, Pod>> started = IntStream.range(0, candidates.size())
                    .boxed()
                    .flatMap(i -> start(
                            candidates.get(i),
                            List.of("httpd", "-f", "-p", Integer.toString(Party.PORT), "-h", "/tmp"),
                            Selector.Operator.In,
                            untried.stream().skip(i).limit(1).toList())
                            .stream())
                    .toList();
            Map<String, Pod> now = pods.await(
                    started.stream().map(Map.Entry::getValue).toList(),
                    pod -> isRunning(pod) || hasEnded(pod) || isStuck(pod),
                    patience);
            var listeners = new LinkedHashMap<Party, Pod>();
            started.forEach(each -> {
                Pod pod = now.getOrDefault(ProbePods.nameOf(each.getValue()), each.getValue());
                if (isRunning(pod)) {
                    untried.remove(pod.getSpec().getNodeName());
                    listeners.put(
                            new Party(
                                    each.getKey(),
                                    pod.getStatus().getPodIP(),
                                    pod.getSpec().getNodeName()),
                            pod);
                } else {
                    blocked(each.getKey(), "its Pod did not start: " + stateOf(pod));
                }
            });
            return listeners;
        }

        /** In the first namespace that takes it. */
        private Optional<Map.Entry<Zone, Pod>> start(
                List<Zone> zones, List<String> command, Selector.Operator placing, List<String> nodes) {
            var refusals = new ArrayList<String>();
            for (Zone zone : zones) {
                try {
                    return Optional.of(Map.entry(
                            zone,
                            pods.start(
                                    zone.name(),
                                    cluster.tenancy()
                                            .tenant(zone.tenant())
                                            .map(tenant -> tenant.place(zone.name(), zone.labels())),
                                    command,
                                    placing,
                                    nodes)));
                } catch (KubernetesClientException e) {
                    refusals.add(Failures.describe(e));
                }
            }
            blocked(zones.get(0), refusals.get(0));
            return Optional.empty();
        }

        private void blocked(Zone zone, String why) {
            findings.add(Finding.About.by(zone.tenant(), Area.network, Shot.Purpose.CONTROL.check)
                    .notProven("the probe was blocked in " + zone.name() + ": " + why, REMEDY));
        }
    }

    private static boolean isRunning(@Nullable Pod pod) {
        return pod != null
                && "Running".equals(pod.getStatus().getPhase())
                && pod.getStatus().getPodIP() != null;
    }

    private static boolean hasEnded(Pod pod) {
        return Set.of("Succeeded", "Failed").contains(pod.getStatus().getPhase());
    }

    private static boolean isStuck(Pod pod) {
        return stateOf(pod).matches("(?s)(ImagePullBackOff|InvalidImageName|CreateContainer\\w*Error).*");
    }

    private static String stateOf(Pod pod) {
        JsonNode status = Json.MAPPER.valueToTree(pod.getStatus());
        return Stream.concat(
                        status.at("/containerStatuses/0/state").valueStream(),
                        status.path("conditions").valueStream())
                .filter(state -> state.has("reason"))
                .findFirst()
                .map(state -> (state.path("reason").asText() + " "
                                + state.path("message").asText())
                        .strip())
                .orElse("it is " + pod.getStatus().getPhase());
    }

    private static String script() {
        try (InputStream in = requireNonNull(PacketProbe.class.getResourceAsStream("probe.sh"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
