package dev.tenantry.console.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.StringJoiner;

public record Link(String text, String href) {
    /** A path with those of these keys and values that are not empty. */
    public static String to(String path, String... keysAndValues) {
        var query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (int i = 0; i < keysAndValues.length; i += 2) {
            if (!keysAndValues[i + 1].isEmpty()) {
                query.add(keysAndValues[i] + "=" + URLEncoder.encode(keysAndValues[i + 1], UTF_8));
            }
        }
        return path + query;
    }

    public static String tenant(String name) {
        return "/tenants/" + name;
    }

    public static String namespace(String name) {
        return "/namespaces/" + name;
    }
}
