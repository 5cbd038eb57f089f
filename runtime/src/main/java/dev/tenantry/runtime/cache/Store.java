package dev.tenantry.runtime.cache;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Objects by key, with indexes, and listeners that hear of each change. Objects are shared: never change them. */
public class Store<T> {
    /** Looks objects up by the keys that they were indexed under. */
    public interface Index<T> {
        List<T> get(String key);
    }

    /**
     * Runs on the thread that made the change, so it does little more than wake a controller.
     * An added object has no {@code before}, and a deleted one no {@code after}.
     */
    public interface Listener<T> {
        void changed(@Nullable T before, @Nullable T after);

        /** Calls back with each state that a change touches: the one before and the one after. */
        static <T> Listener<T> ofEachState(Consumer<T> listener) {
            return (before, after) ->
                    Stream.of(before, after).filter(Objects::nonNull).forEach(listener);
        }
    }

    private static final Logger LOG = LoggerFactory.getLogger(Store.class);

    private final NavigableMap<String, T> objects = new TreeMap<>();
    private final Map<String, Lookup> lookups = new HashMap<>();
    private final List<Listener<T>> listeners = new CopyOnWriteArrayList<>();

    public synchronized Optional<T> get(String key) {
        return Optional.ofNullable(objects.get(key));
    }

    public synchronized List<T> list() {
        return List.copyOf(objects.values());
    }

    public synchronized List<String> keys() {
        return List.copyOf(objects.keySet());
    }

    public synchronized int size() {
        return objects.size();
    }

    /** Asking twice under one name gives one index. */
    public synchronized Index<T> index(String name, Function<T, Stream<String>> keys) {
        return lookups.computeIfAbsent(name, first -> {
            var lookup = new Lookup(keys);
            objects.forEach(lookup::add);
            return lookup;
        });
    }

    public void onTransition(Listener<T> listener) {
        listeners.add(listener);
    }

    public void onChange(Consumer<T> listener) {
        onTransition(Listener.ofEachState(listener));
    }

    /** Only when an object comes, goes, or differs in this aspect. */
    public void onChange(Function<T, ?> aspect, Consumer<T> listener) {
        onTransition((before, after) -> {
            if (before == null || after == null || !Objects.equals(aspect.apply(before), aspect.apply(after))) {
                Listener.ofEachState(listener).changed(before, after);
            }
        });
    }

    /** Null removes the object. */
    public void set(String key, @Nullable T object) {
        announce(replace(key, object), object);
    }

    synchronized List<T> withPrefix(String prefix) {
        return List.copyOf(objects.subMap(prefix, prefix + Character.MAX_VALUE).values());
    }

    synchronized @Nullable T replace(String key, @Nullable T object) {
        T before = object == null ? objects.remove(key) : objects.put(key, object);
        for (Lookup lookup : lookups.values()) {
            if (before != null) {
                lookup.remove(key, before);
            }
            if (object != null) {
                lookup.add(key, object);
            }
        }
        return before;
    }

    /** The failure's message could quote a Secret. */
    static void logSkipped(String what, Throwable failure) {
        LOG.error(
                "Skipped a change of {}: {} at {}",
                what,
                failure.getClass().getName(),
                Stream.of(failure.getStackTrace()).limit(5).toList());
    }

    /** A listener that fails keeps no other from hearing of it. */
    void announce(@Nullable T before, @Nullable T after) {
        if (before != null || after != null) {
            for (Listener<T> listener : listeners) {
                try {
                    listener.changed(before, after);
                } catch (RuntimeException | StackOverflowError e) {
                    logSkipped(requireNonNullElse(after, before).getClass().getSimpleName(), e);
                }
            }
        }
    }

    private final class Lookup implements Index<T> {
        private final Function<T, Stream<String>> keysOf;
        private final Map<String, Map<String, T>> entries = new HashMap<>();

        Lookup(Function<T, Stream<String>> keysOf) {
            this.keysOf = keysOf;
        }

        @Override
        public List<T> get(String key) {
            synchronized (Store.this) {
                return List.copyOf(entries.getOrDefault(key, Map.of()).values());
            }
        }

        void add(String key, T object) {
            keysOf.apply(object)
                    .forEach(under -> entries.computeIfAbsent(under, first -> new TreeMap<>())
                            .put(key, object));
        }

        void remove(String key, T object) {
            keysOf.apply(object)
                    .forEach(under -> entries.computeIfPresent(under, (same, found) -> {
                        found.remove(key);
                        return found.isEmpty() ? null : found;
                    }));
        }
    }
}
