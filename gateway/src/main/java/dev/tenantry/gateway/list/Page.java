package dev.tenantry.gateway.list;

import dev.tenantry.common.Caller;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.StatusException;
import io.vertx.core.Future;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** One page of a list across namespaces: where it starts, what it holds, and what a watch may make of it. */
final class Page {
    private final Listing listing;
    private final ResumePoints points;
    private final ContinueToken start;
    private final long limit;
    private final long version;
    private final ListWriter writer;
    private final SortedMap<String, Long> served = new TreeMap<>();

    Page(Listing listing, Listing.Sample sample, ResumePoints points) {
        this.listing = listing;
        this.points = points;
        start = ContinueToken.parse(listing.parameters().get("continue"), listing.question());
        limit = listing.parameters().number("limit");
        version = isFirst() ? firstVersion(listing.parameters(), sample.version()) : start.version();
        writer = new ListWriter(listing.call(), sample.shape(), sample.warnings());
    }

    ContinueToken start() {
        return start;
    }

    /** Zero for none. */
    long limit() {
        return limit;
    }

    long version() {
        return version;
    }

    ListWriter writer() {
        return writer;
    }

    boolean isFirst() {
        return start.equals(ContinueToken.START);
    }

    boolean isFull() {
        return limit > 0 && writer.count() >= limit;
    }

    boolean isAhead(String namespace) {
        return namespace.compareTo(start.namespace()) >= 0;
    }

    void served(String namespace, long at) {
        served.put(namespace, at);
    }

    /** If another replica served an earlier page, it is not known what the client holds, and nothing is remembered. */
    Future<Void> end(Optional<ContinueToken> next) {
        Caller caller = listing.reach().caller();
        String question = listing.question();
        String token = next.map(each -> each.write(question)).orElse("");
        Optional<Positions> before = isFirst()
                ? Optional.of(Positions.NONE)
                : points.recall(caller, question + start.write(question), version);
        before.ifPresent(earlier -> {
            served.putAll(earlier.toMap());
            points.remember(caller, question + token, version, Positions.of(served));
        });
        return writer.end(version, token);
    }

    /** The present version serves for all requests but that for an exact one. */
    private static long firstVersion(Parameters parameters, long present) {
        long asked = parameters.number("resourceVersion");
        String match = parameters.get("resourceVersionMatch");
        if (asked > present) {
            throw StatusException.expired("resourceVersion " + asked + " is later than the present one");
        }
        return asked > 0 && (match.equals("Exact") || (match.isEmpty() && parameters.number("limit") > 0))
                ? asked
                : present;
    }
}
