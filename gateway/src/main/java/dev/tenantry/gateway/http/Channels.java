package dev.tenantry.gateway.http;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.net.impl.ConnectionBase;

/**
 * What Vert.x cannot do, done to the Netty channel beneath it. Vert.x upgrades only a GET, while exec and port-forward
 * over SPDY are POSTs, and RBAC tells the two apart. So such a POST is a GET for as long as it is inside Vert.x.
 */
public final class Channels {
    static final String WAS_POST = "Tenantry-Was-Post";

    private static final String VERTX = "handler";

    private Channels() {}

    /** For each connection from a client. */
    public static void acceptPostUpgrades(HttpConnection connection) {
        pipeline(connection).addBefore(VERTX, null, new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object message) {
                if (message instanceof HttpRequest request) {
                    request.headers().remove(WAS_POST);
                    if (request.method().equals(HttpMethod.POST)
                            && request.headers().containsValue("Connection", "upgrade", true)) {
                        request.setMethod(HttpMethod.GET).headers().set(WAS_POST, "true");
                    }
                }
                context.fireChannelRead(message);
            }
        });
    }

    static void sendNextAsPost(HttpConnection connection) {
        pipeline(connection).addBefore(VERTX, null, new ChannelOutboundHandlerAdapter() {
            @Override
            @SuppressWarnings("FutureReturnValueIgnored") // The promise carries the result.
            public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
                if (message instanceof HttpRequest request) {
                    request.setMethod(HttpMethod.POST);
                    context.write(message, promise);
                    context.pipeline().remove(this);
                } else {
                    context.write(message, promise);
                }
            }
        });
    }

    /** An orderly close would first wait until the client has read what is queued. */
    @SuppressWarnings("FutureReturnValueIgnored") // There is nobody left to tell.
    static void cut(HttpConnection connection) {
        ChannelHandlerContext first = pipeline(connection).firstContext();
        if (first != null) {
            first.close();
        }
    }

    /** Also after an upgrade, when Vert.x has let go of the connection. */
    @SuppressWarnings("FutureReturnValueIgnored") // The listener is all that is wanted.
    static void whenClosed(HttpConnection connection, Runnable action) {
        pipeline(connection).channel().closeFuture().addListener(closed -> action.run());
    }

    private static ChannelPipeline pipeline(HttpConnection connection) {
        return ((ConnectionBase) connection).channel().pipeline();
    }
}
