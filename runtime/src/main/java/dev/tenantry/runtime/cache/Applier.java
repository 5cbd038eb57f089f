package dev.tenantry.runtime.cache;

import static java.util.stream.Collectors.toSet;

import dev.tenantry.common.Owned;
import dev.tenantry.common.PatchOp;
import dev.tenantry.runtime.client.Refusals;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the operator's objects of one kind as planned. Their content is the operator's alone, while labels and
 * annotations that others add stay. Nothing is written while the cache agrees with the plan.
 */
public final class Applier<T extends HasMetadata> {
    private static final Logger LOG = LoggerFactory.getLogger(Applier.class);

    private final Cache<T> cache;
    private final Function<T, Object> content;

    /** {@code content} picks what is compared. Plans must spell out the API server's defaults in it. */
    public Applier(Cache<T> cache, Function<T, Object> content) {
        this.cache = cache;
        this.content = content;
    }

    public Cache<T> cache() {
        return cache;
    }

    public Optional<T> live(T desired) {
        return cache.get(
                desired.getMetadata().getNamespace(), desired.getMetadata().getName());
    }

    public boolean isCurrent(T desired) {
        return live(desired).filter(live -> matches(desired, live)).isPresent();
    }

    /** Returns the object as it now is. */
    public T apply(T desired) {
        return live(desired).filter(live -> matches(desired, live)).orElseGet(() -> cache.remember(write(desired)));
    }

    /** Makes these the operator's only objects of the kind in the namespace. */
    public void applyExactly(String namespace, List<T> desired) {
        desired.forEach(this::apply);
        prune(ownedIn(namespace), desired);
    }

    public List<T> owned() {
        return cache.list().stream().filter(Owned::isMarked).toList();
    }

    public List<T> ownedIn(String namespace) {
        return cache.inNamespace(namespace).stream().filter(Owned::isMarked).toList();
    }

    public void prune(List<T> live, List<? extends HasMetadata> desired) {
        Set<String> kept =
                desired.stream().map(object -> object.getMetadata().getName()).collect(toSet());
        live.stream()
                .filter(object -> !kept.contains(object.getMetadata().getName()))
                .forEach(this::delete);
    }

    /** Deletes for good: a finalizer on a binding would otherwise keep the access that it gives. */
    public void delete(T live) {
        log("Deleting", live);
        cache.remote().delete(live);
    }

    private T write(T desired) {
        log("Applying", desired);
        T applied = applyMakingRoom(desired);
        if (content.apply(applied).equals(content.apply(desired))) {
            return applied;
        }
        // An apply cannot remove what another manager also owns, as after a restore or a manual edit.
        T exact = cache.remote().raw().client().getKubernetesSerialization().clone(desired);
        exact.setMetadata(applied.getMetadata());
        return cache.remote().whole().update(exact);
    }

    /** Someone may have padded the object's metadata until no change fits. */
    private T applyMakingRoom(T desired) {
        Supplier<T> apply = () -> cache.remote().whole().apply(desired);
        try {
            return apply.get();
        } catch (KubernetesClientException e) {
            if (!Refusals.isTooLarge(e)) {
                throw e;
            }
            cache.patchAsWritten(
                    desired,
                    "",
                    List.of(
                            PatchOp.set("/metadata/managedFields", List.of(Map.of())),
                            PatchOp.set("/metadata/generateName", "")));
            return apply.get();
        }
    }

    private boolean matches(T desired, T live) {
        ObjectMeta wanted = desired.getMetadata();
        ObjectMeta found = live.getMetadata();
        return found.getLabels().entrySet().containsAll(wanted.getLabels().entrySet())
                && found.getAnnotations()
                        .entrySet()
                        .containsAll(wanted.getAnnotations().entrySet())
                && found.getOwnerReferences().containsAll(wanted.getOwnerReferences())
                && content.apply(live).equals(content.apply(desired));
    }

    private static void log(String action, HasMetadata object) {
        LOG.atDebug()
                .addKeyValue("kind", object.getKind())
                .addKeyValue("namespace", object.getMetadata().getNamespace())
                .addKeyValue("name", object.getMetadata().getName())
                .log(action);
    }
}
