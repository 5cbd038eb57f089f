package dev.tenantry.model.network;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.tenantry.api.EnforcementReason;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Weighs what the plugins show. Any enforcer outranks a plugin that does not enforce. */
public final class Detector {
    private static final List<EnforcementReason> RANK =
            List.of(EnforcementReason.Degraded, EnforcementReason.Unknown, EnforcementReason.KnownNonEnforcing);

    private Detector() {}

    public static Evidence judge(Survey survey) {
        List<PluginFinding> findings = Stream.concat(
                        agents(survey).map(Agent::judge), K3s.judge(survey.nodes()).stream())
                .toList();
        List<PluginFinding> enforcing =
                findings.stream().filter(finding -> finding.reason().enforces()).toList();
        Optional<PluginFinding> otherwise = findings.stream()
                .filter(finding -> !finding.reason().enforces())
                .min(comparing(finding -> RANK.indexOf(finding.reason())));
        if (enforcing.isEmpty()) {
            return otherwise
                    .map(finding -> new Evidence(finding.reason(), finding.message()))
                    .orElse(Evidence.NONE);
        }
        String shown = enforcing.stream().map(PluginFinding::message).collect(joining("; "));
        return survey.nodes().stream()
                .map(ObjectMeta::getName)
                .filter(node ->
                        enforcing.stream().noneMatch(finding -> finding.nodes().contains(node)))
                .min(Comparator.naturalOrder())
                .map(node -> new Evidence(
                        EnforcementReason.Degraded,
                        "no enforcer is ready on Node " + node + "; run one there too. Elsewhere " + shown))
                .orElseGet(() -> new Evidence(EnforcementReason.Enforcing, shown));
    }

    /** Why restricted egress may not reach what runs on a node. */
    public static Optional<String> missesNodes(Survey survey) {
        return agents(survey).flatMap(agent -> agent.missesNodes().stream()).findFirst();
    }

    private static Stream<Agent> agents(Survey survey) {
        return Plugin.ALL.stream()
                .flatMap(plugin -> survey.daemonSets().stream()
                        .flatMap(daemonSet -> plugin
                                .agentIn(daemonSet)
                                .map(container -> new Agent(plugin, daemonSet, container, survey))
                                .stream()));
    }
}
