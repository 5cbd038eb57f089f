package dev.tenantry.gateway.list;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenantry.api.Json;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.Outlet;
import dev.tenantry.runtime.client.RawClient;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import java.util.List;

/** Streams a list to the client. A short one goes out whole, so that a failure can still be told as a Status. */
public final class ListWriter {
    private static final int CHUNK = 64 << 10;

    private final Outlet outlet;
    private Buffer pending;
    private long count;

    public ListWriter(Call call, Shape shape, List<String> warnings) {
        call.request()
                .response()
                .putHeader("Content-Type", RawClient.JSON)
                .putHeader("Cache-Control", "no-cache, private")
                .headers()
                .add("Warning", warnings);
        outlet = new Outlet(call);
        pending = Buffer.buffer(shape.opening());
    }

    public Outlet outlet() {
        return outlet;
    }

    long count() {
        return count;
    }

    public void add(Buffer item) {
        pending.appendString(count++ == 0 ? "" : ",").appendBuffer(item);
        if (pending.length() >= CHUNK) {
            outlet.write(pending);
            pending = Buffer.buffer(CHUNK + CHUNK / 2);
        }
    }

    /** {@code next} is the token of the next page, or empty. */
    public Future<Void> end(long version, String next) {
        ObjectNode metadata = Json.MAPPER.createObjectNode();
        if (version > 0) {
            metadata.put("resourceVersion", Long.toString(version));
        }
        if (!next.isEmpty()) {
            metadata.put("continue", next);
        }
        return outlet.end(pending.appendString("],\"metadata\":" + metadata + "}\n"));
    }
}
