package dev.tenantry.runtime.cache;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.tenantry.common.ObjectKey;
import dev.tenantry.common.PatchOp;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A watched copy of one kind. It knows the operator's own writes before the watch reports them, so none is made twice. */
public final class Cache<T extends HasMetadata> extends Store<T> {
    private final Remote<T> remote;
    private final ListWatch watch;
    private final Map<String, T> unseenWrites = new HashMap<>();
    private volatile long seen;

    Cache(Remote<T> remote, Query query) {
        this.remote = remote;
        watch = new ListWatch(remote.raw(), query, remote.digest(), new Intake());
    }

    public static long versionOf(HasMetadata object) {
        return Long.parseLong(object.getMetadata().getResourceVersion());
    }

    public static String keyOf(HasMetadata object) {
        return ObjectKey.keyOf(object.getMetadata());
    }

    /** An aspect that changes with the spec, and not with the status or metadata. */
    public static Object specOf(HasMetadata object) {
        return List.of(object.getMetadata().getUid(), object.getMetadata().getGeneration());
    }

    @Override
    public synchronized Optional<T> get(String key) {
        return Optional.ofNullable(unseenWrites.get(key)).or(() -> super.get(key));
    }

    public Optional<T> get(@Nullable String namespace, String name) {
        return get(ObjectKey.keyOf(namespace, name));
    }

    @Override
    public synchronized List<T> list() {
        return withOwnWrites(super.list(), object -> true);
    }

    public synchronized List<T> inNamespace(String namespace) {
        return withOwnWrites(
                withPrefix(namespace + "/"),
                object -> namespace.equals(object.getMetadata().getNamespace()));
    }

    @Override
    public synchronized Index<T> index(String name, Function<T, Stream<String>> keys) {
        Index<T> watched = super.index(name, keys);
        return key -> {
            synchronized (this) {
                return withOwnWrites(
                        watched.get(key), object -> keys.apply(object).anyMatch(key::equals));
            }
        };
    }

    public void onSpecChange(Consumer<T> listener) {
        onChange(Cache::specOf, listener);
    }

    public Remote<T> remote() {
        return remote;
    }

    public T create(T object) {
        return remember(remote.create(object));
    }

    /** Only for a kind that is cached whole. It fails if the object has changed since its version. */
    public T update(T object) {
        return remember(remote.update(object));
    }

    public T merge(T object, Object patch) {
        return remember(remote.patch(object, "", new RawClient.Body(RawClient.MERGE_PATCH, patch)));
    }

    /** {@code subresource} is empty, or starts with a slash. It fails if the name now belongs to another object. */
    public T patch(T object, String subresource, PatchOp... changes) {
        var patch = new ArrayList<>(
                List.of(PatchOp.test("/metadata/uid", object.getMetadata().getUid())));
        patch.addAll(List.of(changes));
        return patchAsWritten(object, subresource, patch);
    }

    /** For a patch that has its own tests. */
    public T patchAsWritten(T object, String subresource, List<PatchOp> patch) {
        return remember(remote.patch(object, subresource, new RawClient.Body(RawClient.JSON_PATCH, patch)));
    }

    /** Takes note of the API server's answer to a write. */
    public synchronized T remember(T written) {
        if (!hasSeen(versionOf(written))
                && get(keyOf(written))
                        .filter(known -> versionOf(known) >= versionOf(written))
                        .isEmpty()) {
            unseenWrites.put(keyOf(written), written);
        }
        return written;
    }

    /** The version up to which the watch has brought everything. */
    public long seen() {
        return seen;
    }

    public boolean hasSeen(long version) {
        return version <= seen;
    }

    /** Returns once the first list is in. It does no harm to call it again. */
    public void start() {
        watch.start().join();
    }

    ListWatch watch() {
        return watch;
    }

    private List<T> withOwnWrites(List<T> watched, Predicate<T> wanted) {
        return unseenWrites.isEmpty()
                ? watched
                : Stream.concat(
                                watched.stream().filter(object -> !unseenWrites.containsKey(keyOf(object))),
                                unseenWrites.values().stream().filter(wanted))
                        .toList();
    }

    private final class Intake implements ListWatch.Sink {
        /** While a list comes in: the keys that it has yet to bring. */
        private @Nullable Set<String> unlisted;

        @Override
        public void listStarts() {
            unlisted = new HashSet<>(keys());
        }

        @Override
        public void put(TokenBuffer json) {
            T object = remote.bind(json);
            Sharing.shareParts(object);
            take(object, object);
        }

        @Override
        public void remove(TokenBuffer json) {
            take(remote.bind(json), null);
        }

        @Override
        public void listEnds(long version) {
            Set<String> gone = requireNonNull(unlisted);
            unlisted = null;
            reached(version);
            gone.forEach(key -> set(key, null));
        }

        @Override
        public void reached(long version) {
            synchronized (Cache.this) {
                seen = version;
                unseenWrites.values().removeIf(written -> hasSeen(versionOf(written)));
            }
        }

        private void take(T object, @Nullable T after) {
            String key = keyOf(object);
            T before;
            synchronized (Cache.this) {
                before = replace(key, after);
                if (unlisted == null) {
                    reached(versionOf(object));
                } else {
                    unlisted.remove(key);
                    unseenWrites.computeIfPresent(
                            key, (same, written) -> versionOf(written) > versionOf(object) ? written : null);
                }
            }
            if (before == null || after == null || versionOf(before) != versionOf(after)) {
                announce(before, after);
            }
        }
    }
}
