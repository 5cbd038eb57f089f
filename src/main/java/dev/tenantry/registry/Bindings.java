package dev.tenantry.registry;

import dev.tenantry.access.ReferenceGrants;
import dev.tenantry.api.Keys;
import dev.tenantry.api.Registry;
import dev.tenantry.api.RegistryBinding;
import dev.tenantry.api.RegistryTarget;
import dev.tenantry.kube.Cache;
import dev.tenantry.kube.Caches;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.function.Function;

/** Which bindings reach which target. Every lookup goes through an index. */
final class Bindings {
    private final Cache<RegistryBinding> cache;
    private final ReferenceGrants grants;
    private final Cache.Index<RegistryBinding> byTarget;
    private final Cache.Index<RegistryBinding> byRegistry;
    private final Cache.Index<RegistryBinding> byCrossing;

    Bindings(Caches caches, ReferenceGrants grants) {
        this.grants = grants;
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

    boolean isGranted(RegistryBinding binding) {
        return binding.targetNamespace().equals(binding.namespace())
                || grants.granted(
                                ReferenceGrants.from(RegistryBinding.class, binding.namespace()),
                                binding.targetNamespace(),
                                Keys.GROUP,
                                HasMetadata.getKind(RegistryTarget.class))
                        .includes(binding.getSpec().targetRef().name());
    }

    private Cache.Index<RegistryBinding> index(String name, Function<RegistryBinding, String> key) {
        return cache.index(name, binding -> binding.readableSpec().map(spec -> key.apply(binding)).stream());
    }
}
