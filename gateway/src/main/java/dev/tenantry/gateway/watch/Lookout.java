package dev.tenantry.gateway.watch;

import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.common.Hashes;
import dev.tenantry.gateway.access.Callers;
import dev.tenantry.gateway.access.Reach;
import dev.tenantry.gateway.access.SelfReviews;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.FanOut;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.gateway.list.Listing;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;

/**
 * Notices, for all of one caller's watches, when access comes or goes. A tenant cannot watch RBAC, so it asks: about
 * the namespaces that the directory shows as changed, and about a few of the others in turn.
 */
final class Lookout {
    private static final Duration PERIOD = Duration.ofSeconds(2);
    private static final int IN_TURN = 2;
    /** Access follows a change of the Tenant, and the authorizer follows that. */
    private static final int LOOKS_AFTER_A_CHANGE = 3;

    private final Vertx vertx;
    private final Callers callers;
    private final Runnable whenIdle;
    private final List<OpenWatch> watches = new ArrayList<>();
    private final Map<String, Integer> looksLeft = new HashMap<>();
    private Map<String, String> known;
    private int turn;

    Lookout(Listing first, Callers callers, Runnable whenIdle) {
        this.callers = callers;
        this.whenIdle = whenIdle;
        vertx = first.call().vertx();
        known = first.reach().entry().namespaces();
        lookLater();
    }

    /** Its namespaces were looked up a moment ago, and this lookout may have seen a change since. */
    void add(OpenWatch watch) {
        watches.add(watch);
        watch.done().onComplete(done -> watches.remove(watch));
        markChanged(watch.listing.reach().entry().namespaces(), known);
    }

    private void lookLater() {
        vertx.setTimer(PERIOD.toMillis(), timer -> {
            if (watches.isEmpty()) {
                whenIdle.run();
            } else {
                look(List.copyOf(watches)).timeout(2, TimeUnit.MINUTES).onComplete(looked -> lookLater());
            }
        });
    }

    /** The newest watch has the newest token. If that has expired, its client comes back with another. */
    private Future<Void> look(List<OpenWatch> current) {
        OpenWatch newest = current.get(current.size() - 1);
        Call call = newest.listing.call();
        return callers.reachOf(call)
                .compose(reach -> {
                    markChanged(known, reach.entry().namespaces());
                    known = reach.entry().namespaces();
                    current.forEach(watch -> watch.keepOnly(reach));
                    return FanOut.each(due(reach), namespace -> look(call, namespace, current));
                })
                .onFailure(failure -> {
                    int code = StatusException.replyTo(failure).code();
                    if (code == HTTP_UNAUTHORIZED) {
                        newest.end();
                    } else if (code == HttpURLConnection.HTTP_FORBIDDEN
                            || code == HttpURLConnection.HTTP_ENTITY_TOO_LARGE) {
                        newest.fail(failure);
                    }
                });
    }

    private Future<?> look(Call call, String namespace, List<OpenWatch> current) {
        return SelfReviews.rulesIn(call, namespace).compose(rules -> {
            looksLeft.computeIfPresent(namespace, (same, left) -> left > 1 ? left - 1 : null);
            String digest =
                    Hashes.of(rules.stream().map(JsonNode::toString).sorted().collect(joining()));
            return Future.all(current.stream()
                    .map(watch -> watch.notice(namespace, digest))
                    .toList());
        });
    }

    private void markChanged(Map<String, String> before, Map<String, String> after) {
        after.forEach((namespace, stamp) -> {
            if (!stamp.equals(before.get(namespace))) {
                looksLeft.put(namespace, LOOKS_AFTER_A_CHANGE);
            }
        });
    }

    private Set<String> due(Reach reach) {
        looksLeft.keySet().removeIf(namespace -> !reach.includes(namespace));
        var due = new TreeSet<>(looksLeft.keySet());
        List<String> all = reach.namespaces();
        for (int i = 0; i < Math.min(IN_TURN, all.size()); i++) {
            turn = (turn + 1) % all.size();
            due.add(all.get(turn));
        }
        return due;
    }
}
