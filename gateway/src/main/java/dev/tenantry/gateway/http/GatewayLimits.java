package dev.tenantry.gateway.http;

import java.time.Duration;
import java.util.List;

/** The gateway's limits, which docs/gateway.md states. An instance counts what is in use. */
public final class GatewayLimits {
    /** Of one list or watch. */
    public static final int NAMESPACES = 1000;
    /** How many of those are asked at once. */
    public static final int FAN_OUT = 16;
    /** Of a request that the gateway has to read. The API server has the same. */
    public static final int BODY_BYTES = 3 << 20;
    /** Of one object, or one answer that is read whole. */
    public static final int OBJECT_BYTES = 16 << 20;

    /** How long a client may leave an answer unread. */
    public final Duration stall;

    public final Ration requests = new Ration("open requests", 500, 5000);
    public final Ration lists = new Ration("lists across namespaces", 32, 128);
    public final Ration watches = new Ration("watched namespaces", 4000, 20_000);
    public final Ration names = new Ration("names of watched objects", 100_000, 400_000);
    public final Ration bytes = new Ration("buffered bytes", 32 << 20, 96 << 20);

    public GatewayLimits() {
        this(Duration.ofSeconds(60));
    }

    public GatewayLimits(Duration stall) {
        this.stall = stall;
    }

    public List<Ration> all() {
        return List.of(requests, lists, watches, names, bytes);
    }
}
