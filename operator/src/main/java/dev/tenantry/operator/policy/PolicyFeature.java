package dev.tenantry.operator.policy;

import dev.tenantry.api.Guardrails;
import dev.tenantry.api.Keys;
import dev.tenantry.api.OptionType;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantPolicy;
import dev.tenantry.api.Waiver;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.common.Webhook;
import dev.tenantry.model.admission.Metadata;
import dev.tenantry.model.policy.BuiltInOptions;
import dev.tenantry.model.policy.CompiledRules;
import dev.tenantry.model.tenant.ResolvedTenant;
import dev.tenantry.operator.provisioning.NamespacePart;
import dev.tenantry.operator.provisioning.Tenants;
import dev.tenantry.operator.provisioning.Waivers;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** TenantPolicy, OptionType and Waiver: compiles each namespace's rules, and reports on whether they have arrived. */
public final class PolicyFeature implements NamespacePart {
    /** A policy's status looks at all its namespaces, so their changes are gathered first. */
    static final Duration GATHER = Duration.ofMillis(200);

    private static final Duration GATHER_PER_NAMESPACE = Duration.ofMillis(1);

    private final PolicyStore store;
    private final Cache<Namespace> namespaces;
    private final Controller policies;

    private PolicyFeature(Wiring wiring) {
        Platform platform = wiring.platform();
        Tenants tenants = wiring.tenants();
        Waivers waivers = wiring.provisioning().waivers();
        store = new PolicyStore(platform, waivers);
        namespaces = platform.caches().all(Namespace.class);
        var options = new OptionAdmission(wiring, store);
        wiring.admission().add(options);
        Supplier<Outcome> guards = () -> wiring.admission().stateOf(options);

        policies = wiring.controller(
                "policyreconciler",
                TenantPolicy.class,
                new PolicyReconciler(
                        namespaces,
                        tenants,
                        store,
                        new Catalogs(platform, this::reportOnAll),
                        guards,
                        wiring.provisioning()::isRollingOut,
                        wiring.provisioning().audited().ofPolicies));
        wiring.provisioning().audited().onPolicyCounted(policies::wake);
        Controller types =
                wiring.controller("optiontypereconciler", OptionType.class, new OptionTypeReconciler(store, guards));
        var builtIns = new Applier<>(store.types(), type -> type.readableSpec());
        wiring.controllers().forJob("built-in-options", () -> publish(builtIns)).watches(store.types());

        Controller provisioning = wiring.provisioning().namespaceController();
        store.lookups().onChange(types::wakeAll);
        declareWaivers(wiring, waivers);
        store.onScopeChange(tenant -> {
            tenant.ifPresentOrElse(
                    name -> tenants.namespacesOf(name).forEach(provisioning::wake), wiring.provisioning()::rollOut);
            tenant.ifPresentOrElse(this::reportOn, this::reportOnAll);
        });
        wiring.admission().onStateChange(() -> {
            types.wakeAll();
            reportOnAll();
        });
        tenants.all()
                .onChange(
                        tenant -> List.of(tenant.revision(), tenant.metadata().getLabels()),
                        tenant -> reportOn(tenant.name()));
        namespaces.onChange(namespace -> Keys.tenantOf(namespace).ifPresent(this::reportOn));
    }

    public static void declare(Wiring wiring) {
        wiring.provisioning().addToNamespaces(new PolicyFeature(wiring));
    }

    @Override
    public Metadata rules(ResolvedTenant tenant, TenantNamespace namespace, Map<String, String> annotations) {
        return CompiledRules.write(store.rulesFor(store.resolver(), namespace, annotations));
    }

    private void declareWaivers(Wiring wiring, Waivers waivers) {
        Cache<Guardrails> guardrails = wiring.caches().all(Guardrails.class);
        var reconciler = new WaiverReconciler(wiring.platform().client(), wiring.tenants(), waivers, store, guardrails);
        wiring.controller("waiverreconciler", Waiver.class, reconciler)
                .watches(guardrails)
                .watches(store.types())
                .watches(
                        wiring.tenants().all(),
                        ResolvedTenant::revision,
                        tenant -> waivers.now().ofTenant().apply(tenant.name()).stream()
                                .map(Waiver::name));
        wiring.admit(
                List.of(),
                wiring.cel().webhook(Webhook.Phase.VALIDATING, PolicyFeature.class, "waiver-webhook.yaml", reconciler));
        waivers.onChange(waiver -> wiring.tenants()
                .namespacesOf(waiver.getSpec().tenantRef().name())
                .forEach(wiring.provisioning().namespaceController()::wake));
    }

    private void reportOnAll() {
        policies.wakeAllAfter(GATHER);
    }

    private void reportOn(String tenant) {
        store.concerning(Optional.of(tenant)).forEach(policy -> policies.wakeAfter(policy.name(), GATHER));
        Duration longer = GATHER.plus(GATHER_PER_NAMESPACE.multipliedBy(namespaces.size()));
        store.concerning(Optional.empty()).forEach(policy -> policies.wakeAfter(policy.name(), longer));
    }

    /** Shows the built-in options in {@code kubectl get optiontypes}. */
    private static Outcome publish(Applier<OptionType> types) {
        BuiltInOptions.ALL.forEach((name, option) -> {
            var type = new OptionType();
            type.setMetadata(Owned.named(name));
            type.setSpec(option.spec());
            if (types.live(type).filter(BuiltInOptions::isCustom).isEmpty()) {
                types.apply(type);
            }
        });
        return Outcome.DONE;
    }
}
