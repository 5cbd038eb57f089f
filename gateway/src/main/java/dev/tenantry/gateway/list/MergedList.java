package dev.tenantry.gateway.list;

import dev.tenantry.gateway.http.FanOut;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Parameters;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** A list of a namespaced kind in all of a caller's namespaces, one after the other, all at one version. */
public final class MergedList {
    private final Listing listing;
    private final Page page;
    private Optional<ContinueToken> next = Optional.empty();

    public MergedList(Listing listing, Listing.Sample sample, ResumePoints points) {
        this.listing = listing;
        page = new Page(listing, sample, points);
    }

    public Future<Void> send() {
        List<String> namespaces =
                listing.reach().namespaces().stream().filter(page::isAhead).toList();
        return FanOut.streams(
                        listing.call(),
                        namespaces,
                        this::ask,
                        (namespace, answer) -> answer.map(incoming -> copy(namespace, incoming))
                                .orElse(Future.succeededFuture(true)))
                .compose(end -> page.end(next));
    }

    private ContinueToken startIn(String namespace) {
        return namespace.equals(page.start().namespace())
                ? page.start()
                : new ContinueToken(page.version(), namespace, "", 0);
    }

    private Future<Optional<Incoming>> ask(String namespace) {
        ContinueToken start = startIn(namespace);
        Parameters query = start.inner().isEmpty()
                ? listing.selectionAt(page.version())
                : listing.selection().with("continue", start.inner());
        return listing.call()
                .getPatiently(
                        query.with("limit", page.limit() == 0 ? "" : page.limit() + start.skip())
                                .on(listing.path().in(namespace)),
                        Shape.acceptList(listing.accept()))
                .compose(Incoming::ifInReach);
    }

    /** Says whether the page has room for another namespace. */
    private Future<Boolean> copy(String namespace, Incoming incoming) {
        ContinueToken start = startIn(namespace);
        var passed = new AtomicLong();
        page.served(namespace, page.version());
        var scanner = new ListScanner(item -> {
            if (next.isPresent() || passed.getAndIncrement() < start.skip()) {
                return;
            }
            if (page.isFull()) {
                next = Optional.of(new ContinueToken(page.version(), namespace, start.inner(), passed.get() - 1));
                incoming.cancel();
            } else {
                page.writer().add(item);
            }
        });
        return incoming.read(page.writer().outlet(), scanner::feed).map(end -> {
            next = next.or(() -> Optional.of(
                            scanner.envelope().at("/metadata/continue").asText())
                    .filter(inner -> !inner.isEmpty())
                    .map(inner -> new ContinueToken(page.version(), namespace, inner, 0)));
            return next.isEmpty();
        });
    }
}
