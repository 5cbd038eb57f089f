package dev.tenantry.gateway.list;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** For each namespace, the version up to which a client has heard of it. Immutable, and small as many are kept. */
public final class Positions {
    public static final Positions NONE = new Positions(List.of(), new long[0]);

    /** The client may hold anything or nothing of that namespace. */
    public static final long UNKNOWN = 0;

    private final List<String> namespaces;
    private final long[] versions;

    private Positions(List<String> namespaces, long[] versions) {
        this.namespaces = namespaces;
        this.versions = versions;
    }

    static Positions of(SortedMap<String, Long> versions) {
        return new Positions(
                List.copyOf(versions.keySet()),
                versions.values().stream().mapToLong(Long::longValue).toArray());
    }

    public List<String> namespaces() {
        return namespaces;
    }

    public boolean has(String namespace) {
        return Collections.binarySearch(namespaces, namespace) >= 0;
    }

    public long in(String namespace) {
        int index = Collections.binarySearch(namespaces, namespace);
        return index < 0 ? UNKNOWN : versions[index];
    }

    public Positions with(String namespace, long version) {
        int index = Collections.binarySearch(namespaces, namespace);
        if (index < 0) {
            SortedMap<String, Long> more = toMap();
            more.put(namespace, version);
            return of(more);
        }
        long[] moved = versions.clone();
        moved[index] = version;
        return new Positions(namespaces, moved);
    }

    public Positions without(String namespace) {
        SortedMap<String, Long> fewer = toMap();
        fewer.remove(namespace);
        return of(fewer);
    }

    /** What can be said of a client that is at one of the two. */
    Positions orElse(Positions other) {
        var both = new TreeMap<String, Long>();
        Stream.concat(namespaces.stream(), other.namespaces.stream())
                .forEach(namespace -> both.put(namespace, Math.min(in(namespace), other.in(namespace))));
        return of(both);
    }

    SortedMap<String, Long> toMap() {
        var map = new TreeMap<String, Long>();
        namespaces.forEach(namespace -> map.put(namespace, in(namespace)));
        return map;
    }
}
