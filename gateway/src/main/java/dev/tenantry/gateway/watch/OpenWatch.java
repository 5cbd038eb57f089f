package dev.tenantry.gateway.watch;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.gateway.access.Reach;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.Ration;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.gateway.list.Listing;
import dev.tenantry.gateway.list.Positions;
import dev.tenantry.gateway.list.ResumePoints;
import dev.tenantry.gateway.list.Shape;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every watch across namespaces does: it knows what its client has heard, and follows the caller's access. */
abstract class OpenWatch {
    private static final long USUAL_SECONDS = 3600;

    final Listing listing;
    final EventStream events;
    Shape shape;
    Positions positions = Positions.NONE;

    private final ResumePoints points;
    private final Ration.Portion upstreams;
    private final Map<String, Future<Optional<Incoming>>> following = new HashMap<>();
    private final Map<String, String> reviewedRules = new HashMap<>();
    private final Promise<Void> done = Promise.promise();
    private long lastShown;
    private long highestShown;

    OpenWatch(Listing listing, Shape shape, EventStream events, ResumePoints points) {
        this.listing = listing;
        this.shape = shape;
        this.events = events;
        this.points = points;
        upstreams = listing.call().portion(listing.call().limits().watches);
    }

    /** Starts at the present, and with {@code announce} tells of all that is there. */
    abstract Future<Void> begin(boolean announce);

    /** Goes on from {@link #positions}. */
    abstract Future<Void> resume();

    /** Opens the API server's watches, and takes in the namespaces that are new since {@link #positions}. */
    abstract Future<Void> followAll();

    /** Looks again at whether the caller has access there. */
    abstract Future<Void> review(String namespace);

    /** Tells the client that what it holds of the namespace is gone. */
    abstract void withdraw(String namespace);

    /** Completes once the client has caught up. */
    final Future<Void> start(long present) {
        Parameters query = listing.parameters();
        long from = query.number("resourceVersion");
        boolean streamsList = query.isOn("sendInitialEvents");
        long seconds = query.number("timeoutSeconds");
        long timer = listing.call()
                .vertx()
                .setTimer(
                        TimeUnit.SECONDS.toMillis(Math.min(seconds == 0 ? USUAL_SECONDS : seconds, USUAL_SECONDS)),
                        late -> end());
        listing.call().whenOver(() -> listing.call().vertx().cancelTimer(timer));
        listing.call().whenOver(this::end);
        if (from > 0 && !streamsList) {
            positions = points.recall(listing.reach().caller(), listing.question(), from)
                    .orElseThrow(() -> StatusException.expired(
                            "too old resource version: this gateway does not remember giving out " + from));
            shown(from);
            return resume().compose(caughtUp -> followAll());
        }
        return begin(streamsList || !query.values().containsKey("sendInitialEvents"))
                .compose(announced -> {
                    if (streamsList) {
                        ObjectNode metadata = metadata(present);
                        metadata.putObject("annotations").put("k8s.io/initial-events-end", "true");
                        events.send("BOOKMARK", shape.bare(metadata));
                        shown(present);
                    }
                    remember();
                    return followAll();
                });
    }

    final Future<Void> done() {
        return done.future();
    }

    final void end() {
        done.tryComplete();
    }

    final void fail(Throwable failure) {
        done.tryFail(failure);
    }

    /** {@code rules} stands for the caller's rules in the namespace. */
    final Future<Void> notice(String namespace, String rules) {
        return rules.equals(reviewedRules.put(namespace, rules))
                ? Future.succeededFuture()
                : Future.succeededFuture(namespace)
                        .compose(this::review)
                        .onFailure(this::fail)
                        .otherwiseEmpty();
    }

    final void keepOnly(Reach reach) {
        reviewedRules.keySet().removeIf(namespace -> !reach.includes(namespace));
        try {
            Stream.concat(positions.namespaces().stream(), following.keySet().stream())
                    .distinct()
                    .filter(namespace -> !reach.includes(namespace))
                    .toList()
                    .forEach(this::lose);
        } catch (StatusException e) {
            fail(e);
        }
    }

    /** The API server itself lets a watch outlive the right to it. */
    final void lose(String namespace) {
        unfollow(namespace);
        if (positions.has(namespace)) {
            withdraw(namespace);
            positions = positions.without(namespace);
            // The events had no version of their own, so the last one no longer says what the client holds there.
            remember();
        }
    }

    /** Replaces the API server's watch for the namespace. A caller who may only list there gets none. */
    final Future<Void> follow(String namespace, String path, Parameters query, Consumer<EventStream.Event> each) {
        unfollow(namespace);
        upstreams.take(1);
        String uri = query.with("allowWatchBookmarks", true)
                .with("timeoutSeconds", listing.parameters().get("timeoutSeconds"))
                .on(path);
        Future<Optional<Incoming>> opened =
                listing.call().get(uri, Shape.acceptOne(listing.accept())).compose(Incoming::ifInReach);
        following.put(namespace, opened);
        BooleanSupplier wanted = () -> opened.equals(following.get(namespace)) && !done().isComplete();
        return opened.onSuccess(answer -> answer.ifPresent(watch -> EventStream.read(watch, event -> {
                            if (wanted.getAsBoolean()) {
                                each.accept(event);
                            }
                        })
                        .onComplete(result -> {
                            if (wanted.getAsBoolean()) {
                                done.handle(result);
                            }
                        })))
                .mapEmpty();
    }

    final Stream<String> followed() {
        return following.entrySet().stream()
                .filter(entry -> !entry.getValue().succeeded()
                        || entry.getValue().result().isPresent())
                .map(Map.Entry::getKey);
    }

    /** The client would resume from this version now. */
    final void shown(long version) {
        lastShown = version;
        highestShown = Math.max(highestShown, version);
    }

    final void remember() {
        if (lastShown > 0) {
            points.remember(listing.reach().caller(), listing.question(), lastShown, positions);
        }
    }

    final void bookmark(long version) {
        if (version > highestShown && listing.parameters().isOn("allowWatchBookmarks")) {
            events.send("BOOKMARK", shape.bare(metadata(version)));
            shown(version);
            remember();
        }
    }

    /** The caller may not read the object any more, so the event has only its name. */
    final void sendDeleted(@Nullable String namespace, String name, String uid) {
        ObjectNode metadata = metadata(Math.max(lastShown, 1))
                .put("name", name)
                .put("namespace", namespace)
                .put("uid", uid.isEmpty() ? null : uid);
        events.send("DELETED", shape.bare(metadata.removeNulls()));
    }

    private void unfollow(String namespace) {
        Future<Optional<Incoming>> opened = following.remove(namespace);
        if (opened != null) {
            upstreams.giveBack(1);
            opened.onSuccess(answer -> answer.ifPresent(Incoming::cancel));
        }
    }

    private static ObjectNode metadata(long version) {
        return Json.MAPPER.createObjectNode().put("resourceVersion", Long.toString(version));
    }
}
