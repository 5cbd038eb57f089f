package dev.tenantry.runtime.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.tenantry.api.Json;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Which parts of an object are read. The rest is skipped as it streams by, and so costs no memory however large it is.
 * Places are dotted paths of at most two keys, such as {@code metadata.labels}.
 */
public final class Digest {
    public static final Digest EVERYTHING = new Digest(Map.of(), Map.of(), Integer.MAX_VALUE);
    public static final Digest WITHOUT_OWNERS = EVERYTHING.onlyKeys("metadata", key -> !key.equals("managedFields"));

    /** It takes whatever the API server has stored, or one object could stop a watch for everyone. */
    static final JsonFactory PARSERS = Json.MAPPER
            .getFactory()
            .copy()
            .setStreamReadConstraints(Json.MAPPER
                    .getFactory()
                    .streamReadConstraints()
                    .rebuild()
                    .maxNestingDepth(20_000)
                    .build());

    private static final String DEEPER = "?";

    /** The object has more tokens than {@link #atMost} allows. */
    public static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private interface Filter {
        /** {@code text} is a key, or the value of an element. */
        boolean keeps(int index, String text);
    }

    private final Map<String, Filter> filters;
    private final Map<String, Integer> lengths;
    private final int maxTokens;

    private Digest(Map<String, Filter> filters, Map<String, Integer> lengths, int maxTokens) {
        this.filters = filters;
        this.lengths = lengths;
        this.maxTokens = maxTokens;
    }

    /** Of the map at this place. The object itself is at "". */
    public Digest onlyKeys(String place, Predicate<String> wanted) {
        return new Digest(with(filters, place, (index, key) -> wanted.test(key)), lengths, maxTokens);
    }

    /** Of the list at this place, the first elements, and these wherever they stand. */
    public Digest onlyFirst(String place, int count, String... also) {
        List<String> wanted = List.of(also);
        return new Digest(
                with(filters, place, (index, value) -> index < count || wanted.contains(value)), lengths, maxTokens);
    }

    /** Shortens the text under this key, wherever the key is. */
    public Digest cutting(String key, int length) {
        return new Digest(filters, with(lengths, key, length), maxTokens);
    }

    /** A tree takes many times the memory of its text, so bytes alone are no bound. */
    public Digest atMost(int tokens) {
        return new Digest(filters, lengths, tokens);
    }

    /** Reads the object that the parser stands at, and leaves the parser at its end. */
    public TokenBuffer read(JsonParser in) throws IOException {
        var out = new TokenBuffer(Json.MAPPER, false);
        var places = new ArrayDeque<String>();
        int tokens = 0;
        do {
            JsonToken token = in.currentToken();
            if (!places.isEmpty() && !isWanted(in, places.element())) {
                if (token == JsonToken.FIELD_NAME) {
                    in.nextToken();
                }
                in.skipChildren();
                continue;
            }
            if (++tokens > maxTokens) {
                throw new TooLarge();
            }
            copy(in, out);
            if (token.isStructStart()) {
                places.push(placeOf(in, places));
            } else if (token.isStructEnd()) {
                places.pop();
            }
        } while (!places.isEmpty() && in.nextToken() != null);
        return out;
    }

    public <T> T read(JsonParser in, Class<T> type) throws IOException {
        return Json.MAPPER.readValue(read(in).asParser(), type);
    }

    public JsonNode read(byte[] json) {
        try (JsonParser in = PARSERS.createParser(new String(json, UTF_8))) {
            in.nextToken();
            return read(in, JsonNode.class);
        } catch (IOException e) {
            // The cause could quote a Secret.
            throw new IllegalArgumentException("not JSON");
        }
    }

    private boolean isWanted(JsonParser in, String place) throws IOException {
        Filter filter = filters.get(place);
        JsonToken token = in.currentToken();
        if (filter == null || token.isStructEnd()) {
            return true;
        }
        var container = token.isStructStart() ? in.getParsingContext().getParent() : in.getParsingContext();
        // The value of a key that was wanted is wanted too.
        return (container.inObject() && token != JsonToken.FIELD_NAME)
                || filter.keeps(container.getCurrentIndex(), in.getText());
    }

    private void copy(JsonParser in, TokenBuffer out) throws IOException {
        if (in.hasToken(JsonToken.FIELD_NAME)) {
            out.writeFieldName(in.currentName().intern()); // Thousands of cached objects repeat the same keys.
        } else if (in.hasToken(JsonToken.VALUE_STRING)) {
            String text = in.getText();
            out.writeString(text.substring(
                    0,
                    Math.min(
                            text.length(),
                            lengths.getOrDefault(requireNonNullElse(in.currentName(), ""), text.length()))));
        } else {
            out.copyCurrentEvent(in);
        }
    }

    private static String placeOf(JsonParser in, Deque<String> outer) throws IOException {
        return switch (outer.size()) {
            case 0 -> "";
            case 1 -> in.currentName();
            case 2 -> outer.element() + "." + in.currentName();
            default -> DEEPER;
        };
    }

    private static <V> Map<String, V> with(Map<String, V> map, String key, V value) {
        var more = new HashMap<>(map);
        more.put(key, value);
        return more;
    }
}
