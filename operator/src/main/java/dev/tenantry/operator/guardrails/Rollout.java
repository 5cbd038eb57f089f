package dev.tenantry.operator.guardrails;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.GuardrailEntry;
import dev.tenantry.api.GuardrailsSpec;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.OptionTypeSpec;
import dev.tenantry.common.Failures;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.admission.Cel;
import dev.tenantry.model.guardrails.Guardrail;
import dev.tenantry.model.guardrails.GuardrailPlanner;
import dev.tenantry.operator.provisioning.Waivers;
import dev.tenantry.runtime.Platform;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One step towards the spec. An old engine goes only once the new one has been seen to refuse. */
record Rollout(Platform platform, Cel cel, NativeEngine builtIn, Engine gatekeeper, Waivers waivers) {
    static final Outcome UNSEEN = Outcome.waiting("NotYetEnforced", "waiting for it to refuse a dry run");

    /** {@code engine} is the one that enforces, and {@code verified} whether every guardrail that denies was seen to. */
    record Result(
            Outcome outcome, GuardrailsSpec.@Nullable Engine engine, Map<String, Outcome> policies, boolean verified) {}

    Result manage(GuardrailsSpec spec) {
        boolean useBuiltIn =
                spec.engine() == GuardrailsSpec.Engine.Auto ? builtIn.isAvailable() : spec.engine() == builtIn.kind();
        Engine wanted = useBuiltIn ? builtIn : gatekeeper;
        Engine other = useBuiltIn ? gatekeeper : builtIn;

        var policies = new TreeMap<String, Outcome>();
        var guardrails = new ArrayList<Guardrail>();
        Map<String, Map<String, String>> lifted = waivers.lifted();
        var planner = new GuardrailPlanner(cel, platform.installation(), spec, wanted.kind(), lifted);
        var enabled = new TreeMap<>(spec.policies());
        enabled.values().removeIf(entry -> entry.enforcement() == GuardrailEntry.Enforcement.Disabled);
        enabled.forEach((name, entry) -> {
            try {
                guardrails.add(planner.plan(name, entry));
                planner.planForWorkloads(name, entry).ifPresent(guardrails::add);
            } catch (IllegalArgumentException e) {
                policies.put(name, Outcome.terminal(Engine.INVALID, Failures.describe(e)));
            }
        });

        // An entry that cannot be planned keeps its last good version.
        Set<String> keep = Stream.concat(
                        guardrails.stream().map(Guardrail::name),
                        policies.keySet().stream()
                                .flatMap(name -> Stream.of(name, GuardrailPlanner.workloadsName(name))))
                .collect(toSet());
        Engine.Progress progress = wanted.install(spec, guardrails, keep);
        boolean migrating = other.isInstalled();
        boolean verified = progress.outcome().isReady();
        for (Guardrail guardrail : guardrails) {
            Outcome installed =
                    progress.policies().getOrDefault(guardrail.name(), GatekeeperStatus.waiting("the engine"));
            boolean seen = installed.isReady()
                    && (guardrail.enforcement() != GuardrailEntry.Enforcement.Deny || refuses(guardrail));
            verified = verified && seen;
            // Gatekeeper's word is taken while nothing is removed on the strength of it. Verified says the rest.
            policies.put(
                    guardrail.name(), installed.isReady() && !seen && (useBuiltIn || migrating) ? UNSEEN : installed);
        }

        Outcome outcome = progress.outcome().isReady()
                ? Outcome.worst(policies.entrySet().stream()
                        .map(policy -> policy.getValue().in("policy " + policy.getKey())))
                : progress.outcome();
        if (progress.outcome().isReady()
                && policies.values().stream().noneMatch(policy -> policy.state() == Outcome.State.WAITING)) {
            var inForce = new TreeMap<>(lifted);
            inForce.keySet()
                    .removeIf(name -> enabled.containsKey(name)
                            && guardrails.stream()
                                    .noneMatch(planned -> planned.name().equals(name)));
            waivers.liftedInForce(inForce);
        }
        if (migrating && outcome.isReady()) {
            other.remove();
            migrating = false;
        }
        GuardrailsSpec.Engine enforcing =
                migrating ? other.kind() : progress.outcome().isReady() ? wanted.kind() : null;
        return new Result(outcome.orReady("InForce", "every guardrail is installed"), enforcing, policies, verified);
    }

    Outcome remove() {
        Stream.of(builtIn, gatekeeper).filter(Engine::isInstalled).forEach(Engine::remove);
        return Outcome.ready("Removed", "nothing is installed");
    }

    private boolean refuses(Guardrail guardrail) {
        var probe = new OptionType();
        probe.getMetadata().setName(guardrail.probe());
        probe.setSpec(
                new OptionTypeSpec(null, List.of(new OptionTypeSpec.OptionField(null, "", "probes", "probe")), null));
        try {
            platform.client().resource(probe).dryRun().create();
            return false;
        } catch (KubernetesClientException e) {
            if (Failures.describe(e).contains(GuardrailPlanner.PROBE_REFUSAL)) {
                return true;
            }
            throw e;
        }
    }
}
