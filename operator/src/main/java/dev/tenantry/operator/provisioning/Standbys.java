package dev.tenantry.operator.provisioning;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.api.Json;
import dev.tenantry.api.Keys;
import dev.tenantry.api.TenantryResource;
import dev.tenantry.common.Hashes;
import dev.tenantry.common.Outcome;
import dev.tenantry.common.Owned;
import dev.tenantry.runtime.Platform;
import dev.tenantry.runtime.cache.Applier;
import dev.tenantry.runtime.cache.Cache;
import dev.tenantry.runtime.cache.Crds;
import dev.tenantry.runtime.cache.Store;
import dev.tenantry.runtime.controller.Controller;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A copy of each object of a cluster-scoped kind, in a ConfigMap, which stands in for it if it goes with its CRD. Rules
 * would otherwise fall away by a mishap. The copy goes when the object is deleted on purpose.
 */
public final class Standbys<T extends TenantryResource<?, ?>> {

    private static final String OBJECT = "object";
    private static final String CRD = "crd";

    private final Platform platform;
    private final Class<T> kind;
    private final Cache<T> live;
    private final Applier<ConfigMap> copies;

    public Standbys(Platform platform, Class<T> kind) {
        this.platform = platform;
        this.kind = kind;
        live = platform.caches().all(kind);
        copies = new Applier<>(
                platform.caches().in(platform.installation().namespace(), ConfigMap.class), ConfigMap::getData);
        Controller controller = platform.controllers()
                .forKeys(HasMetadata.getSingular(kind) + "-standbys", this::reconcile)
                .over(() -> Stream.concat(
                        live.keys().stream(), copies.cache().list().stream().flatMap(copy -> nameIn(copy).stream())))
                .watches(live, Cache::specOf, object -> Stream.of(object.name()))
                .watches(copies.cache(), copy -> nameIn(copy).stream());
        platform.crds().onChange(controller::wakeAll);
    }

    /** An index of the objects that exist, and of those that are stood in for. */
    public Store.Index<T> index(String name, Function<T, Stream<String>> keys) {
        Store.Index<T> existing = live.index(name, keys);
        Store.Index<ConfigMap> copied = copies.cache()
                .index(
                        HasMetadata.getKind(kind) + "/" + name,
                        copy -> objectIn(copy).stream().flatMap(keys));
        return key -> {
            List<ConfigMap> candidates = copied.get(key);
            List<T> found = existing.get(key);
            Set<String> names = found.stream().map(TenantryResource::name).collect(toSet());
            Stream<T> missing = candidates.stream()
                    .filter(copy -> nameIn(copy)
                            .filter(each ->
                                    !names.contains(each) && live.get(each).isEmpty())
                            .isPresent())
                    .flatMap(copy -> objectIn(copy).stream());
            return Stream.concat(found.stream(), missing).toList();
        };
    }

    /** Calls back with each state that a change of what the indexes hold touches. */
    public void onSpecChange(Consumer<T> listener) {
        live.onSpecChange(listener);
        copies.cache()
                .onChange(copy -> objectIn(copy)
                        .filter(object -> live.get(object.name()).isEmpty())
                        .ifPresent(listener));
    }

    private Outcome reconcile(String name) {
        Optional<T> object = live.get(name);
        Optional<ConfigMap> copy = copies.cache().get(platform.installation().namespace(), copyName(name));
        if (object.isEmpty()) {
            copy.ifPresent(this::dropOrStandIn);
        } else if (object.get().specProblem().isEmpty() && !Owned.isMarked(object.get())) {
            platform.crds().uid(kind).ifPresent(crd -> copies.apply(copyOf(object.get(), crd)));
        }
        return Outcome.DONE;
    }

    private void dropOrStandIn(ConfigMap copy) {
        if (!platform.crds().wasLost(kind, copy.getData().get(CRD))) {
            copies.delete(copy);
        } else if (!copy.getMetadata().getLabels().containsKey(Keys.STANDS_IN)) {
            ConfigMap standingIn = configMap(nameIn(copy).orElseThrow(), copy.getData());
            standingIn.getMetadata().getLabels().put(Keys.STANDS_IN, HasMetadata.getSingular(kind));
            platform.events()
                    .raise(
                            copies.apply(standingIn),
                            true,
                            Crds.LOST,
                            copy.getMetadata().getAnnotations().get(Keys.STANDBY_OF)
                                    + " went with its CRD; this copy stays in force until it is restored");
        }
    }

    private ConfigMap copyOf(T object, String crd) {
        var metadata = new TreeMap<>(Map.of(
                "name", object.name(), "creationTimestamp", object.getMetadata().getCreationTimestamp()));
        var stored = new TreeMap<>(Map.of("metadata", metadata, "spec", object.getSpec()));
        return configMap(object.name(), Map.of(CRD, crd, OBJECT, Json.write(stored)));
    }

    private ConfigMap configMap(String name, Map<String, String> data) {
        var copy = new ConfigMap();
        copy.setMetadata(Owned.named(copyName(name)));
        copy.getMetadata().setNamespace(platform.installation().namespace());
        copy.getMetadata().getAnnotations().put(Keys.STANDBY_OF, prefix() + name);
        copy.setData(data);
        return copy;
    }

    /** A digest, as the object's own name may take all the room that a name has. */
    private String copyName(String name) {
        return "tenantry-standby-" + Hashes.uuidOf(prefix() + name);
    }

    private Optional<String> nameIn(ConfigMap copy) {
        return Optional.ofNullable(copy.getMetadata().getAnnotations().get(Keys.STANDBY_OF))
                .filter(of -> of.startsWith(prefix()))
                .map(of -> of.substring(prefix().length()));
    }

    private Optional<T> objectIn(ConfigMap copy) {
        return nameIn(copy).map(name -> copy.getData().get(OBJECT)).map(json -> Json.read(json, kind));
    }

    private String prefix() {
        return HasMetadata.getSingular(kind) + "/";
    }
}
