package dev.tenantry.gateway.http;

import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.streams.WriteStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The body of an answer that is streamed to the client. */
public final class Outlet {
    private static final Logger LOG = LoggerFactory.getLogger(Outlet.class);

    private final Call call;
    private final WriteStream<Buffer> stream;
    private final Function<Buffer, Future<Void>> send;
    private final Ration.Portion backlog;
    private final List<Runnable> waiting = new ArrayList<>();
    private Optional<Duration> patience;
    private long stallTimer = -1;

    public Outlet(Call call) {
        this(call, call.request().response(), call.request().response()::write);
    }

    public Outlet(Call call, WriteStream<Buffer> stream, Function<Buffer, Future<Void>> send) {
        this.call = call;
        this.stream = stream;
        this.send = send;
        patience = Optional.of(call.limits().stall);
        backlog = call.portion(call.limits().bytes);
        stream.drainHandler(drained -> wake());
        call.whenOver(() -> call.vertx().cancelTimer(stallTimer));
    }

    /** For a client that holds up nobody else, such as a pager on the user's own machine. */
    Outlet waitingForEver() {
        patience = Optional.empty();
        return this;
    }

    /** What cannot be held back, as a watch's events, piles up within the caller's ration. Past it the stream breaks. */
    public void write(Buffer bytes) {
        if (call.isOver()) {
            return;
        }
        int piled = isFull() ? bytes.length() : 0;
        if (!backlog.tryTake(piled)) {
            giveUp();
            return;
        }
        send.apply(bytes).onComplete(sent -> backlog.giveBack(piled));
        if (isFull()) {
            startStallTimer();
        }
    }

    public Future<Void> end() {
        startStallTimer();
        return call.isOver() ? Future.succeededFuture() : stream.end();
    }

    public Future<Void> end(Buffer last) {
        startStallTimer();
        return call.isOver() ? Future.succeededFuture() : stream.end(last);
    }

    boolean isFull() {
        return !call.isOver() && stream.writeQueueFull();
    }

    void whenDrained(Runnable resume) {
        waiting.add(resume);
    }

    private void startStallTimer() {
        if (stallTimer < 0 && !call.isOver()) {
            patience.ifPresent(time -> stallTimer = call.vertx().setTimer(time.toMillis(), timer -> giveUp()));
        }
    }

    private void giveUp() {
        LOG.atInfo().addKeyValue("path", call.request().path()).log("Cut off a client that does not keep up");
        call.breakOff();
    }

    private void wake() {
        call.vertx().cancelTimer(stallTimer);
        stallTimer = -1;
        List<Runnable> woken = List.copyOf(waiting);
        waiting.clear();
        woken.forEach(Runnable::run);
    }
}
