package dev.tenantry.model.policy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.PatternSyntaxException;
import dev.tenantry.api.Form;
import dev.tenantry.api.Patterns;
import java.util.List;

/** Image references, hostnames, address ranges and patterns, as policies and Pods may have them. See {@code fuzz/run}. */
public final class ValuesFuzz {
    private ValuesFuzz() {}

    /** The input's first line is a rule's value or pattern, and the rest an object's value. */
    public static void fuzzerTestOneInput(byte[] input) {
        String[] lines = (new String(input, UTF_8) + "\n").split("\n", 2);
        String value = lines[1].strip();
        for (Comparison comparison : Comparison.values()) {
            comparison.canonical(lines[0]).ifPresent(allowed -> {
                // Without its slash, a registry with a port is an image with a tag.
                String again = comparison == Comparison.IMAGE && !allowed.contains("/") ? allowed + "/" : allowed;
                assertThat(comparison.canonical(again)).as("one spelling").contains(allowed);
                assertThat(comparison.fromLine(comparison.toLine(allowed)))
                        .as("as it is stored")
                        .isEqualTo(allowed);
                comparison.allows(
                        List.of(allowed), comparison.waysAround(allowed).toList(), value);
            });
        }
        ImagePrefix.spelledOut(value)
                .ifPresent(image -> ImagePrefix.canonical(value)
                        // On its own, a name with a dot is a registry in a rule, and an image in a Pod. No runtime
                        // takes an empty label.
                        .filter(any -> value.matches("[^./]+([.][^./]+)*/.*"))
                        // In a rule, one name under Docker Hub is an organisation.
                        .filter(prefix -> !prefix.matches("docker[.]io/[^/]*"))
                        .ifPresent(prefix -> assertThat(ImagePrefix.covers(prefix, image))
                                .as("%s covers %s", prefix, image)
                                .isTrue()));
        if (isTakenByTheSchema(lines[0])) {
            // Beside another, as a rule joins its patterns into one.
            assertThat(Comparison.EXACT.allows(List.of(), List.of(lines[0], "other"), value))
                    .isEqualTo(value.equals("other") || Patterns.matches(lines[0], value));
        }
    }

    private static boolean isTakenByTheSchema(String pattern) {
        try {
            Patterns.matches(pattern, "");
            Patterns.matches(Patterns.whole(pattern), "");
            return !pattern.isEmpty() && pattern.length() <= Form.REGEX.maxLength();
        } catch (PatternSyntaxException e) {
            return false;
        }
    }
}
