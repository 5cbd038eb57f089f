package dev.tenantry.runtime.cache;

import static java.util.Objects.requireNonNullElse;

import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.HashMap;
import java.util.Map;

/**
 * The writes of one controller that a watch has yet to bring back. They are no news to it, and each would cost it another
 * run. If the watch is faster than the write's answer, that run happens, and does no harm.
 */
public final class OwnWrites<T extends HasMetadata> {
    private final Cache<T> cache;
    private final Map<String, Long> versions = new HashMap<>();

    public OwnWrites(Cache<T> cache) {
        this.cache = cache;
    }

    /**
     * Takes the API server's answer to a write that left nothing more to do. Judge that by the answer: one to a write that
     * changed nothing has the version of someone else's.
     */
    public T expect(T written) {
        synchronized (cache) {
            if (!cache.hasSeen(Cache.versionOf(written))) {
                versions.put(Cache.keyOf(written), Cache.versionOf(written));
            }
        }
        return written;
    }

    /** Calls back with each change but those. There can be one listener. */
    public void onNews(Store.Listener<T> listener) {
        cache.onTransition((before, after) -> {
            if (!isEcho(requireNonNullElse(after, before), after == null)) {
                listener.changed(before, after);
            }
        });
    }

    /** A new list is always news: it skips versions, and so hides what others changed just before the write. */
    private boolean isEcho(T object, boolean gone) {
        long version = Cache.versionOf(object);
        synchronized (cache) {
            Long expected = versions.get(Cache.keyOf(object));
            if (expected == null || (!gone && version < expected)) {
                return false;
            }
            versions.remove(Cache.keyOf(object));
            return !gone && version == expected && cache.hasSeen(version);
        }
    }
}
