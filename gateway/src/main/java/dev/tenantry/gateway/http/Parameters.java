package dev.tenantry.gateway.http;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.QueryStringEncoder;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A request's query. As for the API server, a key's first value counts, and an empty one is none. */
public record Parameters(SortedMap<String, String> values) {
    public static final Parameters NONE = new Parameters(new TreeMap<>());

    static Parameters of(String uri) {
        var values = new TreeMap<String, String>();
        try {
            QueryStringDecoder.builder()
                    .semicolonIsNormalChar(true)
                    .build(uri)
                    .parameters()
                    .forEach((key, all) -> values.put(key, all.get(0)));
        } catch (IllegalArgumentException e) {
            throw StatusException.badRequest("the query is not encoded as in a URL");
        }
        return new Parameters(values);
    }

    public String get(String key) {
        return values.getOrDefault(key, "");
    }

    public boolean isOn(String key) {
        return values.containsKey(key) && !get(key).equals("0") && !get(key).equalsIgnoreCase("false");
    }

    /** Zero if it is absent. */
    public long number(String key) {
        if (!get(key).matches("[0-9]{0,18}")) {
            throw StatusException.badRequest(key + " must be a whole number");
        }
        return Long.parseLong("0" + get(key));
    }

    public Parameters only(String... keys) {
        var kept = new TreeMap<>(values);
        kept.keySet().retainAll(List.of(keys));
        return new Parameters(kept);
    }

    public Parameters with(String key, Object value) {
        var more = new TreeMap<>(values);
        more.put(key, value.toString());
        return new Parameters(more);
    }

    public String on(String path) {
        var uri = new QueryStringEncoder(path);
        values.forEach((key, value) -> {
            if (!value.isEmpty()) {
                uri.addParam(key, value);
            }
        });
        return uri.toString();
    }
}
