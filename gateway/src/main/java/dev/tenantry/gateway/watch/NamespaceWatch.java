package dev.tenantry.gateway.watch;

import dev.tenantry.gateway.http.FanOut;
import dev.tenantry.gateway.list.Head;
import dev.tenantry.gateway.list.NamespaceCopy;
import dev.tenantry.gateway.list.NamespaceList;
import dev.tenantry.gateway.list.NamespaceSelectors;
import dev.tenantry.gateway.list.ResumePoints;
import dev.tenantry.gateway.list.Shape;
import io.vertx.core.Future;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/**
 * A watch of the Namespaces that a caller may get. A client's position in each is that Namespace's own version, so one
 * that resumes hears how each differs now, and not every step in between.
 */
final class NamespaceWatch extends OpenWatch {
    /** RBAC takes a request on this older path to be inside the namespace, where the caller's RoleBindings count. */
    private static final String BY_NAME = "/api/v1/watch/namespaces/";

    private final Predicate<NamespaceCopy> selected;
    private final Deque<NamespaceCopy> present;
    private final List<String> readable;

    NamespaceWatch(NamespaceList list, EventStream events, ResumePoints points) {
        super(list.listing(), list.sample().shape(), events, points);
        selected = NamespaceSelectors.of(listing.parameters());
        present = new ArrayDeque<>(list.namespaces());
        readable = present.stream().map(namespace -> namespace.head().name()).toList();
    }

    @Override
    Future<Void> begin(boolean announce) {
        for (NamespaceCopy namespace = present.poll(); namespace != null; namespace = present.poll()) {
            if (announce) {
                see(namespace, true);
            } else if (selected.test(namespace)) {
                positions =
                        positions.with(namespace.head().name(), namespace.head().version());
            }
        }
        return Future.succeededFuture();
    }

    @Override
    Future<Void> resume() {
        positions.namespaces().stream().filter(name -> !readable.contains(name)).forEach(this::lose);
        return begin(true);
    }

    @Override
    Future<Void> followAll() {
        return FanOut.each(readable, this::follow);
    }

    @Override
    Future<Void> review(String name) {
        return NamespaceCopy.get(
                        listing.call(), name, listing.selection(), Shape.acceptOne(listing.accept()), size -> {})
                .compose(found -> {
                    if (found.isEmpty()) {
                        lose(name);
                        return Future.succeededFuture();
                    }
                    if (followed().noneMatch(name::equals)) {
                        see(found.get(), true);
                        return follow(name);
                    }
                    return Future.succeededFuture();
                });
    }

    @Override
    void withdraw(String name) {
        sendDeleted(null, name, "");
    }

    /** Without a version, the API server starts with the Namespace as it is. */
    private Future<Void> follow(String name) {
        return follow(name, BY_NAME + name, listing.selection().only("includeObject"), event -> {
            if (event.isBookmark()) {
                bookmark(event.head().version());
            } else {
                see(new NamespaceCopy(event.object()), !event.type().equals("DELETED"));
            }
        });
    }

    private void see(NamespaceCopy namespace, boolean exists) {
        Head head = namespace.head();
        boolean held = positions.has(head.name());
        boolean wanted = exists && selected.test(namespace);
        if (held ? head.version() <= positions.in(head.name()) : !wanted) {
            return;
        }
        events.send(wanted ? (held ? "MODIFIED" : "ADDED") : "DELETED", namespace.alone());
        positions = wanted ? positions.with(head.name(), head.version()) : positions.without(head.name());
        shown(head.version());
        remember();
    }
}
