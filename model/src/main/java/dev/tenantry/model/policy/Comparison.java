package dev.tenantry.model.policy;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.re2j.Pattern;
import dev.tenantry.api.Patterns;
import dev.tenantry.model.admission.Rules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How an option's values are read. {@code option.yaml} has the CEL that looks a value up among them. */
public enum Comparison {
    @JsonProperty("exact")
    EXACT("a value"),
    @JsonProperty("image")
    IMAGE("a registry, a repository prefix of at most 8 parts, or an image; for wildcards use patterns"),
    @JsonProperty("hostname")
    HOSTNAME("a hostname, or one that starts with *."),
    @JsonProperty("cidr")
    CIDR("an IP address or a CIDR range");

    private static final Pattern HOSTNAME_FORM = Pattern.compile("(\\*\\.)?[a-z0-9-]+(\\.[a-z0-9-]+)*");

    /** How many labels a wildcard may stand for. */
    private static final int WILDCARD_LABELS = 12;

    private final String expected;

    Comparison(String expected) {
        this.expected = expected;
    }

    String expected() {
        return expected;
    }

    /** The one spelling of a rule's value, or nothing if it is not a value of this kind. */
    Optional<String> canonical(String value) {
        return switch (this) {
            case EXACT -> Optional.of(value);
            case IMAGE -> ImagePrefix.canonical(value);
            case HOSTNAME ->
                Optional.of(value.toLowerCase(Locale.ROOT).replaceFirst("[.]$", ""))
                        .filter(HOSTNAME_FORM::matches);
            case CIDR -> AddressRange.parse(value).map(range -> value);
        };
    }

    /** Whether an object's value is among these canonical ones, or matches one of the patterns. */
    boolean allows(List<String> values, List<String> patterns, String value) {
        Optional<String> spelled = this == IMAGE ? ImagePrefix.spelledOut(value) : Optional.of(value);
        return spelled.filter(text -> values.stream().anyMatch(allowed -> covers(allowed, text))
                        || (!patterns.isEmpty() && Patterns.matches(regex(patterns), text)))
                .isPresent();
    }

    /** What cannot be read is in no list, so a deny list would let it pass. */
    boolean canRead(String value) {
        return switch (this) {
            case EXACT, HOSTNAME -> true;
            case IMAGE -> ImagePrefix.spelledOut(value).isPresent();
            case CIDR ->
                AddressRange.WELL_FORMED_PATTERN.matches(value)
                        && AddressRange.parse(value).isPresent();
        };
    }

    /** Patterns for other ways to get at a barred value: a name at any depth or with a final dot, a wildcard above it, a digest beside its tag, a range around it. */
    Stream<String> waysAround(String barred) {
        String quoted = barred.replaceAll("[.\\[\\]]", "\\\\$0");
        return switch (this) {
            case EXACT -> Stream.empty();
            case CIDR -> Stream.of(".*/.*");
            case IMAGE ->
                Stream.of(quoted.replace("@", "(?::[^/@]+)?@")).filter(any -> barred.matches("[^/]+/.*[:@].*"));
            case HOSTNAME ->
                Stream.concat(
                        Stream.of(quoted.replace("*", ".+") + "\\.?"),
                        Stream.of(quoted.replaceFirst("^[^\\\\]*", "\\\\*")).filter(any -> !barred.startsWith("*")));
        };
    }

    private boolean covers(String allowed, String value) {
        return switch (this) {
            case EXACT -> allowed.equals(value);
            case IMAGE -> ImagePrefix.covers(allowed, value);
            case HOSTNAME -> {
                String host = value.toLowerCase(Locale.ROOT);
                yield allowed.equals(host)
                        || (allowed.startsWith("*.")
                                && host.endsWith(allowed.substring(1))
                                && host.split("[.]", -1).length - allowed.split("[.]", -1).length < WILDCARD_LABELS);
            }
            case CIDR ->
                canRead(value)
                        && AddressRange.parse(value)
                                .filter(AddressRange.parse(allowed).orElseThrow()::contains)
                                .isPresent();
        };
    }

    /** A canonical value as one line of an annotation. */
    String toLine(String value) {
        return this == CIDR
                ? AddressRange.parse(value)
                        .map(range -> value + " " + range.first() + " " + range.last())
                        .orElseThrow()
                : Rules.escape(value);
    }

    String fromLine(String line) {
        return this == CIDR ? line.substring(0, line.indexOf(' ')) : Rules.unescape(line);
    }

    /** All of a rule's patterns as the one expression that CEL searches with. */
    String regex(List<String> patterns) {
        String any = patterns.stream().map(pattern -> "(?:" + pattern + ")").collect(joining("|", "(?:", ")"));
        return Patterns.whole(
                switch (this) {
                    case IMAGE -> any + "(?::[^/@]+)?(?:@.+)?";
                    case HOSTNAME -> "(?i)" + any;
                    case EXACT, CIDR -> any;
                });
    }
}
