package dev.tenantry.runtime.cache;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.tenantry.common.Failures;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.Query;
import dev.tenantry.runtime.client.RawClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lists some objects, and then follows their changes on a thread of its own. It lists again when it cannot resume. */
final class ListWatch implements Watchdog.Progress, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ListWatch.class);
    private static final Duration FIRST_RETRY = Duration.ofMillis(250);
    private static final Duration SLOWEST_RETRY = Duration.ofSeconds(8);

    /** The second watch can hang too, but each new one costs a TLS handshake. So it is renewed after this many looks. */
    private static final int WITNESS_LOOKS = 10;

    /** Is called by one thread at a time. */
    interface Sink {
        void listStarts();

        void put(TokenBuffer object);

        void remove(TokenBuffer object);

        /** What was not put since the list started is gone. */
        void listEnds(long version);

        /** Nothing else has changed up to this version. */
        default void reached(long version) {}

        /** Whether the watch should end over this refusal. */
        default boolean givesUp(KubernetesClientException refusal) {
            return false;
        }
    }

    private final RawClient raw;
    private final Query query;
    private final Digest digest;
    private final Sink sink;
    private final Thread thread;
    private final CompletableFuture<Void> listed = new CompletableFuture<>();

    /** Zero while there is nothing to resume from. */
    private volatile long version;

    private volatile boolean closed;

    private long versionAtLastLook;
    private int stillLooks;
    private AtomicBoolean behind = new AtomicBoolean();
    private Runnable closeWitness = () -> {};

    ListWatch(RawClient raw, Query query, Digest digest, Sink sink) {
        this.raw = raw;
        this.query = query;
        this.digest = digest;
        this.sink = sink;
        thread = new Thread(this::run, "watch-" + query.type().plural());
        thread.setDaemon(true);
    }

    /** Completes once the first list is in. It does no harm to call it again. */
    synchronized CompletableFuture<Void> start() {
        if (thread.getState() == Thread.State.NEW) {
            thread.start();
        }
        return listed;
    }

    /** On the caller's thread, who so hears of a refusal. */
    void list() {
        deliver(sink::listStarts);
        long at = raw.list(query, parser -> {
            TokenBuffer object = digest.read(parser);
            deliver(() -> sink.put(object));
        });
        deliver(() -> sink.listEnds(at));
        version = at;
        listed.complete(null);
    }

    /** While the watch stands still, a second one from the same version shows whether it is missing news. */
    @Override
    public Optional<?> outstanding() {
        long now = version;
        if (now == 0 || now != versionAtLastLook) {
            closeWitness.run();
            versionAtLastLook = now;
            stillLooks = 0;
            behind = new AtomicBoolean();
        } else if (!behind.get() && stillLooks++ % WITNESS_LOOKS == 0) {
            closeWitness.run();
            AtomicBoolean flag = behind;
            closeWitness = raw.onNews(query, now, () -> flag.set(true));
        }
        return behind.get() ? Optional.of(now) : Optional.empty();
    }

    /** The sink hears nothing after this. */
    @Override
    public synchronized void close() {
        closed = true;
        closeWitness.run();
        thread.interrupt();
    }

    private void run() {
        Duration wait = FIRST_RETRY;
        while (!closed) {
            try {
                if (version == 0) {
                    list();
                }
                raw.watch(query, version, this::changed);
                wait = FIRST_RETRY;
            } catch (KubernetesClientException e) {
                if (closed || sink.givesUp(e)) {
                    return;
                }
                if (e.getCode() == HttpURLConnection.HTTP_GONE
                        || Failures.describe(e).contains("Too large resource version")) {
                    version = 0;
                    wait = FIRST_RETRY;
                } else {
                    LOG.warn(
                            "Cannot watch {}, and will try again: {}",
                            query.type().resource(),
                            Failures.describe(e));
                    wait = Collections.min(List.of(wait.multipliedBy(2), SLOWEST_RETRY));
                }
            } catch (RuntimeException e) {
                LOG.error(
                        "The watch of {} failed, and starts anew", query.type().resource(), e);
                version = 0;
                wait = SLOWEST_RETRY;
            }
            LockSupport.parkNanos(wait.toNanos());
        }
    }

    private void changed(String type, JsonParser parser) throws IOException {
        TokenBuffer object = digest.read(parser);
        long at = versionOf(object);
        switch (type) {
            case "DELETED" -> deliver(() -> sink.remove(object));
            case "BOOKMARK" -> deliver(() -> sink.reached(at));
            default -> deliver(() -> sink.put(object));
        }
        version = at;
    }

    private static long versionOf(TokenBuffer object) throws IOException {
        try (var field = new FilteringParserDelegate(
                object.asParser(),
                new JsonPointerBasedFilter("/metadata/resourceVersion"),
                TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
                false)) {
            field.nextToken();
            return Long.parseLong(field.getText());
        }
    }

    /** One object that cannot be taken in must not stop the watch for all others. */
    private synchronized void deliver(Runnable delivery) {
        try {
            if (!closed) {
                delivery.run();
            }
        } catch (RuntimeException | StackOverflowError e) {
            Store.logSkipped(query.type().resource(), e);
        }
    }
}
