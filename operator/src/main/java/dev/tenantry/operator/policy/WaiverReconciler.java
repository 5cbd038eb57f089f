package dev.tenantry.operator.policy;

import dev.tenantry.api.BasicStatus;
import dev.tenantry.api.Condition;
import dev.tenantry.api.Guardrails;
import dev.tenantry.api.GuardrailsSpec;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.Waiver;
import dev.tenantry.api.WaiverSpec;
import dev.tenantry.common.Conditions;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Review;
import dev.tenantry.common.Verdict;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Rules;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.policy.Resolver;
import dev.tenantry.model.policy.WaiverChecks;
import dev.tenantry.model.policy.WaiverSet;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.provisioning.Waivers;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Reconciler;
import dev.tenantry.runtime.controller.Report;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Ends a Waiver on time, and reports whether it has arrived. As a webhook, it says at once what the status would. */
record WaiverReconciler(
        KubernetesClient client, Tenants tenants, Waivers waivers, PolicyStore store, Cache<Guardrails> guardrails)
        implements Reconciler<Waiver, BasicStatus>, Webhook.Handler {
    private static final Outcome UNDER_WAY = Outcome.waiting(
            "Propagating",
            "it has not reached every namespace and guardrail; if this lasts, see the status of its Tenant and of Guardrails");
    private static final Duration RECHECK = Duration.ofMillis(500);

    @Override
    public Report<BasicStatus> reconcile(Waiver waiver, Conditions conditions) {
        if (waiver.specProblem().isPresent()) {
            return Report.basic(
                    Outcome.terminal("InvalidSpec", waiver.specProblem().get()), conditions);
        }
        WaiverSpec spec = waiver.getSpec();
        WaiverChecks checks = checks(spec, tenants.get(spec.tenantRef().name()));
        Optional<Outcome> ended = checks.ended(conditions.now());
        if (ended.isPresent()) {
            if (Condition.find(conditions.previous(), Condition.READY)
                    .filter(ready -> ready.reason().equals(WaiverChecks.EXPIRED))
                    .isEmpty()) {
                waivers.announce(waiver);
            }
            return Report.basic(ended.get(), conditions);
        }
        Outcome outcome = Outcome.worst(
                        Stream.concat(checks.faults().stream(), Stream.of(ofRules(spec), ofGuardrails(spec))))
                .orReady("InForce", "it holds until " + spec.end());
        boolean underWay = outcome.equals(UNDER_WAY);
        return Report.basic(outcome, conditions)
                .provisionalIf(underWay)
                .againAfter(underWay ? RECHECK : Duration.between(conditions.now(), spec.end()));
    }

    @Override
    public Verdict judge(Review review) {
        return Verdict.warn(review.objectAs(Waiver.class).readableSpec().stream()
                .flatMap(spec -> {
                    WaiverChecks checks = checks(
                            spec,
                            Optional.ofNullable(client.resources(Tenant.class)
                                            .withName(spec.tenantRef().name())
                                            .get())
                                    .map(tenants::resolveAfresh));
                    List<String> own = tenants.namespacesOf(spec.tenantRef().name()).stream()
                            .map(Cache::keyOf)
                            .toList();
                    Stream<Outcome> strangers = spec.namespaces().stream()
                            .filter(name -> !own.contains(name))
                            .map(name -> Outcome.waiting(
                                    "NamespaceNotFound",
                                    "spec.namespaces: the tenant has no namespace \"" + name + "\" now"));
                    return Stream.of(checks.ended(waivers.now().now()).stream(), checks.faults().stream(), strangers)
                            .flatMap(Function.identity());
                })
                .map(Outcome::message)
                .toList());
    }

    private WaiverChecks checks(WaiverSpec spec, Optional<ResolvedTenant> tenant) {
        return new WaiverChecks(
                spec,
                tenant,
                store.options(),
                guardrailsSpec().map(found -> found.policies().keySet()).orElse(Set.of()));
    }

    private Outcome ofRules(WaiverSpec spec) {
        Resolver resolver = store.resolver();
        return tenants.get(spec.tenantRef().name())
                        .filter(tenant -> tenant.specProblem().isEmpty())
                        .filter(tenant -> tenants.namespacesOf(tenant.name()).stream()
                                .filter(live -> Rules.isProvisioned(live) && !live.isMarkedForDeletion())
                                .allMatch(live -> CompiledRules.areOn(
                                        live,
                                        CompiledRules.write(store.rulesFor(
                                                resolver,
                                                tenant.place(live),
                                                live.getMetadata().getAnnotations())))))
                        .isPresent()
                ? Outcome.DONE
                : UNDER_WAY;
    }

    private Outcome ofGuardrails(WaiverSpec spec) {
        if (spec.guardrails().isEmpty()
                || guardrailsSpec()
                        .filter(found -> found.managementState() == GuardrailsSpec.ManagementState.Managed)
                        .isEmpty()) {
            return Outcome.DONE;
        }
        Map<String, Map<String, String>> wanted = waivers.lifted();
        if (waivers.placesOf(spec.tenantRef().name())
                .filter(spec::covers)
                .anyMatch(place -> spec.guardrails().stream()
                        .anyMatch(name -> !wanted.getOrDefault(name, Map.of()).containsKey(place.name())))) {
            return Outcome.terminal(
                    "TooLarge",
                    "spec.guardrails: a guardrail can be lifted in at most " + WaiverSet.MOST_LIFTED + " namespaces");
        }
        return spec.guardrails().stream()
                        .allMatch(name -> Objects.equals(
                                wanted.get(name), waivers.liftedInForce().get(name)))
                ? Outcome.DONE
                : UNDER_WAY;
    }

    private Optional<GuardrailsSpec> guardrailsSpec() {
        return guardrails.get(Guardrails.NAME).flatMap(Guardrails::readableSpec);
    }
}
