package dev.tenantry.model.hostnames;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which namespaces use which hostnames. A lookup costs the same however many other names there are. */
public final class HostnameUses {

    /** {@code listens} is true for a Gateway's listener. */
    public record Use(String name, String namespace, boolean listens) {
        public boolean isWildcard() {
            return name.startsWith("*");
        }
    }

    /** By the name written backwards, so that all names under one domain stand together. The number counts objects. */
    private final NavigableMap<String, Map<Use, Integer>> uses = new TreeMap<>();

    public void add(Use use) {
        uses.computeIfAbsent(backwards(use.name()), first -> new HashMap<>(2)).merge(use, 1, Integer::sum);
    }

    public void remove(Use use) {
        uses.computeIfPresent(backwards(use.name()), (same, found) -> {
            found.computeIfPresent(use, (again, count) -> count == 1 ? null : count - 1);
            return found.isEmpty() ? null : found;
        });
    }

    public Stream<Use> all() {
        return uses.values().stream().flatMap(found -> found.keySet().stream());
    }

    Stream<Use> of(String name) {
        return uses.getOrDefault(backwards(name), Map.of()).keySet().stream();
    }

    /** The name itself, the wildcards above it, and for a wildcard all names under it, at any depth. */
    Stream<Use> overlapping(String name) {
        Stream<Use> above = IntStream.range(0, name.length())
                .filter(i -> name.charAt(i) == '.')
                .mapToObj(i -> "*" + name.substring(i))
                .flatMap(this::of);
        if (!name.startsWith("*")) {
            return Stream.concat(of(name), above);
        }
        String domain = backwards(name.substring(1));
        return Stream.concat(
                above,
                uses.subMap(domain, domain + Character.MAX_VALUE).values().stream()
                        .flatMap(found -> found.keySet().stream()));
    }

    private static String backwards(String name) {
        return new StringBuilder(name).reverse().toString();
    }
}
