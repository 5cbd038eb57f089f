package dev.tenantry.operator.registry;

import dev.tenantry.api.Keys;
import dev.tenantry.api.ReferenceGrantSpec;
import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.common.Outcome;
import dev.tenantry.model.replication.Granted;
import dev.tenantry.operator.access.Pauses;
import dev.tenantry.operator.access.ReferenceGrants;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Caches;
import dev.tenantry.runtime.cache.Store;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Which bindings reach which target. Every lookup goes through an index. */
final class Bindings {
    private static final String TARGET = HasMetadata.getKind(RegistryTarget.class);

    private final Cache<RegistryBinding> cache;
    private final ReferenceGrants grants;
    private final Pauses pauses;
    private final Store.Index<RegistryBinding> byTarget;
    private final Store.Index<RegistryBinding> byRegistry;
    private final Store.Index<RegistryBinding> byCrossing;

    Bindings(Caches caches, ReferenceGrants grants) {
        this.grants = grants;
        pauses = new Pauses(caches);
        cache = caches.all(RegistryBinding.class);
        byTarget = index(
                "target",
                binding -> binding.targetNamespace() + "/"
                        + binding.getSpec().targetRef().name());
        byRegistry = index(
                "registry",
                binding -> binding.namespace() + "/"
                        + binding.getSpec().registryRef().name());
        byCrossing = index("crossing", binding -> binding.namespace() + "/" + binding.targetNamespace());
    }

    Cache<RegistryBinding> cache() {
        return cache;
    }

    List<RegistryBinding> pointingAt(RegistryTarget target) {
        return byTarget.get(target.key());
    }

    List<RegistryBinding> using(Registry registry) {
        return byRegistry.get(registry.key());
    }

    List<RegistryBinding> between(String from, String to) {
        return byCrossing.get(from + "/" + to);
    }

    /** Whether a grant allows it. One that a move has paused counts, and shows in {@link #pause}. */
    boolean isGranted(RegistryBinding binding) {
        return hasGrantInForce(binding) || pausedGrant(binding).isPresent();
    }

    /** Why a move keeps a granted binding from delivering anything new. */
    Optional<Outcome> pause(RegistryBinding binding) {
        return pauses.towards(binding, binding.targetNamespace())
                .or(() -> hasGrantInForce(binding) ? Optional.empty() : pausedGrant(binding));
    }

    /** What was offered to one tenant is taken back from a namespace that has gone to another. */
    boolean hasLostItsTarget(RegistryBinding binding) {
        return !binding.targetNamespace().equals(binding.namespace())
                && pauses.noted(binding, binding.targetNamespace()).isPresent();
    }

    private boolean hasGrantInForce(RegistryBinding binding) {
        return binding.targetNamespace().equals(binding.namespace())
                || grants.granted(from(binding), binding.targetNamespace(), Keys.GROUP, TARGET)
                        .includes(binding.getSpec().targetRef().name());
    }

    private Optional<Outcome> pausedGrant(RegistryBinding binding) {
        return grants.paused(
                from(binding),
                binding.targetNamespace(),
                Keys.GROUP,
                TARGET,
                granted -> granted.includes(binding.getSpec().targetRef().name()));
    }

    private static ReferenceGrantSpec.From from(RegistryBinding binding) {
        return Granted.from(RegistryBinding.class, binding.namespace());
    }

    private Store.Index<RegistryBinding> index(String name, Function<RegistryBinding, String> key) {
        return cache.index(name, binding -> binding.readableSpec().map(spec -> key.apply(binding)).stream());
    }
}
