package dev.tenantry.gateway.watch;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.GatewayLimits;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Outlet;
import dev.tenantry.gateway.http.Relay;
import dev.tenantry.gateway.http.Reply;
import dev.tenantry.gateway.http.StatusException;
import dev.tenantry.gateway.list.Head;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.RawClient;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.parsetools.RecordParser;
import java.util.List;
import java.util.function.Consumer;

/** Watch events on their way to a client, over HTTP or a WebSocket. */
public record EventStream(Outlet outlet) {
    /** An event from the API server: its text, and a {@link Head#DIGEST} of it. */
    public record Event(Buffer text, JsonNode digest) {
        public String type() {
            return digest.path("type").asText();
        }

        public Head head() {
            return Head.of(digest.path("object"));
        }

        public boolean isBookmark() {
            return type().equals("BOOKMARK");
        }

        JsonNode object() {
            return Digest.EVERYTHING.read(text.getBytes()).path("object");
        }
    }

    public static Future<EventStream> open(Call call, List<String> warnings) {
        if (Relay.isUpgrade(call.request())) {
            return call.request().resume().toWebSocket().map(socket -> {
                socket.closeHandler(closed -> call.finish());
                return new EventStream(new Outlet(call, socket, event -> socket.writeTextMessage(event.toString())));
            });
        }
        HttpServerResponse response = call.request().response();
        response.setChunked(true)
                .putHeader("Content-Type", RawClient.JSON)
                .putHeader("Cache-Control", "no-cache, private")
                .headers()
                .add("Warning", warnings);
        return response.writeHead().map(sent -> new EventStream(new Outlet(call)));
    }

    /** Until the API server ends the watch. An error event is a failure. */
    public static Future<Void> read(Incoming watch, Consumer<Event> events) {
        RecordParser lines = RecordParser.newDelimited("\n", line -> {
            var event = new Event(line, Head.DIGEST.read(line.getBytes()));
            if (event.type().equals("ERROR")) {
                throw new StatusException(Reply.json(event.object().path("code").asInt(), event.object()));
            }
            events.accept(event);
        });
        return watch.read(lines.maxRecordSize(GatewayLimits.OBJECT_BYTES)::handle);
    }

    public void forward(Event event) {
        outlet.write(Buffer.buffer(event.text().length() + 1)
                .appendBuffer(event.text())
                .appendString("\n"));
    }

    void send(String type, Buffer object) {
        outlet.write(Buffer.buffer("{\"type\":\"" + type + "\",\"object\":")
                .appendBuffer(object)
                .appendString("}\n"));
    }

    /** Ends the stream when the work does: with an error event if it fails. */
    public Future<Void> endWith(Future<Void> work) {
        return work.transform(result -> {
            if (result.failed()) {
                send(
                        "ERROR",
                        Buffer.buffer(
                                StatusException.replyTo(result.cause()).status().toString()));
            }
            return outlet.end();
        });
    }
}
