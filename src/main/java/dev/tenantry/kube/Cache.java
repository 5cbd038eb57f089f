package dev.tenantry.kube;

import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A watched copy of one kind that also knows the operator's own writes before the watch reports them, so that no
 * write is made twice. Objects are shared: read them, never change them.
 */
public final class Cache<T extends HasMetadata> {
    private final SharedIndexInformer<T> informer;
    private final Map<String, T> unseenWrites = new ConcurrentHashMap<>();

    /** Looks objects up by the keys that they were indexed under. */
    public interface Index<T> {
        List<T> get(String key);
    }

    /** Hears of a change. An added object has no {@code before}, and a deleted one no {@code after}. */
    public interface Listener<T> {
        void changed(@Nullable T before, @Nullable T after);
    }

    Cache(SharedIndexInformer<T> informer) {
        this.informer = informer;
        informer.exceptionHandler((started, failure) -> true);
        onTransition((before, after) -> forgetSeenWrites());
    }

    public Optional<T> get(String name) {
        return get(null, name);
    }

    public Optional<T> get(@Nullable String namespace, String name) {
        String key = key(namespace, name);
        T written = unseenWrites.get(key);
        return Optional.ofNullable(
                written != null && isUnseen(written)
                        ? written
                        : informer.getStore().getByKey(key));
    }

    public List<T> list() {
        return withOwnWrites(informer.getStore()::list, object -> true);
    }

    public List<T> inNamespace(String namespace) {
        return withOwnWrites(
                () -> informer.getIndexer().byIndex("namespace", namespace),
                object -> namespace.equals(object.getMetadata().getNamespace()));
    }

    public Index<T> index(String name, Function<T, Stream<String>> keys) {
        if (!informer.getIndexer().getIndexers().containsKey(name)) {
            informer.addIndexers(Map.of(name, object -> keys.apply(object).toList()));
        }
        return key -> withOwnWrites(
                () -> informer.getIndexer().byIndex(name, key),
                object -> keys.apply(object).anyMatch(key::equals));
    }

    /** Calls back with each state that a change touches: the one before and the one after. */
    public void onChange(Consumer<T> listener) {
        onTransition((before, after) ->
                Stream.of(before, after).filter(Objects::nonNull).forEach(listener));
    }

    /** The same, but not for a change of status or metadata. */
    public void onSpecChange(Consumer<T> listener) {
        Function<T, List<?>> version = object ->
                List.of(object.getMetadata().getUid(), object.getMetadata().getGeneration());
        onTransition((before, after) -> {
            if (before == null || after == null || !version.apply(before).equals(version.apply(after))) {
                Stream.of(before, after).filter(Objects::nonNull).forEach(listener);
            }
        });
    }

    public void onTransition(Listener<T> listener) {
        informer.addEventHandler(new ResourceEventHandler<T>() {
            @Override
            public void onAdd(T added) {
                listener.changed(null, added);
            }

            @Override
            public void onUpdate(T before, T after) {
                listener.changed(before, after);
            }

            @Override
            public void onDelete(T deleted, boolean finalStateUnknown) {
                listener.changed(deleted, null);
            }
        });
    }

    /** Takes note of the API server's answer to a write. */
    public T remember(T written) {
        if (isUnseen(written)) {
            unseenWrites.put(key(written), written);
        }
        return written;
    }

    public boolean hasSeen(long version) {
        String seen = informer.lastSyncResourceVersion();
        return seen != null && version <= Long.parseLong(seen);
    }

    public static long versionOf(HasMetadata object) {
        return Long.parseLong(object.getMetadata().getResourceVersion());
    }

    /** Returns once the first list is in. It does no harm to call it again. */
    public void start() {
        informer.start().toCompletableFuture().join();
    }

    SharedIndexInformer<T> informer() {
        return informer;
    }

    private List<T> withOwnWrites(Supplier<List<T>> watched, Predicate<T> wanted) {
        // Writes are read first: one that is forgotten in between is in the store by then.
        forgetSeenWrites();
        if (unseenWrites.isEmpty()) {
            return watched.get();
        }
        var written = new HashMap<>(unseenWrites);
        return Stream.concat(
                        watched.get().stream().filter(object -> !written.containsKey(key(object))),
                        written.values().stream().filter(wanted))
                .toList();
    }

    private void forgetSeenWrites() {
        unseenWrites.forEach((key, written) -> {
            if (!isUnseen(written)) {
                unseenWrites.remove(key, written);
            }
        });
    }

    private boolean isUnseen(T written) {
        return !hasSeen(versionOf(written));
    }

    private static String key(HasMetadata object) {
        return key(object.getMetadata().getNamespace(), object.getMetadata().getName());
    }

    private static String key(@Nullable String namespace, String name) {
        return namespace == null ? name : namespace + "/" + name;
    }
}
