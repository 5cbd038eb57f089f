package dev.tenantry.model.network;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.EnforcementReason;
import dev.tenantry.api.Json;
import dev.tenantry.api.Selector;
import io.fabric8.kubernetes.api.model.Affinity;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.NodeAffinity;
import io.fabric8.kubernetes.api.model.NodeSelector;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.DaemonSetStatus;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A DaemonSet that runs a known plugin. */
record Agent(Plugin plugin, DaemonSet daemonSet, Container container, Survey survey) {
    PluginFinding judge() {
        if (plugin.never()) {
            return PluginFinding.of(
                    EnforcementReason.KnownNonEnforcing,
                    title() + " does not enforce NetworkPolicy; add a plugin that does");
        }
        Optional<Workload> configured = plugin.controller() == null
                ? Optional.of(new Workload(daemonSet, pod(), container, survey.surroundings()))
                : controller();
        if (configured.isEmpty()) {
            return PluginFinding.of(
                    EnforcementReason.Unknown,
                    title() + " has no running Deployment with a container " + plugin.controller()
                            + " beside it; look into the plugin's install");
        }
        return plugin.switches().stream()
                .flatMap(each -> judge(each, configured.get().read(plugin, each)).stream())
                .min(comparing(PluginFinding::reason))
                .or(this::overridden)
                .orElseGet(this::readiness);
    }

    /** Why an ipBlock would not lead to a node here. */
    Optional<String> missesNodes() {
        return Optional.ofNullable(plugin.matchesNodes())
                .filter(needed -> new Workload(daemonSet, pod(), container, survey.surroundings())
                        .read(plugin, needed).stream()
                                .noneMatch(setting -> Plugin.Switch.matches(needed.enabledBy(), setting.value())))
                .map(needed -> title()
                        + " does not match nodes by ipBlock, so an API server or a DNS cache that runs on a node is not reached; set its "
                        + needed.key() + " to nodes");
    }

    private Optional<PluginFinding> judge(Plugin.Switch each, List<Workload.Setting> settings) {
        for (Workload.Setting setting : settings) {
            if (Plugin.Switch.matches(each.disabledBy(), setting.value())) {
                return off(setting.where());
            }
        }
        for (Workload.Setting setting : settings) {
            if (setting.isUnresolved() || Plugin.Switch.matches(each.hiddenBy(), setting.value())) {
                return Optional.of(PluginFinding.of(
                        EnforcementReason.Unknown,
                        "cannot tell whether " + title() + " enforces NetworkPolicy, with " + setting.where() + "; "
                                + plugin.remedy()));
            }
            if (each.enabledBy() != null && !Plugin.Switch.matches(each.enabledBy(), setting.value())) {
                return off(setting.where());
            }
        }
        return each.enabledBy() != null && settings.isEmpty()
                ? off(requireNonNullElse(each.key(), "--" + each.flag()) + " unset")
                : Optional.empty();
    }

    private Optional<PluginFinding> off(String setting) {
        return Optional.of(PluginFinding.of(
                EnforcementReason.KnownNonEnforcing,
                title() + " does not enforce NetworkPolicy, with " + setting + "; " + plugin.remedy()));
    }

    private Optional<PluginFinding> overridden() {
        Plugin.PerNode perNode = plugin.perNode();
        if (perNode == null) {
            return Optional.empty();
        }
        var places = new TreeMap<String, JsonNode>();
        survey.surroundings()
                .overrides(daemonSet.getMetadata().getNamespace(), perNode)
                .forEach(object -> places.put(
                        Workload.describe(object),
                        Json.MAPPER.valueToTree(object).at("/spec/defaults")));
        for (ObjectMeta node : survey.nodes()) {
            ObjectNode keys = Json.MAPPER.createObjectNode();
            Stream.of(node.getLabels(), node.getAnnotations())
                    .flatMap(map -> map.entrySet().stream())
                    .filter(entry -> entry.getKey().startsWith(perNode.prefix()))
                    .forEach(entry ->
                            keys.put(entry.getKey().substring(perNode.prefix().length()), entry.getValue()));
            places.put("Node " + node.getName(), keys);
        }
        return places.entrySet().stream()
                .flatMap(place -> plugin.switches().stream()
                        .filter(each -> Plugin.Switch.matches(
                                each.disabledBy(),
                                place.getValue().path(each.key()).asText()))
                        .map(each -> PluginFinding.of(
                                EnforcementReason.Degraded,
                                title() + " is turned off on some nodes, by " + each.key() + " in " + place.getKey()
                                        + "; remove that")))
                .findFirst();
    }

    /** Taints can keep it off nodes that it selects, so those count only if as many agents are ready. */
    private PluginFinding readiness() {
        DaemonSetStatus status = requireNonNullElse(daemonSet.getStatus(), new DaemonSetStatus());
        int ready = requireNonNullElse(status.getNumberReady(), 0);
        Set<String> selected = survey.nodes().stream()
                .filter(this::selects)
                .map(ObjectMeta::getName)
                .collect(toSet());
        int wanted = Math.max(requireNonNullElse(status.getDesiredNumberScheduled(), 0), selected.size());
        return ready > 0 && ready >= wanted
                ? new PluginFinding(
                        EnforcementReason.Enforcing,
                        title() + " enforces NetworkPolicy: it is ready, and no setting turns that off",
                        selected)
                : PluginFinding.of(
                        EnforcementReason.Degraded,
                        title() + " is ready on " + ready + " of " + wanted
                                + " nodes; look into its Pods and tolerations");
    }

    private boolean selects(ObjectMeta node) {
        JsonNode terms = Json.MAPPER.valueToTree(Optional.ofNullable(pod().getAffinity())
                .map(Affinity::getNodeAffinity)
                .map(NodeAffinity::getRequiredDuringSchedulingIgnoredDuringExecution)
                .map(NodeSelector::getNodeSelectorTerms)
                .orElse(List.of()));
        return new Selector(pod().getNodeSelector(), List.of()).matches(node.getLabels())
                && (terms.isEmpty()
                        || terms.valueStream()
                                .anyMatch(term -> term.path("matchExpressions")
                                        .valueStream()
                                        .filter(requirement -> !Set.of("Gt", "Lt")
                                                .contains(requirement
                                                        .path("operator")
                                                        .asText()))
                                        .allMatch(requirement -> new Selector(
                                                        Map.of(),
                                                        List.of(Json.MAPPER.convertValue(
                                                                requirement, Selector.Requirement.class)))
                                                .matches(node.getLabels()))));
    }

    private Optional<Workload> controller() {
        return survey.surroundings().deployments(daemonSet.getMetadata().getNamespace()).stream()
                .filter(deployment -> !Objects.equals(deployment.getSpec().getReplicas(), 0))
                .flatMap(deployment -> {
                    PodSpec pod = deployment.getSpec().getTemplate().getSpec();
                    return pod.getContainers().stream()
                            .filter(each -> each.getName().equals(plugin.controller()))
                            .map(each -> new Workload(deployment, pod, each, survey.surroundings()));
                })
                .findFirst();
    }

    private PodSpec pod() {
        return daemonSet.getSpec().getTemplate().getSpec();
    }

    private String title() {
        return plugin.name() + " (" + Workload.describe(daemonSet) + ")";
    }
}
