package dev.tenantry.gateway.http;

import io.netty.handler.codec.http2.Http2Error;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientResponse;
import java.util.Optional;
import java.util.function.Consumer;

/** An answer from the API server, whose body waits until it is read. */
public final class Incoming {
    private final HttpClientResponse response;
    private final Promise<Void> done = Promise.promise();

    Incoming(HttpClientResponse response) {
        this.response = response;
        response.pause().exceptionHandler(done::tryFail).endHandler(done::tryComplete);
    }

    public int code() {
        return response.statusCode();
    }

    public MultiMap headers() {
        return response.headers();
    }

    /** It fails if the body breaks off, or if {@code chunks} throws. */
    public Future<Void> read(Consumer<Buffer> chunks) {
        response.handler(chunk -> {
            try {
                if (!done.future().isComplete()) {
                    chunks.accept(chunk);
                }
            } catch (RuntimeException e) {
                done.tryFail(e);
                cancel();
            }
        });
        response.resume();
        return done.future();
    }

    /** The same, but no faster than the client reads. */
    public Future<Void> read(Outlet pace, Consumer<Buffer> chunks) {
        return read(chunk -> {
            chunks.accept(chunk);
            if (pace.isFull()) {
                response.pause();
                pace.whenDrained(response::resume);
            }
        });
    }

    public Future<Reply> whole() {
        Buffer body = Buffer.buffer();
        return read(chunk -> append(body, chunk)).map(end -> new Reply(code(), Relay.endToEnd(headers()), body));
    }

    /** Fails with the API server's own words unless it is a success. */
    public Future<Incoming> orFail() {
        return code() / 100 == 2
                ? Future.succeededFuture(this)
                : whole().map(Reply::orThrow).map(this);
    }

    /** The same, but empty if there is nothing here for the caller. */
    public Future<Optional<Incoming>> ifInReach() {
        return code() / 100 == 2
                ? Future.succeededFuture(Optional.of(this))
                : whole().map(reply -> reply.isOutOfReach() ? reply : reply.orThrow())
                        .map(Optional.empty());
    }

    /** A {@link #read} under way ends as if the body had. */
    public void cancel() {
        done.tryComplete();
        response.request().reset(Http2Error.CANCEL.code());
    }

    public static void append(Buffer object, Buffer more) {
        if (object.length() + more.length() > GatewayLimits.OBJECT_BYTES) {
            throw StatusException.tooLarge(
                    "an object has more than the gateway's limit of " + GatewayLimits.OBJECT_BYTES + " bytes");
        }
        object.appendBuffer(more);
    }

    Future<Void> end() {
        return done.future();
    }
}
