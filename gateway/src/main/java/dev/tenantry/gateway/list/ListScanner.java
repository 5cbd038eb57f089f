package dev.tenantry.gateway.list;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.runtime.client.Digest;
import io.vertx.core.buffer.Buffer;
import java.util.function.Consumer;

/**
 * Cuts a list into its items as it streams by. It only counts brackets, as the items are passed on byte for byte, and a
 * parser would decode every string.
 */
public final class ListScanner {
    private static final int LIST = 1;
    private static final int ITEMS = 2;

    private final Consumer<Buffer> items;
    private final Buffer envelope = Buffer.buffer();
    private Buffer item = Buffer.buffer();
    private int depth;
    private boolean inItems;
    private boolean inString;
    private boolean escaped;

    public ListScanner(Consumer<Buffer> items) {
        this.items = items;
    }

    public void feed(Buffer chunk) {
        byte[] bytes = chunk.getBytes();
        int from = 0;
        for (int at = 0; at < bytes.length; at++) {
            byte next = bytes[at];
            if (escaped) {
                escaped = false;
            } else if (inString) {
                escaped = next == '\\';
                inString = next != '"';
            } else if (next == '"') {
                inString = true;
            } else if (next == '{' || next == '[') {
                if (depth == LIST && next == '[') {
                    Incoming.append(envelope, chunk.slice(from, at + 1));
                    inItems = opensItems();
                    from = at + 1;
                } else if (depth == ITEMS && inItems) {
                    from = at;
                }
                depth++;
            } else if (next == '}' || next == ']') {
                depth--;
                if (depth == ITEMS && inItems) {
                    emit(chunk.slice(from, at + 1));
                } else if (depth == LIST && inItems) {
                    inItems = false;
                    from = at;
                }
            }
        }
        if (!inItems || depth > ITEMS) {
            Incoming.append(inItems ? item : envelope, chunk.slice(from, bytes.length));
        }
    }

    /** The list without its items. It throws if that was not all of a list. */
    public JsonNode envelope() {
        if (depth != 0 || envelope.length() == 0) {
            throw new IllegalStateException("a list broke off");
        }
        return Digest.EVERYTHING.read(envelope.getBytes());
    }

    private boolean opensItems() {
        String tail = envelope.getString(Math.max(0, envelope.length() - 32), envelope.length(), ISO_8859_1.name())
                .replace(" ", "");
        return tail.endsWith("\"items\":[") || tail.endsWith("\"rows\":[");
    }

    private void emit(Buffer end) {
        if (item.length() == 0) {
            items.accept(end);
        } else {
            Incoming.append(item, end);
            items.accept(item);
            item = Buffer.buffer();
        }
    }
}
