package dev.tenantry.model.admission;

import static java.util.stream.Collectors.joining;

import dev.tenantry.api.Keys;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How compiled rules are stored on a Namespace: annotations that policies read, and labels that select the policies
 * and webhooks which the namespace needs. CEL cannot parse JSON, so a list is one entry to a line.
 */
public final class Rules {
    public static final String PREFIX = "rules." + Keys.GROUP + "/";
    public static final String FORMAT = PREFIX + "format";
    public static final String CURRENT_FORMAT = "1";
    /** Names the tenant and environment that the namespace was set up for. Pods wait until it matches the labels. */
    public static final String PROVISIONED = Keys.PROVISIONED;

    public static final String CORDONED = PREFIX + "cordoned";

    private Rules() {}

    /** Options keep their rules under subdomains of the prefix. */
    public static boolean isRule(String key) {
        return key.startsWith(PREFIX) || key.contains("." + PREFIX);
    }

    public static String placement(Map<String, String> labels) {
        return labels.get(Keys.TENANT) + "/" + labels.getOrDefault(Keys.ENVIRONMENT, "");
    }

    public static boolean isProvisioned(Namespace namespace) {
        ObjectMeta metadata = namespace.getMetadata();
        return placement(metadata.getLabels()).equals(metadata.getAnnotations().get(PROVISIONED));
    }

    /** Stores a list, unless it is empty. */
    public static void putLines(Map<String, String> annotations, String key, Collection<String> lines) {
        if (!lines.isEmpty()) {
            annotations.put(key, String.join("\n", lines));
        }
    }

    public static List<String> lines(Map<String, String> annotations, String key) {
        String stored = annotations.get(key);
        return stored == null ? List.of() : List.of(stored.split("\n", -1));
    }

    /** A text as one line. */
    public static String escape(String text) {
        return text.replace("\\", "\\\\").replace("\n", "\\n");
    }

    public static String unescape(String line) {
        return Stream.of(line.split("\\\\\\\\", -1))
                .map(part -> part.replace("\\n", "\n"))
                .collect(joining("\\"));
    }
}
