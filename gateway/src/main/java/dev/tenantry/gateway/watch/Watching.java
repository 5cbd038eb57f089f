package dev.tenantry.gateway.watch;

import dev.tenantry.common.Caller;
import dev.tenantry.gateway.access.Callers;
import dev.tenantry.gateway.list.Listing;
import dev.tenantry.gateway.list.NamespaceList;
import dev.tenantry.gateway.list.ResumePoints;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Runs the watches across namespaces. */
public final class Watching {
    private final Callers callers;
    private final ResumePoints points;
    private final Map<Caller, Lookout> lookouts = new HashMap<>();

    public Watching(Callers callers, ResumePoints points) {
        this.callers = callers;
        this.points = points;
    }

    /** {@code caughtUp} runs once the watch has stopped listing. */
    public Future<Void> objects(Listing listing, Listing.Sample sample, Runnable caughtUp) {
        return run(listing, sample, caughtUp, events -> new MergedWatch(listing, sample, events, points));
    }

    public Future<Void> namespaces(NamespaceList list, Runnable caughtUp) {
        return run(list.listing(), list.sample(), caughtUp, events -> new NamespaceWatch(list, events, points));
    }

    private Future<Void> run(
            Listing listing, Listing.Sample sample, Runnable caughtUp, Function<EventStream, OpenWatch> make) {
        Caller caller = listing.reach().caller();
        return EventStream.open(listing.call(), sample.warnings())
                .compose(events ->
                        events.endWith(Future.succeededFuture(events).map(make).compose(watch -> {
                            watch.start(sample.version()).onFailure(watch::fail).onSuccess(started -> {
                                caughtUp.run();
                                lookouts.computeIfAbsent(
                                                caller,
                                                first -> new Lookout(listing, callers, () -> lookouts.remove(caller)))
                                        .add(watch);
                            });
                            return watch.done();
                        })));
    }
}
