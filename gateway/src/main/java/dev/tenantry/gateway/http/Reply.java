package dev.tenantry.gateway.http;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenantry.runtime.client.Digest;
import dev.tenantry.runtime.client.RawClient;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import java.util.regex.Pattern;

/** An answer that is small enough to hold whole. */
public record Reply(int code, MultiMap headers, Buffer body) {
    private static final Pattern NO_PERMISSION = Pattern.compile("\" cannot \\w+ resource ");

    public static Reply json(int code, JsonNode content) {
        return new Reply(
                code,
                MultiMap.caseInsensitiveMultiMap().set("Content-Type", RawClient.JSON),
                Buffer.buffer(content.toString()));
    }

    public boolean isOk() {
        return code / 100 == 2;
    }

    /** Whether there is nothing here for the caller, as opposed to a failure to find out. */
    public boolean isOutOfReach() {
        return code == HTTP_FORBIDDEN || code == HTTP_NOT_FOUND;
    }

    /** Whether it was authorization that refused, and not admission. The words are there in protobuf too. */
    public boolean lacksPermission() {
        return code == HTTP_FORBIDDEN
                && NO_PERMISSION.matcher(body.toString(ISO_8859_1)).find();
    }

    public JsonNode json() {
        return Digest.EVERYTHING.read(body.getBytes());
    }

    public Reply orThrow() {
        if (!isOk()) {
            throw new StatusException(this);
        }
        return this;
    }

    /** The Status of a failure, also where a proxy on the way answered with something else. */
    public JsonNode status() {
        return requireNonNullElse(headers.get("Content-Type"), "").startsWith(RawClient.JSON)
                ? json()
                : StatusException.status(code, "", "the API server answered with HTTP " + code);
    }

    /** kubectl and Helm print it. */
    public Reply warning(String text) {
        headers.add("Warning", "299 - \"" + text.replaceAll("[^ -~]", "?").replaceAll("[\"\\\\]", "\\\\$0") + "\"");
        return this;
    }
}
