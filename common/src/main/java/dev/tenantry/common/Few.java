package dev.tenantry.common;

import static java.util.stream.Collectors.joining;

import java.util.Collection;

/** Names a few, and counts the rest. */
public final class Few {
    private static final int NAMED = 4;

    private Few() {}

    public static String of(Collection<String> names) {
        return names.stream().limit(NAMED).collect(joining(", "))
                + (names.size() > NAMED ? " and " + (names.size() - NAMED) + " more" : "");
    }
}
