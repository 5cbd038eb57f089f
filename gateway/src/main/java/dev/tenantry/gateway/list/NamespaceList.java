package dev.tenantry.gateway.list;

import dev.tenantry.gateway.http.StatusException;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The Namespaces that a caller may get, as they were at one version. */
public record NamespaceList(Listing listing, Listing.Sample sample, List<NamespaceCopy> namespaces) {
    private static final int ROUNDS = 3;

    public static Future<NamespaceList> read(Listing listing) {
        return read(listing, listing.reach().entry().version(), ROUNDS);
    }

    /**
     * Nothing can be read by name at a version. But what was last changed by an earlier version, and is read after it,
     * is as it was then. If they keep changing the last round stands, and a watch from it still loses nothing.
     */
    private static Future<NamespaceList> read(Listing listing, long earlier, int rounds) {
        return NamespaceCopy.getAll(
                        listing.call(),
                        listing.reach().namespaces(),
                        listing.selection(),
                        Shape.acceptOne(listing.accept()))
                .compose(found -> {
                    long version = found.stream()
                            .mapToLong(namespace -> namespace.head().version())
                            .reduce(earlier, Math::max);
                    if (version > earlier && rounds > 1) {
                        return read(listing, version, rounds - 1);
                    }
                    Shape shape = found.isEmpty()
                            ? Shape.preferred(Shape.acceptOne(listing.accept()), listing.type())
                            : Shape.of(found.get(0).object(), listing.type());
                    // A client that lists again names the last version that it saw, which a quiet directory may be
                    // behind.
                    long seen = listing.parameters().get("resourceVersionMatch").equals("Exact")
                            ? 0
                            : listing.parameters().number("resourceVersion");
                    return Future.succeededFuture(new NamespaceList(
                            listing, new Listing.Sample(shape, Math.max(version, seen), List.of()), found));
                });
    }

    public Future<Void> send(ResumePoints points) {
        Predicate<NamespaceCopy> selected = NamespaceSelectors.of(listing.parameters());
        var page = new Page(listing, sample, points);
        if (page.isFirst()
                && namespaces.stream().anyMatch(namespace -> namespace.head().version() > page.version())) {
            throw StatusException.expired("a namespace has changed since resourceVersion " + page.version());
        }
        for (NamespaceCopy namespace : namespaces) {
            Head head = namespace.head();
            if (page.isAhead(head.name()) && selected.test(namespace)) {
                if (page.isFull()) {
                    return page.end(Optional.of(new ContinueToken(page.version(), head.name(), "", 0)));
                }
                page.served(head.name(), head.version());
                page.writer().add(namespace.asItem());
            }
        }
        return page.end(Optional.empty());
    }
}
