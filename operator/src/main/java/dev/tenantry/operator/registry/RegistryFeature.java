package dev.tenantry.operator.registry;

import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.model.admission.Guard;
import dev.tenantry.operator.access.Pauses;
import dev.tenantry.operator.access.ReferenceGrants;
import dev.tenantry.operator.wiring.Wiring;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.cache.Store;
import dev.tenantry.runtime.controller.Controller;
import dev.tenantry.runtime.controller.Report;
import io.fabric8.kubernetes.api.model.ServiceAccount;
import java.util.List;
import java.util.stream.Stream;

/** Registry credentials: which change wakes which Registry, binding and target. */
public final class RegistryFeature {
    private final Bindings bindings;
    private final Store.Index<RegistryTarget> targetsBySecret;
    private final Controller registryController;
    private final Controller bindingController;
    private final Controller targetController;

    private RegistryFeature(Wiring wiring) {
        Caches caches = wiring.caches();
        var grants = new ReferenceGrants(caches);
        bindings = new Bindings(caches, grants);
        Cache<RegistryTarget> targets = caches.all(RegistryTarget.class);
        targetsBySecret = targets.index(
                "secret",
                target -> target.readableSpec().map(spec -> target.namespace() + "/" + target.secretName()).stream());
        var offers = new Offers(wiring.platform(), this::registryChanged, this::secretDeleted);

        registryController = wiring.controller(
                "registryreconciler",
                Registry.class,
                (registry, conditions) -> Report.basic(
                        offers.of(registry.namespace(), registry.name()).outcome(), conditions));
        bindingController = wiring.controller(
                        "bindingreconciler", RegistryBinding.class, new BindingReconciler(targets, bindings, offers))
                .watches(
                        targets,
                        Cache::specOf,
                        target -> bindings.pointingAt(target).stream().map(RegistryBinding::key));
        var secrets = new PullSecrets(wiring.platform());
        targetController = wiring.controller(
                        "targetreconciler",
                        RegistryTarget.class,
                        new TargetReconciler(wiring.platform(), bindings, offers, secrets))
                .watches(
                        bindings.cache(),
                        binding -> List.of(Cache.specOf(binding), Pauses.noteOn(binding)),
                        RegistryFeature::targetOf)
                .watches(
                        caches.all(ServiceAccount.class),
                        account -> targets.inNamespace(account.getMetadata().getNamespace()).stream()
                                .filter(target -> target.readableSpec()
                                        .filter(spec -> Accounts.covers(
                                                spec.serviceAccounts(),
                                                account.getMetadata().getName()))
                                        .isPresent())
                                .map(RegistryTarget::key));

        secrets.onDrift(targetController::wake);
        wiring.platform().crds().onChange(targetController::wakeAll);
        grants.onChange((namespace, from) ->
                bindings.between(from.namespace(), namespace).forEach(this::wake));
        new Pauses(caches).onChange(namespace -> {
            bindings.cache().inNamespace(namespace).forEach(this::wake);
            targets.inNamespace(namespace).forEach(target -> {
                targetController.wake(target);
                bindings.pointingAt(target).forEach(this::wake);
            });
        });
    }

    public static void declare(Wiring wiring) {
        new RegistryFeature(wiring);
        wiring.admit(List.of(Guard.load("registries", wiring.cel(), RegistryFeature.class, "registries.yaml")));
        wiring.admission().add(new AccountAssist(wiring.caches(), wiring.cel()));
    }

    private void registryChanged(Registry registry) {
        List<RegistryBinding> affected = bindings.using(registry);
        affected.stream().flatMap(RegistryFeature::targetOf).forEach(targetController::wake);
        registryController.wake(registry);
        affected.forEach(bindingController::wake);
    }

    /** A target may have been waiting for someone else's Secret to go. */
    private void secretDeleted(String key) {
        targetsBySecret.get(key).forEach(targetController::wake);
    }

    private void wake(RegistryBinding binding) {
        bindingController.wake(binding);
        targetOf(binding).forEach(targetController::wake);
    }

    private static Stream<String> targetOf(RegistryBinding binding) {
        return binding
                .readableSpec()
                .map(spec -> binding.targetNamespace() + "/" + spec.targetRef().name())
                .stream();
    }
}
