package dev.tenantry.kube;

import io.fabric8.kubernetes.api.model.ListOptionsBuilder;
import io.fabric8.kubernetes.client.Watch;
import io.fabric8.kubernetes.client.Watcher;
import io.fabric8.kubernetes.client.WatcherException;
import io.fabric8.kubernetes.client.dsl.Watchable;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Tells a watch that hangs from one that has nothing to report. While the informer stands still, a second watch from the
 * same version shows whether there is news.
 */
final class WatchProgress<T> implements Watchdog.Progress {
    private final SharedIndexInformer<T> informer;
    private final Watchable<T> resources;
    private @Nullable String version;
    private @Nullable Watch witness;
    private AtomicBoolean news = new AtomicBoolean();

    WatchProgress(SharedIndexInformer<T> informer, Watchable<T> resources) {
        this.informer = informer;
        this.resources = resources;
    }

    @Override
    public Optional<?> outstanding() {
        if (witness != null) {
            witness.close();
            witness = null;
        }
        String now = informer.lastSyncResourceVersion();
        if (now == null || !now.equals(version)) {
            version = now;
            news = new AtomicBoolean();
        } else if (!news.get()) {
            witness = resources.watch(
                    new ListOptionsBuilder()
                            .withResourceVersion(now)
                            .withAllowWatchBookmarks(false)
                            .build(),
                    new Witness<>(news));
        }
        return news.get() ? Optional.ofNullable(now) : Optional.empty();
    }

    private record Witness<T>(AtomicBoolean news) implements Watcher<T> {
        @Override
        public void eventReceived(Action action, T resource) {
            news.set(true);
        }

        /** A version that has expired would have made a live informer list again. */
        @Override
        public void onClose(WatcherException cause) {
            news.compareAndSet(false, cause.isHttpGone());
        }
    }
}
