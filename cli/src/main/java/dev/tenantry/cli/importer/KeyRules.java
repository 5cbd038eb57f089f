package dev.tenantry.cli.importer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The labels and annotations that one kind of object gets, and those that tenants may not set on it. */
final class KeyRules {
    static final List<String> MAPS = List.of("labels", "annotations");

    private final ObjectNode set = Trees.object();
    private final Set<String> forbiddenKeys = new LinkedHashSet<>();
    private final Set<String> forbiddenPatterns = new LinkedHashSet<>();

    void label(String key, String value) {
        set.withObjectProperty("labels").put(key, value);
    }

    /** As in Capsule, the first value for a key wins. */
    void add(Cursor metadata) {
        MAPS.forEach(map -> metadata.get(map).entries().forEach((key, value) -> {
            if (key.contains("{{")) {
                value.lose("Tenantry replaces placeholders only in values");
            } else {
                set.withObjectProperty(map).putIfAbsent(key, TextNode.valueOf(value.text()));
            }
        }));
    }

    void forbidListed(Cursor options) {
        for (Cursor list : List.of(options.get("forbiddenLabels"), options.get("forbiddenAnnotations"))) {
            forbid(list.get("denied").texts(), list.get("deniedRegex"));
        }
    }

    void forbid(List<String> keys, Cursor regex) {
        keys.stream().filter(key -> !key.isEmpty()).forEach(forbiddenKeys::add);
        if (!regex.text().isEmpty()) {
            forbiddenPatterns.add(Regexes.widen(Regexes.checked(regex, regex.text())));
        }
    }

    /** An entry of a rule's {@code enforce.metadata}. */
    void enforce(Cursor entry, EnforceRule rule) {
        MAPS.forEach(map -> entry.get(map).entries().forEach((key, policy) -> enforce(map, key, policy, rule)));
    }

    ObjectNode toJson() {
        return Trees.put(
                Trees.put(set.deepCopy(), "forbiddenKeys", forbiddenKeys), "forbiddenKeyPatterns", forbiddenPatterns);
    }

    private void enforce(String map, String key, Cursor policy, EnforceRule rule) {
        Cursor managed = policy.get("managed");
        Optional<String> value = managed.isPresent() ? rule.render(managed.text()) : Optional.empty();
        boolean deniesAll = rule.action().equals("deny")
                && policy.get("values").items().stream()
                        .anyMatch(each -> !each.get("negate").flag(false)
                                && each.get("exp").text().matches("\\^?[.][*+]\\$?"));
        if (value.isPresent() && rule.forEveryone() && !key.contains("*")) {
            set.withObjectProperty(map).put(key, value.get());
            policy.skip();
        } else if (deniesAll && rule.forTenantUsers()) {
            if (key.matches("[-\\w./]+")) {
                forbiddenKeys.add(key);
            } else {
                // Capsule reads a key as a whole-match regex in which a bare * is a wildcard.
                forbiddenPatterns.add(Regexes.checked(policy, key.strip().replaceAll("(?<![.])[*]", ".*")));
            }
            policy.get("values").skip();
            policy.get("required").skip();
            policy.get("default").drop("Tenantry gives keys no defaults");
        } else {
            policy.leave(rule.severity(), "Tenantry can set a key or forbid it, but not limit or require its value");
        }
    }
}
