package dev.tenantry.gateway.http;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes a request for each of many namespaces, a few ahead, and takes the answers in order. */
public final class FanOut<R> {
    /** Says whether to go on. */
    public interface Taker<R> {
        Future<Boolean> take(String namespace, R answer);
    }

    private static final int LOOK_MILLIS = 500;

    private final List<String> namespaces;
    private final Function<String, Future<R>> ask;
    private final Taker<R> taker;
    private final Deque<Future<R>> ahead = new ArrayDeque<>();
    private final Promise<Void> done = Promise.promise();
    private int taken;
    private int width = GatewayLimits.FAN_OUT;
    private Future<?> awaited = Future.succeededFuture();
    private int takenAtLastLook;

    private FanOut(List<String> namespaces, Function<String, Future<R>> ask, Taker<R> taker) {
        this.namespaces = namespaces;
        this.ask = ask;
        this.taker = taker;
    }

    /** The first failure ends it. What was asked ahead is cancelled with its {@link Call}. */
    public static <R> Future<Void> inOrder(
            Collection<String> namespaces, Function<String, Future<R>> ask, Taker<R> taker) {
        var fanOut = new FanOut<>(List.copyOf(namespaces), ask, taker);
        fanOut.next();
        return fanOut.done.future();
    }

    /**
     * The same, for answers that stay unread until their turn. The API server serves only so much at once, so these can
     * keep out the very one that they wait for. They are then cancelled, and half as many are asked ahead from there on.
     */
    public static Future<Void> streams(
            Call call,
            Collection<String> namespaces,
            Function<String, Future<Optional<Incoming>>> ask,
            Taker<Optional<Incoming>> taker) {
        var fanOut = new FanOut<>(List.copyOf(namespaces), ask, taker);
        long timer = call.vertx()
                .setPeriodic(LOOK_MILLIS, tick -> fanOut.makeRoomIfStuck(answer -> answer.ifPresent(Incoming::cancel)));
        call.whenOver(() -> call.vertx().cancelTimer(timer));
        fanOut.next();
        return fanOut.done.future();
    }

    public static <R> Future<Void> each(Collection<String> namespaces, Function<String, Future<R>> work) {
        return inOrder(namespaces, work, (namespace, answer) -> Future.succeededFuture(true));
    }

    /** The first answer that there is. The first namespace mostly has one, so it is asked alone. */
    public static <R> Future<Optional<R>> first(List<String> namespaces, Function<String, Future<Optional<R>>> ask) {
        if (namespaces.isEmpty()) {
            return Future.succeededFuture(Optional.empty());
        }
        var found = new ArrayList<R>();
        return ask.apply(namespaces.get(0))
                .compose(answer -> answer.isPresent()
                        ? Future.succeededFuture(answer)
                        : inOrder(namespaces.subList(1, namespaces.size()), ask, (namespace, later) -> {
                                    later.ifPresent(found::add);
                                    return Future.succeededFuture(found.isEmpty());
                                })
                                .map(end -> found.stream().findFirst()));
    }

    private void makeRoomIfStuck(Consumer<R> cancel) {
        if (taken == takenAtLastLook && !awaited.isComplete() && ahead.stream().anyMatch(Future::succeeded)) {
            ahead.forEach(answer -> answer.onSuccess(cancel::accept));
            ahead.clear();
            width = Math.max(1, width / 2);
        }
        takenAtLastLook = taken;
    }

    /** A loop, as answers that are already there would otherwise nest a thousand calls deep. */
    private void next() {
        while (taken < namespaces.size()) {
            while (ahead.size() < width && taken + ahead.size() < namespaces.size()) {
                String later = namespaces.get(taken + ahead.size());
                ahead.add(Future.succeededFuture(later).compose(ask));
            }
            String namespace = namespaces.get(taken++);
            Future<R> answered = ahead.remove();
            awaited = answered;
            Future<Boolean> more = answered.compose(answer -> taker.take(namespace, answer));
            if (!more.succeeded() || !more.result()) {
                more.onFailure(done::fail).onSuccess(goOn -> {
                    if (goOn) {
                        next();
                    } else {
                        done.complete();
                    }
                });
                return;
            }
        }
        done.complete();
    }
}
