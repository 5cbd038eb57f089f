package dev.tenantry.gateway.watch;

import dev.tenantry.gateway.http.FanOut;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.Ration;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.gateway.list.Head;
import dev.tenantry.gateway.list.ListScanner;
import dev.tenantry.gateway.list.Listing;
import dev.tenantry.gateway.list.Positions;
import dev.tenantry.gateway.list.ResumePoints;
import dev.tenantry.gateway.list.Shape;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A watch of a namespaced kind in all of a caller's namespaces. Each is listed first, and watched from that version. */
final class MergedWatch extends OpenWatch {
    private final long present;
    private final Ration.Portion names;
    /** The UIDs of what the client holds, by namespace and name. A namespace with too many has no entry. */
    private final Map<String, Map<String, String>> held = new HashMap<>();

    MergedWatch(Listing listing, Listing.Sample sample, EventStream events, ResumePoints points) {
        super(listing, sample.shape(), events, points);
        present = sample.version();
        names = listing.call().portion(listing.call().limits().names);
    }

    @Override
    Future<Void> begin(boolean announce) {
        return FanOut.each(listing.reach().namespaces(), namespace -> list(namespace, present, announce));
    }

    @Override
    Future<Void> resume() {
        Positions left = positions;
        return FanOut.each(left.namespaces(), namespace -> {
                    long version = left.in(namespace);
                    Future<Boolean> listed =
                            version == Positions.UNKNOWN || !listing.reach().includes(namespace)
                                    ? Future.succeededFuture(false)
                                    : list(namespace, version, false);
                    return listed.compose(allowed -> allowed ? listed : Future.failedFuture(accessChanged(namespace)));
                })
                .compose(same -> FanOut.each(
                        listing.reach().namespaces().stream()
                                .filter(namespace -> !left.has(namespace))
                                .toList(),
                        namespace -> list(namespace, present, true)))
                .onSuccess(caughtUp -> remember());
    }

    @Override
    Future<Void> followAll() {
        return FanOut.each(positions.namespaces(), this::follow);
    }

    @Override
    Future<Void> review(String namespace) {
        return listing.sample(List.of(namespace)).compose(sample -> {
            if (sample.isEmpty()) {
                lose(namespace);
                return Future.succeededFuture();
            }
            if (positions.has(namespace)) {
                return follow(namespace);
            }
            shape = sample.get().shape();
            return list(namespace, sample.get().version(), true).compose(allowed -> {
                remember();
                return allowed ? follow(namespace) : Future.succeededFuture();
            });
        });
    }

    @Override
    void withdraw(String namespace) {
        Map<String, String> objects = held.remove(namespace);
        if (objects == null) {
            throw accessChanged(namespace);
        }
        names.giveBack(objects.size());
        objects.forEach((name, uid) -> sendDeleted(namespace, name, uid));
    }

    /** Says whether the caller may. Without {@code announce} the client has the objects, and only their names are read. */
    private Future<Boolean> list(String namespace, long version, boolean announce) {
        String accept = Shape.acceptList(announce ? listing.accept() : Shape.ONLY_METADATA);
        return listing.call()
                .get(listing.selectionAt(version).on(listing.path().in(namespace)), accept)
                .compose(Incoming::ifInReach)
                .compose(answer -> {
                    if (answer.isEmpty()) {
                        return Future.succeededFuture(false);
                    }
                    positions = positions.with(namespace, Positions.UNKNOWN);
                    held.put(namespace, new HashMap<>());
                    var scanner = new ListScanner(item -> {
                        Head head = Head.ofItem(item);
                        hold(namespace, head);
                        if (announce) {
                            events.send("ADDED", shape.alone(item, head));
                            shown(head.version());
                        }
                    });
                    return answer.get()
                            .read(events.outlet(), scanner::feed)
                            .map(end -> scanner.envelope())
                            .map(whole -> {
                                positions = positions.with(namespace, version);
                                return true;
                            });
                });
    }

    private Future<Void> follow(String namespace) {
        Parameters query = listing.selection().with("watch", true).with("resourceVersion", positions.in(namespace));
        return follow(namespace, listing.path().in(namespace), query, event -> take(namespace, event));
    }

    private void take(String namespace, EventStream.Event event) {
        Head head = event.head();
        positions = positions.with(namespace, Math.max(head.version(), positions.in(namespace)));
        if (event.isBookmark()) {
            bookmark(followed().mapToLong(positions::in).min().orElse(0));
            return;
        }
        if (event.type().equals("DELETED")) {
            release(namespace, head);
        } else {
            hold(namespace, head);
        }
        events.forward(event);
        shown(head.version());
        remember();
    }

    private void hold(String namespace, Head head) {
        Map<String, String> objects = held.get(namespace);
        if (objects != null && objects.put(head.name(), head.uid()) == null && !names.tryTake(1)) {
            names.giveBack(objects.size() - 1L);
            held.remove(namespace);
        }
    }

    private void release(String namespace, Head head) {
        Map<String, String> objects = held.get(namespace);
        if (objects != null && objects.remove(head.name()) != null) {
            names.giveBack(1);
        }
    }

    private static StatusException accessChanged(String namespace) {
        return StatusException.expired("your access to the namespace \"" + namespace + "\" has changed; list again");
    }
}
