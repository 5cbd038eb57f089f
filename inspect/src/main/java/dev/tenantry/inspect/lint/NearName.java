package dev.tenantry.inspect.lint;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds what a mistyped name was meant to be. */
final class NearName {
    private static final int MOST_SLIPS = 3;

    private NearName() {}

    /** To append to a message. Empty if nothing is near. */
    static String hint(String typed, Collection<String> known) {
        return of(typed, known).map(name -> "; did you mean \"" + name + "\"?").orElse("");
    }

    static Optional<String> of(String typed, Collection<String> known) {
        var slips = new DamerauLevenshteinDistance(Math.min(MOST_SLIPS, 1 + typed.length() / 4));
        ToIntFunction<String> distance =
                name -> slips.apply(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        return known.stream().filter(name -> distance.applyAsInt(name) >= 0).min(Comparator.comparingInt(distance));
    }
}
