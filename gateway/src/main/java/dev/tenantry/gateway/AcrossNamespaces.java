package dev.tenantry.gateway;

import dev.tenantry.api.Keys;
import dev.tenantry.gateway.access.Callers;
import dev.tenantry.gateway.access.Reach;
import dev.tenantry.gateway.access.SelfReviews;
import dev.tenantry.gateway.access.ServedKinds;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.FanOut;
import dev.tenantry.gateway.http.Parameters;
import dev.tenantry.gateway.http.Ration;
import dev.tenantry.gateway.http.Reply;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.gateway.list.Listing;
import dev.tenantry.gateway.list.MergedList;
import dev.tenantry.gateway.list.NamespaceCopy;
import dev.tenantry.gateway.list.NamespaceList;
import dev.tenantry.gateway.list.ResumePoints;
import dev.tenantry.gateway.list.Shape;
import dev.tenantry.gateway.watch.Watching;
import io.vertx.core.Future;
import java.util.List;

/** Answers a list or watch across namespaces that the API server has refused, with what it allows in each. */
final class AcrossNamespaces {
    private final Callers callers;
    private final ServedKinds kinds;
    private final ResumePoints points = new ResumePoints();
    private final Watching watching;

    AcrossNamespaces(Callers callers, ServedKinds kinds) {
        this.callers = callers;
        this.kinds = kinds;
        watching = new Watching(callers, points);
    }

    Future<Void> answer(Call call, ApiPath path, Reply refusal) {
        Future<Reach> reach = callers.reachOf(call);
        return kinds.find(call, path.apiVersion(), path.resource())
                .compose(found -> found.filter(type -> type.namespaced() || path.isNamespaces())
                        .map(type -> reach.compose(
                                known -> answer(new Listing(call, path, type, known, call.parameters()), refusal)))
                        .orElseGet(() -> call.reply(refusal)))
                // Such as the refusal to say who an anonymous caller is.
                .recover(failure -> Future.failedFuture(
                        StatusException.replyTo(failure).lacksPermission() ? new StatusException(refusal) : failure));
    }

    private Future<Void> answer(Listing listing, Reply refusal) {
        Ration.Portion place = listing.call().portion(listing.call().limits().lists);
        place.take(1);
        Runnable caughtUp = () -> place.giveBack(1);
        if (listing.path().isNamespaces()) {
            return NamespaceList.read(listing)
                    .compose(list -> (list.namespaces().isEmpty()
                                    ? ifSelfService(listing, refusal)
                                    : Future.succeededFuture())
                            .compose(allowed ->
                                    listing.isWatch() ? watching.namespaces(list, caughtUp) : list.send(points)));
        }
        return listing.sample(listing.reach().namespaces())
                .compose(sample -> sample.map(Future::succeededFuture).orElseGet(() -> ifNewcomer(listing, refusal)))
                .compose(sample -> listing.isWatch()
                        ? watching.objects(listing, sample, caughtUp)
                        : new MergedList(listing, sample, points).send());
    }

    /** Someone who may list nowhere is refused, unless they have yet to create their first namespace. */
    private static Future<Listing.Sample> ifNewcomer(Listing listing, Reply refusal) {
        var nothing =
                new Listing.Sample(Shape.preferred(Shape.acceptOne(listing.accept()), listing.type()), 0, List.of());
        return ifSelfService(listing, refusal)
                .compose(owner -> FanOut.first(
                        listing.reach().namespaces(),
                        name -> NamespaceCopy.get(
                                listing.call(), name, Parameters.NONE, Shape.ONLY_METADATA, size -> {})))
                .compose(any -> any.isEmpty()
                        ? Future.succeededFuture(nothing)
                        : Future.failedFuture(new StatusException(refusal)));
    }

    private static Future<Object> ifSelfService(Listing listing, Reply refusal) {
        return SelfReviews.may(listing.call(), "self-service", Keys.GROUP, "tenants")
                .compose(may -> may ? Future.succeededFuture() : Future.failedFuture(new StatusException(refusal)));
    }
}
